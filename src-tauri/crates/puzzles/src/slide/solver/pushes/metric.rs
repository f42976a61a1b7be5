//! Counting in pushes.

use super::beam;
use super::crossings::Crossings;
use crate::Puzzle;
use crate::search::Budget;
use crate::slide::solver::beam::Sweep;
use crate::slide::solver::learned::{NARROW, network_file};
use crate::slide::solver::metric::{LIKELY_EXTRA_MOVES, Metric};
use crate::slide::solver::score::{Geometry, Scorer};
use crate::slide::{Size, Slide, rows};

const EASY_ENDING: usize = 14;

/// Tiles that are pushed in one line are one move.
pub(super) struct MultiTile;

/// Turns a line that lists every tile into one that lists the farthest of each push.
pub(super) fn merged(start: &Slide, tiles: &[u8]) -> Vec<u8> {
    let mut line = Vec::new();
    rows::append(&mut line, tiles.iter().copied());
    let mut board = start.clone();
    let mut pushes = Vec::new();
    let mut last_direction = None;
    for tile in line {
        let direction = board.direction_of(tile);
        if direction == last_direction {
            pushes.pop();
        }
        pushes.push(tile);
        board.play(tile);
        last_direction = direction;
    }
    pushes
}

impl Metric for MultiTile {
    fn length(&self, start: &Slide, tiles: &[u8]) -> usize {
        merged(start, tiles).len()
    }

    fn lower_bound(&self, start: &Slide) -> usize {
        Crossings::of(start, &Geometry::new(start.size())).bound()
    }

    fn likely_length(&self, start: &Slide) -> usize {
        start.manhattan() + LIKELY_EXTRA_MOVES
    }

    fn easy_ending(&self) -> usize {
        EASY_ENDING
    }

    /// In pushes a network beats the tuned cost even on the sizes that have none of their own.
    fn network_file(&self, size: Size) -> Option<&'static [u8]> {
        network_file(size).or(Some(NARROW))
    }

    fn widest(&self, _: &Slide, length: usize, budget: &Budget) -> usize {
        budget.bytes / beam::bytes_per_width(length)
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
