//! Pegs have no glass, so it is a stack's silhouette that tells how much it holds.

use super::layering::Layering;
use super::place::Place;
use crate::picture::pixels::Picture;
use crate::picture::pixels::colour::{Colour, distance, median, unlikeness};

/// In widths from the axis: clear of the thickest bolt, and within the narrowest piece.
const FLANK: f32 = 0.33;
/// And short of the next peg.
const OUTSIDE: f32 = 0.6;
/// In widths, how far above the usual stack the search for its top begins.
const HEADROOM: f32 = 0.12;
/// Low enough for a black nut on a night sky.
const LEAST_CONTRAST: f32 = 28.0;
/// In rows. Fewer are a speck of the backdrop.
const SOLID_ROWS: usize = 5;
/// The share of a pole's rows that must show it, allowing for a thread or a band.
const LEAST_POLE: f32 = 0.7;
/// Allows for a thread, and for the shade under a piece.
const SAME_METAL: f32 = 45.0;
/// In widths above the sole, where the front of a base and its top are sampled.
const RIM_SAMPLE: f32 = 0.05;
const BASE_SAMPLE: f32 = 0.2;

/// Heights are in pixels, down from the top of the usual stack.
#[derive(Clone, Copy)]
pub(super) struct Peg {
    /// Where the pole or the stack begins.
    tip: i32,
    /// Where the stack, or the bare base, begins.
    shoulder: i32,
    /// How much of the pole shows.
    pub(super) pole: i32,
    /// The backdrop shows through most of where a full stack would be.
    pub(super) is_hollow: bool,
    /// The front of its base, which no piece hides.
    rim: Colour,
    /// The top of its base, if it is bare.
    base: Colour,
}

impl Peg {
    /// `sole` is how far below the top of the usual stack its base ends.
    pub(super) fn measure(picture: &Picture, place: &Place, width: i32, sole: i32) -> Self {
        let in_widths = |share: f32| (share * width as f32) as i32;
        let at = |across: f32, y: i32| picture.at(place.left + width / 2 + in_widths(across), place.top + y);
        let start = -in_widths(HEADROOM);
        let sky = median([-OUTSIDE, -FLANK, FLANK, OUTSIDE].map(|across| at(across, start)));
        let is_solid = |across: f32, y: i32| {
            let airs = [at(-OUTSIDE, y), at(OUTSIDE, y)];
            let colour = at(across, y);
            // What lies to one side only may be a neighbour.
            distance(colour, sky) > LEAST_CONTRAST
                && airs.iter().any(|&air| distance(colour, air) > LEAST_CONTRAST)
        };
        let on_axis: Vec<bool> = (start..sole).map(|y| is_solid(0.0, y)).collect();
        let on_flanks: Vec<bool> = (start..sole).map(|y| is_solid(-FLANK, y) && is_solid(FLANK, y)).collect();
        let shoulder = first_solid(&on_flanks);
        let tip = first_solid(&on_axis).min(shoulder);
        let rows = (tip..shoulder).map(|row| start + row as i32);
        let metal = median(rows.clone().map(|y| at(0.0, y)));
        let is_pole = |&y: &i32| {
            let stands_clear =
                [-FLANK, FLANK].iter().all(|&across| distance(at(across, y), at(0.0, y)) > LEAST_CONTRAST);
            stands_clear && unlikeness(at(0.0, y), metal) < SAME_METAL
        };
        let showing = rows.filter(is_pole).count();
        let is_whole = showing as f32 >= LEAST_POLE * (shoulder - tip) as f32;
        let filled = on_flanks[shoulder..].iter().filter(|&&solid| solid).count();
        Self {
            tip: start + tip as i32,
            shoulder: start + shoulder as i32,
            pole: if is_whole { showing as i32 } else { 0 },
            is_hollow: 2 * filled < sole as usize,
            rim: median([-0.1, 0.0, 0.1].map(|across| at(across, sole - in_widths(RIM_SAMPLE)))),
            base: median([-0.2, 0.0, 0.2].map(|across| at(across, sole - in_widths(BASE_SAMPLE)))),
        }
    }

    pub(super) fn has_rim_like(&self, other: &Self) -> bool {
        unlikeness(self.rim, other.rim) < SAME_METAL
    }
}

fn first_solid(rows: &[bool]) -> usize {
    rows.windows(SOLID_ROWS).position(|run| !run.contains(&false)).unwrap_or(rows.len())
}

/// How many pieces each peg holds, if the highest stack is full. A bare base may count as one.
pub(super) fn levels(pegs: &[Peg], layering: &Layering) -> Vec<usize> {
    let mut shoulders: Vec<i32> = pegs.iter().map(|peg| peg.shoulder).collect();
    shoulders.sort_unstable();
    shoulders.retain(|&shoulder| (shoulder as f32) < layering.pitch / 2.0);
    let full = shoulders.get(shoulders.len() / 2).copied().unwrap_or(0);
    pegs.iter().map(|peg| layering.layers_without(peg.shoulder - full)).collect()
}

pub(super) fn capacities(pegs: &[Peg], layering: &Layering) -> Vec<usize> {
    let longest = pegs.iter().max_by_key(|peg| peg.pole).map_or(0, |peg| peg.tip);
    // Seen from above, a pole ends up to a piece below the far rim of a full stack.
    let full = longest.min(layering.pitch as i32);
    let room = pegs.iter().map(|peg| layering.layers_without(peg.tip - full));
    room.zip(levels(pegs, layering)).map(|(room, level)| room.max(level).max(1)).collect()
}

/// Whether a colour could be that of a bare peg's base.
pub(super) fn is_like_base(pegs: &[Peg], colour: Colour) -> bool {
    pegs.iter().max_by_key(|peg| peg.pole).is_some_and(|barest| unlikeness(barest.base, colour) < SAME_METAL)
}

/// Whether a peg is short, bare and of another colour than the rest: a ghost of one, which the game sells.
pub(super) fn is_ghost(pegs: &[Peg], index: usize) -> bool {
    let peg = pegs[index];
    let Some(barest) = pegs.iter().max_by_key(|peg| peg.pole) else { return false };
    let is_bare = peg.shoulder >= barest.shoulder - SOLID_ROWS as i32;
    is_bare && 2 * peg.pole < barest.pole && !peg.has_rim_like(barest)
}
