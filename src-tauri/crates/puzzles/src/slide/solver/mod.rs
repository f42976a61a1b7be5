//! Proven shortest solutions for boards of up to 16 cells, and short ones for any board.

mod beam;
mod database;
mod exact;
mod expand;
mod filter;
mod layout;
mod pattern;
mod score;
mod shorten;
mod tables;

use super::{Slide, rows};
use crate::search::{Budget, Outcome, Verdict};
use exact::Exact;
pub use tables::Tables;

/// Nearly every 4×4 is proven within this many nodes. The rest get a solution to fall back on
/// before the proof goes any further.
const FIRST_TRY_NODES: u64 = 1_000_000;
const SMALL_BOARD_BEAM: usize = 30_000;

/// Returns a solution for every solvable board, however small the budget, and a shorter one the
/// more it is given.
pub fn solve(start: &Slide, tables: &Tables, budget: &Budget) -> Outcome<u8> {
    let mut outcome = Outcome { verdict: Verdict::Unsolvable, lower_bound: start.manhattan(), states: 0 };
    if !start.is_solvable() {
        return outcome;
    }
    let database = tables.for_size(start.size(), &budget.part(0.6));
    let mut exact = database.as_deref().map(|database| Exact::new(database, start));
    let mut prove =
        |budget: &Budget, nodes, known| Some(start.tiles_along(&exact.as_mut()?.run(budget, nodes, known)?));

    let mut moves = prove(&budget.part(0.4), FIRST_TRY_NODES, usize::MAX);
    if moves.is_none() {
        // A board that may still be proven leaves most of its time for that.
        let (share, widest) = if database.is_some() { (0.3, SMALL_BOARD_BEAM) } else { (1.0, usize::MAX) };
        moves = rows::solve(start).map(|by_rows| {
            let (shorter, nodes) = shorten::search(start, by_rows, &budget.part(share), widest);
            outcome.states += nodes;
            prove(budget, u64::MAX, shorter.len()).unwrap_or(shorter)
        });
    }
    if let Some(exact) = exact {
        (outcome.lower_bound, outcome.states) = (exact.lower_bound, outcome.states + exact.nodes());
    }
    Outcome { verdict: moves.map_or(Verdict::GaveUp, Verdict::Solved), ..outcome }
}
