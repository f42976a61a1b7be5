//! How promising a board looks to the beam search. Lower is better.
//!
//! A score is the cost of where the tiles lie, which is tuned or learned, plus a pull towards
//! finishing the board in order.

mod board;
mod costs;
mod finishing;
mod geometry;
mod tuned;
mod weights;

pub(super) use board::{Board, SPARE_CELLS};
pub(super) use costs::{Costs, Notes, POINTS_PER_MOVE, SUMMARY_UNITS};
pub(super) use finishing::{BASE_PRESSURE, Finishing, Front};
pub(super) use geometry::{COLUMN, Geometry, NOWHERE, ROW, SLOTS, slot};
use tuned::Tuned;
pub(super) use weights::Weights;

use crate::slide::Size;

#[derive(Clone, Copy)]
pub(super) struct Scorer<'a> {
    pub costs: &'a dyn Costs,
    pub finishing: &'a Finishing,
}

/// The parts of a score that change little from move to move.
#[derive(Clone, Copy, Default)]
pub(super) struct Evaluation {
    /// Over that of the board that the search began with.
    pub cost: i32,
    pub front: Front,
}

/// Lends a search the tuned score for a size.
pub(super) fn with_tuned_scorer<T>(size: Size, search: impl FnOnce(Scorer) -> T) -> T {
    let weights = Weights::for_size(size);
    search(Scorer { costs: &Tuned::new(size, &weights), finishing: &Finishing::new(size, &weights) })
}
