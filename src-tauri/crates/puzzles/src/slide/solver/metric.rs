//! What counts as one move, to the search for a short solution.

use super::beam::{self, Sweep};
use super::learned::network_file;
use super::score::Scorer;
use crate::search::Budget;
use crate::slide::{Size, Slide};

/// In single tiles, a wide sweep's solution is rarely longer than this share of the Manhattan
/// distance, plus a few moves.
const LIKELY_PERCENT: usize = 160;
pub(super) const LIKELY_EXTRA_MOVES: usize = 10;
const EASY_ENDING: usize = 42;

pub(super) trait Metric {
    /// Of a line that lists every tile that moves.
    fn length(&self, start: &Slide, tiles: &[u8]) -> usize;

    fn lower_bound(&self, start: &Slide) -> usize;

    /// A length that a wide sweep's solution rarely exceeds.
    fn likely_length(&self, start: &Slide) -> usize;

    /// How many of a solution's last moves a far narrower beam finds as well as a wide one.
    fn easy_ending(&self) -> usize;

    /// The network that scores a size, or `None` for the tuned costs.
    fn network_file(&self, size: Size) -> Option<&'static [u8]>;

    /// The widest beam that fits in memory for a solution of some length.
    fn widest(&self, start: &Slide, length: usize, budget: &Budget) -> usize;

    /// Looks for a path shorter than `to_beat`. `width_at` is given each depth and the nodes made so far.
    fn sweep(
        &self,
        start: &Slide,
        scorer: Scorer,
        budget: &Budget,
        to_beat: usize,
        width_at: &dyn Fn(usize, u64) -> usize,
    ) -> Sweep;
}

/// Each tile that moves is a move.
pub(super) struct SingleTile;

impl Metric for SingleTile {
    fn length(&self, _: &Slide, tiles: &[u8]) -> usize {
        tiles.len()
    }

    fn lower_bound(&self, start: &Slide) -> usize {
        start.manhattan()
    }

    fn likely_length(&self, start: &Slide) -> usize {
        start.manhattan() * LIKELY_PERCENT / 100 + LIKELY_EXTRA_MOVES
    }

    fn easy_ending(&self) -> usize {
        EASY_ENDING
    }

    fn network_file(&self, size: Size) -> Option<&'static [u8]> {
        network_file(size)
    }

    fn widest(&self, start: &Slide, length: usize, budget: &Budget) -> usize {
        beam::widest(start, length, budget)
    }

    fn sweep(
        &self,
        start: &Slide,
        scorer: Scorer,
        budget: &Budget,
        to_beat: usize,
        width_at: &dyn Fn(usize, u64) -> usize,
    ) -> Sweep {
        beam::sweep(start, scorer, budget, to_beat, width_at)
    }
}
