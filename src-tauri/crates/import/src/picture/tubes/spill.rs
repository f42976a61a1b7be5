//! Liquid that a reading leaves out, above its highest layer or below its lowest.

use super::board::Board;
use super::layering::Layering;
use super::layout::Layout;
use super::place::Place;
use super::profile::Cell;
use crate::picture::pixels::Picture;
use crate::picture::pixels::colour::{Colour, distance, median};

/// Tight, since glass and backdrop must not pass for liquid.
pub(super) const SAME_LIQUID: f32 = 20.0;
/// Across the tube in tenths of its width. The median of three ignores a streak of gloss.
const SAMPLE_TENTHS: [i32; 3] = [3, 5, 7];
/// In layers: about where the middle of one more layer would be.
const ABOVE_BRIM: f32 = 0.5;
const BELOW_FLOOR: f32 = 0.45;
/// In widths, the deepest that the top of a piece looks.
const TOP_FACE: f32 = 0.65;

/// The share of the tubes that show one of the board's colours just outside the layering.
pub(super) fn share(
    picture: &Picture,
    layout: &Layout,
    layering: &Layering,
    cells: &[Vec<Cell>],
    board: &Board,
) -> f32 {
    let mut colours = board.palette();
    if let Some(&(tube, layer)) = board.hidden.first() {
        colours.push(cells[tube][layer].colour);
    }
    // Seen from above, the top of a stack shows over its highest piece.
    let brim = if layout.pegs.is_some() {
        (layering.brim() - TOP_FACE * layout.width as f32).max(0.0)
    } else {
        layering.brim()
    };
    let above = share_at(picture, layout, &colours, brim - ABOVE_BRIM * layering.pitch);
    let below = share_at(picture, layout, &colours, layering.floor + BELOW_FLOOR * layering.pitch);
    above.max(below)
}

/// The share of the tubes that show one of `colours`, `y` pixels from their top.
fn share_at(picture: &Picture, layout: &Layout, colours: &[Colour], y: f32) -> f32 {
    let is_liquid = |seen: &Colour| colours.iter().any(|&colour| distance(colour, *seen) < SAME_LIQUID);
    let seen = layout.places.iter().map(|place| colour_at(picture, place, layout.width, y));
    let showing = seen.filter(is_liquid).count();
    let tubes = layout.places.len();
    // What every tube shows is a foot or a lip that happens to have a liquid's colour.
    if showing == tubes { 0.0 } else { showing as f32 / tubes as f32 }
}

pub(super) fn colour_at(picture: &Picture, place: &Place, width: i32, y: f32) -> Colour {
    let columns = SAMPLE_TENTHS.map(|tenths| place.left + width * tenths / 10);
    median(columns.map(|x| picture.at(x, place.top + y as i32)))
}
