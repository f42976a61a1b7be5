//! The ways in which the tubes may be filled, before any colour is told from another.

use super::board::Board;
use super::layering::Layering;
use super::layout::Layout;
use super::locks::is_locked;
use super::pegs::{self, Peg};
use super::profile::{Cell, Profile};
use crate::picture::pixels::colour::distance;

/// The rules choose among these. Where they cannot, the earlier one wins.
const AIR_TOLERANCES: [f32; 4] = [30.0, 16.0, 48.0, 70.0];
/// Allows for the shading down an empty tube.
const SAME_GLASS: f32 = 25.0;

pub(super) fn capacities(layout: &Layout, layering: &Layering) -> Vec<usize> {
    if let Some(pegs) = &layout.pegs {
        return pegs::capacities(pegs, layering);
    }
    // Walls fade out below a lip or a cork, so a tube is short only by most of a layer.
    let slack = (layering.pitch / 4.0) as i32;
    let open = layout.places.iter().filter(|place| !place.curtained);
    let least = open.map(|place| place.shortfall).min().unwrap_or(0);
    layout
        .places
        .iter()
        .map(|place| layering.layers_without(place.shortfall - least - slack).max(1))
        .collect()
}

/// Boards with their levels and covered tubes, and no liquids yet. The likeliest comes first.
pub(super) fn boards(
    layout: &Layout,
    profiles: &[Profile],
    layering: &Layering,
    cells: &[Vec<Cell>],
    contrasts: &[Vec<f32>],
) -> Vec<Board> {
    let fillings = match &layout.pegs {
        Some(pegs) => on_pegs(pegs, layering, cells),
        None => in_glass(cells, contrasts),
    };
    let is_covered = |&tube: &usize| {
        layout.places[tube].curtained
            || match &layout.pegs {
                Some(pegs) => pegs::is_ghost(pegs, tube),
                None => is_locked(tube, &profiles[tube], layering, cells, &contrasts[tube]),
            }
    };
    let covered: Vec<usize> = (0..cells.len()).filter(is_covered).collect();
    let mut boards: Vec<Board> = Vec::new();
    for mut levels in fillings {
        for &tube in &covered {
            levels[tube] = 0;
        }
        if boards.iter().all(|board| board.levels != levels) {
            boards.push(Board::new(cells.iter().map(Vec::len).collect(), levels, covered.clone()));
        }
    }
    boards
}

/// One piece and a bare base are about as high, so each is tried for the other.
fn on_pegs(pegs: &[Peg], layering: &Layering, cells: &[Vec<Cell>]) -> Vec<Vec<usize>> {
    let levels = pegs::levels(pegs, layering);
    let emptied = |is_bare: &dyn Fn(usize) -> bool| {
        levels
            .iter()
            .enumerate()
            .map(|(peg, &level)| if level == 1 && is_bare(peg) { 0 } else { level })
            .collect()
    };
    vec![
        emptied(&|peg| pegs::is_like_base(pegs, cells[peg][0].colour)),
        emptied(&|_| true),
        emptied(&|_| false),
    ]
}

fn in_glass(cells: &[Vec<Cell>], contrasts: &[Vec<f32>]) -> Vec<Vec<usize>> {
    let by_backdrop =
        |tolerance: f32| contrasts.iter().map(|tube| level(tube.iter().map(|&it| it > tolerance))).collect();
    let mut fillings: Vec<Vec<usize>> = AIR_TOLERANCES.map(by_backdrop).to_vec();
    // Opaque glass is unlike any backdrop, but like the emptiest tube.
    let strongest = |tube: usize| contrasts[tube].iter().copied().fold(0.0, f32::max);
    let is_even =
        |tube: &[Cell]| tube.array_windows().all(|[a, b]| distance(a.colour, b.colour) < SAME_GLASS);
    let even = (0..cells.len()).filter(|&tube| is_even(&cells[tube]));
    if let Some(empty) = even.min_by(|&a, &b| strongest(a).total_cmp(&strongest(b))).map(|tube| &cells[tube])
    {
        let is_filled = |(layer, cell): (usize, &Cell)| {
            distance(cell.colour, empty[layer.min(empty.len() - 1)].colour) > SAME_GLASS
        };
        fillings.push(cells.iter().map(|tube| level(tube.iter().enumerate().map(is_filled))).collect());
    }
    fillings
}

/// Liquid cannot rest on air, so all below the highest layer counts.
fn level(filled: impl Iterator<Item = bool>) -> usize {
    filled.zip(1..).filter(|&(is_filled, _)| is_filled).last().map_or(0, |(_, level)| level)
}
