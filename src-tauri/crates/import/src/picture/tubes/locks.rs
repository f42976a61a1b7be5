//! Telling a tube that bears a lock, a plus sign or a curtain's emblem from one that can be read.

use super::layering::Layering;
use super::profile::{Cell, Profile};
use crate::picture::pixels::colour::{distance, is_greyish, unlikeness};

/// Allows for the shading down a cloth, or an empty tube.
const SAME_CLOTH: f32 = 30.0;
const SAME_LIQUID: f32 = 20.0;
/// More than any fold or shade.
const EMBLEM_CONTRAST: f32 = 70.0;
/// In layers, and as a share of the tube. Balls are marked from end to end.
const SHORTEST_EMBLEM: f32 = 0.25;
const LONGEST_EMBLEM: f32 = 0.6;

pub(super) fn is_locked(
    tube: usize,
    profile: &Profile,
    layering: &Layering,
    cells: &[Vec<Cell>],
    contrasts: &[f32],
) -> bool {
    let own = &cells[tube];
    let [bottom, .., top] = own[..] else { return false };
    if unlikeness(bottom.colour, top.colour) > SAME_CLOTH {
        return false;
    }
    // A tube that shares no colour with another is finished, and then it is plain. Or else it is no liquid.
    let is_twin = |other: &[Cell]| {
        [other[0], other[other.len() - 1]].iter().all(|end| unlikeness(end.colour, top.colour) < SAME_CLOTH)
    };
    let others = || cells.iter().filter(|other| !is_twin(other)).flatten();
    let is_shared = |cell: &Cell| others().any(|other| unlikeness(other.colour, cell.colour) < SAME_LIQUID);
    let is_clear = contrasts[0] < SAME_CLOTH;
    if !is_clear && is_shared(&top) {
        // No game hides a top layer, so this is a whole tube of question marks.
        let tops = cells.iter().filter_map(|other| other.last());
        let is_decorated = 2 * tops.filter(|cell| cell.marked).count() > cells.len();
        let is_cover = |cell: &Cell| cell.centred && is_greyish(cell.colour);
        let has_marked_liquid = || others().any(|cell| cell.marked && !is_greyish(cell.colour));
        return own.iter().all(is_cover) && !is_decorated && !has_marked_liquid();
    }
    let holds_liquid = !is_clear && own.iter().any(is_shared);
    !holds_liquid && has_emblem(profile, layering, own)
}

fn has_emblem(profile: &Profile, layering: &Layering, tube: &[Cell]) -> bool {
    let ground = tube[tube.len() - 1].colour;
    let [first, last] = [tube.len() - 1, 0].map(|layer| layering.middle_of(layer) as i32);
    let stands_out =
        |&y: &f32| profile.is_marked_at(y) || distance(profile.colour_at(y), ground) > EMBLEM_CONTRAST;
    let rows: Vec<f32> = (first..=last).map(|y| y as f32).filter(stands_out).collect();
    let [highest, .., lowest] = rows[..] else { return false };
    let span = lowest - highest;
    let is_solid = 4.0 * rows.len() as f32 > 3.0 * span;
    is_solid
        && (SHORTEST_EMBLEM * layering.pitch..LONGEST_EMBLEM * layering.pitch * tube.len() as f32)
            .contains(&span)
}
