//! The solver for classic Water Sort: whole runs are poured among plain tubes, which allows far more pruning.

mod beam;
mod exact;
mod masks;
mod pours;
mod tree;

use super::phases;
use crate::search::{Budget, Outcome};
use crate::water::{Pour, Water};
use exact::Exact;
use pours::MoveGenerator;

pub(super) fn solve(water: &Water, budget: &Budget) -> Outcome<Pour> {
    let generator = MoveGenerator::new(water);
    let beams = |budget: &Budget, lower_bound| beam::search(&generator, budget, lower_bound);
    phases::solve(Exact::new(&generator, budget.bytes), beams, budget)
}
