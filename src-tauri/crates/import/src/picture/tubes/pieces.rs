//! Telling balls and rings, which move one at a time, from liquid.

use super::candidate::{CLOSE_RIVAL, Candidate};
use crate::picture::pixels::Picture;
use crate::picture::pixels::colour::{Colour, unlikeness};

/// In widths from the axis. One of these is just inside a ball, whatever its size.
const OFFSETS: [f32; 8] = [0.2, 0.24, 0.28, 0.32, 0.36, 0.4, 0.44, 0.48];
/// In layers from the middle of one: past the curve of a ball, and short of a line between liquids.
const CORNER: f32 = 0.4;
/// Allows for the shading of a ball.
const SAME_PIECE: f32 = 45.0;
/// More than the shading down a liquid.
const NOTCH: f32 = 24.0;
/// A streak of gloss may spoil one side of every ball.
const LEAST_NOTCHED: f32 = 0.35;

/// A rival that reads the same tubes, from another outline, may have a clearer view of their corners.
pub(super) fn move_singly(picture: &Picture, best: &Candidate, rivals: &[Candidate]) -> bool {
    let agreeing = rivals
        .iter()
        .filter(|rival| rival.score > CLOSE_RIVAL * best.score && rival.board.levels == best.board.levels);
    let views: Vec<&Candidate> = agreeing.chain([best]).collect();
    let round = views.iter().filter(|view| are_round(picture, view)).count();
    best.layout.pegs.is_some() || 3 * round >= views.len()
}

/// Whether many layers narrow towards their neighbour.
fn are_round(picture: &Picture, candidate: &Candidate) -> bool {
    OFFSETS.into_iter().any(|offset| notched_share(picture, candidate, offset) > LEAST_NOTCHED)
}

fn notched_share(
    picture: &Picture,
    Candidate { layout, layering, board, cells, .. }: &Candidate,
    offset: f32,
) -> f32 {
    let mut notches = Vec::new();
    for (tube, upper) in
        board.liquids.iter().flat_map(|liquid| &liquid.spots).copied().filter(|spot| spot.1 > 0)
    {
        let place = layout.places[tube];
        for side in [-offset, offset] {
            let x = place.left + ((0.5 + side) * layout.width as f32) as i32;
            let at = |layer: usize, down: f32| {
                picture.at(x, place.top + (layering.middle_of(layer) + down * layering.pitch) as i32)
            };
            let middles = [at(upper, 0.0), at(upper - 1, 0.0)];
            let is_gap = |corner: Colour| middles.iter().all(|&middle| unlikeness(middle, corner) > NOTCH);
            let is_inside = unlikeness(middles[0], cells[tube][upper].colour) < SAME_PIECE;
            let corners = [at(upper, CORNER), at(upper - 1, -CORNER)];
            let is_one_gap = unlikeness(corners[0], corners[1]) < SAME_PIECE;
            notches.push(is_inside && is_one_gap && corners.into_iter().all(is_gap));
        }
    }
    notches.iter().filter(|&&notch| notch).count() as f32 / notches.len().max(1) as f32
}
