//! How each of the lab's searches begins.

use puzzles::search::Budget;
use puzzles::search::textbook::{Algorithm, Limits, Search};
use puzzles::{Invalid, Kind, Position, SearchQuantity};

use crate::contract::Heuristics;
use crate::kinds;

pub(super) const ALGORITHMS: [Algorithm; 3] = [Algorithm::Bfs, Algorithm::Dfs, Algorithm::AStar];
const MAX_NODES: usize = 500_000;
const MAX_DEPTH: usize = 1000;
/// A third of what a phone can spare.
const BYTES_EACH: usize = 66_000_000;

pub fn heuristics(kind: Kind) -> Heuristics {
    kinds::lab_subject(kind).heuristics
}

pub(super) type LabSearch = Search<Position, Box<dyn Fn(&Position) -> usize + Send + Sync>>;

pub(super) fn check_limits(limits: Limits) -> Result<(), Invalid> {
    SearchQuantity::Nodes.check(limits.nodes, 1, MAX_NODES)?;
    SearchQuantity::Depth.check(limits.depth, 1, MAX_DEPTH)
}

pub(super) fn start_search(
    start: &Position,
    heuristic: &str,
    algorithm: Algorithm,
    limits: Limits,
) -> LabSearch {
    let heuristic = heuristic.to_owned();
    let estimate = Box::new(move |position: &Position| kinds::estimate(position, &heuristic));
    let budget = Budget::untimed().with_bytes(BYTES_EACH);
    LabSearch::guided_by(estimate, start.clone(), algorithm, limits, &budget)
}
