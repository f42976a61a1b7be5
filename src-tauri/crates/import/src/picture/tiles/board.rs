//! A tiling read by the rules: each number once, and one gap.

use super::assignment::{self, Costs};
use super::cells::Cell;
use super::lookalike;
use super::tiling::Tiling;

const GAP: usize = 0;
/// Any cell may be misread as anything.
const MISREAD: f32 = 0.001;
/// That a cell with something on it, but no number that can be read, is some given tile.
const ILLEGIBLE: f32 = 0.02;
/// That such a cell is the gap.
const MARKED_GAP: f32 = 0.3;
/// A tile whose cell gives it less chance than this is there only because the rules say so.
const SEEN: f32 = 0.05;
/// One tile may be unseen for every so many cells.
const CELLS_FOR_AN_UNSEEN: usize = 8;
/// A cell is certain if every reading that differs there is this many times less likely.
const CLEAR_ODDS: f32 = 60.0;
/// Costs are logarithms, counted in these parts.
const COST_PARTS: f32 = 100.0;
/// A cell that shows its tile with more chance than this speaks for the board, and with less against it.
const NEUTRAL_CHANCE: f32 = 0.05;
/// What each number that lines up beside the board takes from its score.
const STRAY_PENALTY: f32 = 1.0;

pub(super) struct Board {
    pub(super) tiling: Tiling,
    pub(super) tiles: Vec<usize>,
    /// For each cell.
    pub(super) doubts: Vec<bool>,
    /// How well it explains the picture, as a logarithm of odds.
    pub(super) score: f32,
}

impl Board {
    /// `None` if the cells break the rules by more than a few misreadings would.
    pub(super) fn of(tiling: Tiling, cells: &[Cell]) -> Option<Self> {
        let count = cells.len();
        let allowed = count / CELLS_FOR_AN_UNSEEN;
        let is_shown = |tile: usize| cells.iter().any(|cell| cell.values[tile] >= SEEN);
        if (1..count).filter(|&tile| !is_shown(tile)).count() > allowed {
            return None;
        }

        let costs = Costs::from_fn(count, count, |(cell, tile)| cost(chance(&cells[cell], tile)));
        let tiles = assignment::cheapest(&costs);
        let chances: Vec<f32> = cells.iter().zip(&tiles).map(|(cell, &tile)| chance(cell, tile)).collect();
        let mean_chance = (chances.iter().map(|chance| chance.ln()).sum::<f32>() / count as f32).exp();
        if mean_chance < least_mean_chance(count) {
            return None;
        }
        let unseen: Vec<&Cell> = (0..count).filter(|&at| chances[at] < SEEN).map(|at| &cells[at]).collect();
        let gap = &cells[tiles.iter().position(|&tile| tile == GAP)?];
        if unseen.len() > allowed || lookalike::is_something_else(&tiling, &tiles, gap, &unseen) {
            return None;
        }

        let margins = assignment::margins(&costs, &tiles);
        let is_doubtful = |(&chance, margin)| chance < SEEN || margin < cost(CLEAR_ODDS.recip());
        let doubts = chances.iter().zip(margins).map(is_doubtful).collect();
        let evidence = count as f32 * (mean_chance / NEUTRAL_CHANCE).ln();
        let score = evidence - STRAY_PENALTY * tiling.strays.len() as f32;
        Some(Self { tiling, tiles, doubts, score })
    }

    pub(super) fn is_in_order(&self) -> bool {
        self.tiles.iter().filter(|&&tile| tile != GAP).is_sorted()
    }
}

/// The smaller a board, the more easily stray marks make one, so the clearer its cells must be.
fn least_mean_chance(cells: usize) -> f32 {
    match cells {
        ..9 => 0.75,
        9..16 => 0.45,
        16.. => 0.35,
    }
}

fn chance(cell: &Cell, tile: usize) -> f32 {
    let without_a_number = match (tile, cell.is_blank) {
        (GAP, true) => 1.0,
        (GAP, false) => MARKED_GAP,
        (_, true) => 0.0,
        (_, false) => ILLEGIBLE,
    };
    MISREAD + cell.values[tile] + without_a_number * cell.chance_of_no_number()
}

fn cost(chance: f32) -> i32 {
    (-chance.ln() * COST_PARTS) as i32
}
