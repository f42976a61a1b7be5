//! Proven shortest solutions for boards of up to 16 cells, and short ones for any board.

mod database;
mod exact;
mod filter;
mod layout;
mod pattern;
mod tables;

use super::{Slide, rows};
use crate::search::{Budget, Outcome, Verdict};
use exact::Exact;
pub use tables::Tables;

/// Returns a solution for every solvable board, however small the budget, and a shorter one the
/// more it is given.
pub fn solve(start: &Slide, tables: &Tables, budget: &Budget) -> Outcome<u8> {
    let mut outcome = Outcome { verdict: Verdict::Unsolvable, lower_bound: start.manhattan(), states: 0 };
    if !start.is_solvable() {
        return outcome;
    }
    let database = tables.for_size(start.size());
    let mut moves = None;
    if let Some(mut exact) = database.as_deref().map(|database| Exact::new(database, start)) {
        moves = exact.run(budget, u64::MAX, usize::MAX).map(|path| start.tiles_along(&path));
        (outcome.lower_bound, outcome.states) = (exact.lower_bound, exact.nodes());
    }
    outcome.verdict = moves.or_else(|| rows::solve(start)).map_or(Verdict::GaveUp, Verdict::Solved);
    outcome
}
