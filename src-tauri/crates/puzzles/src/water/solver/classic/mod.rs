//! The solver for classic Water Sort: whole runs are poured among plain tubes, which allows far more pruning.

mod beam;
mod deadlock;
mod exact;
mod lanes;
mod masks;
mod pours;
mod tree;

use super::phases;
use crate::search::{Budget, Outcome};
use crate::water::{MAX_TUBES, Pour, Water};
use exact::Exact;
use pours::MoveGenerator;

pub(super) fn solve(water: &Water, budget: &Budget) -> Outcome<Pour> {
    match water.tubes().len() {
        ..=8 => solve_with::<8>(water, budget),
        9..=16 => solve_with::<16>(water, budget),
        17..=24 => solve_with::<24>(water, budget),
        _ => solve_with::<MAX_TUBES>(water, budget),
    }
}

/// Each position has room for so many tubes.
fn solve_with<const TUBES: usize>(water: &Water, budget: &Budget) -> Outcome<Pour> {
    let generator = MoveGenerator::new(water);
    let beams = |budget: &Budget, lower_bound| beam::search::<TUBES>(&generator, budget, lower_bound);
    phases::solve(Exact::<TUBES>::new(&generator, budget.bytes), beams, budget)
}
