//! Mending a board whose counts are a layer or two out. Each guess is one for the player to check.

use super::board::{Board, Spot};
use super::layering::Layering;
use super::layout::Layout;
use super::profile::Cell;
use super::spill::colour_at;
use crate::picture::pixels::Picture;
use crate::picture::pixels::colour::unlikeness;

/// How unlike its colour glare or shade can make a layer.
const MOST_GLARE: f32 = 70.0;
/// A lifted piece is in plain view.
const SAME_PIECE: f32 = 25.0;
/// In layers, how far above its tube a lifted piece may hover.
const HIGHEST_LIFT: f32 = 2.0;
/// And how much of that it fills.
const LEAST_PIECE: f32 = 0.4;

/// Puts a piece that hovers over its tube back on top, if its colour is one short.
pub(super) fn drop_lifted_piece(
    picture: &Picture,
    layout: &Layout,
    layering: &Layering,
    cells: &mut [Vec<Cell>],
    board: &mut Board,
) -> Option<Spot> {
    let short = board.liquids.iter().position(|liquid| liquid.spots.len() + 1 == board.capacity)?;
    // With tubes of several sizes, one short of the tallest may be what every colour has.
    let having = |count: usize| board.liquids.iter().filter(|liquid| liquid.spots.len() == count).count();
    if having(board.capacity - 1) > having(board.capacity).max(1) {
        return None;
    }
    let colour = board.liquids[short].colour;
    let rows_showing = |tube: usize| {
        let place = layout.places[tube];
        let highest = place.shortfall - (HIGHEST_LIFT * layering.pitch) as i32;
        let lowest = layering.middle_of(board.levels[tube]) as i32;
        let seen_at = |y: i32| colour_at(picture, &place, layout.width, y as f32);
        (highest..lowest).filter(|&y| unlikeness(seen_at(y), colour) < SAME_PIECE).count()
    };
    let with_room = (0..board.levels.len()).filter(|&tube| board.levels[tube] < cells[tube].len());
    let mut under = with_room.filter(|&tube| rows_showing(tube) as f32 > LEAST_PIECE * layering.pitch);
    let tube = under.next().filter(|_| under.next().is_none() && !board.has_unknown_layers())?;
    let spot = (tube, board.levels[tube]);
    board.levels[tube] += 1;
    board.liquids[short].spots.push(spot);
    cells[tube][spot.1].colour = colour;
    Some(spot)
}

/// Gives each colour that is short the likest layers of those that have too many, or next to none.
pub(super) fn even_out(cells: &[Vec<Cell>], board: &mut Board) -> Vec<Spot> {
    let mut moved = Vec::new();
    while let Some((spot, from, to)) = likeliest_move(cells, board) {
        board.liquids[from].spots.retain(|&other| other != spot);
        board.liquids[to].spots.push(spot);
        board.liquids.retain(|liquid| !liquid.spots.is_empty());
        moved.push(spot);
    }
    moved
}

fn likeliest_move(cells: &[Vec<Cell>], board: &Board) -> Option<(Spot, usize, usize)> {
    if board.has_unknown_layers() {
        return None;
    }
    let count = |index: usize| board.liquids[index].spots.len();
    let miscounted = || (0..board.liquids.len()).filter(|&index| !board.is_valid_count(count(index)));
    let mut moves = Vec::new();
    for to in miscounted().filter(|&to| count(to) < board.capacity) {
        // Layers only leave a crowd, or join a larger group, so this ends.
        let may_give = |&from: &usize| {
            count(from) > board.capacity || from != to && count(from) <= count(to).min(board.capacity / 2)
        };
        for from in miscounted().filter(may_give) {
            for &(tube, layer) in &board.liquids[from].spots {
                let apart = unlikeness(cells[tube][layer].colour, board.liquids[to].colour);
                moves.push((apart, ((tube, layer), from, to)));
            }
        }
    }
    let (apart, best) = moves.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))?;
    (apart < MOST_GLARE).then_some(best)
}

/// Faint glass seems to end where its contents do. If no colour would fill a short tube, none is short.
pub(super) fn restore_heights(board: &mut Board) {
    let fill_tall_tubes =
        board.liquids.iter().all(|liquid| liquid.spots.len().is_multiple_of(board.capacity));
    let short = (0..board.levels.len()).filter(|&tube| board.is_short(tube));
    if fill_tall_tubes && short.eq(board.full_short_tubes()) {
        board.capacities.fill(board.capacity);
    }
}
