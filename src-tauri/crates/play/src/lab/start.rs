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

/// Fails if a limit is out of range.
pub(super) fn start_search(
    start: &Position,
    heuristic: &str,
    algorithm: Algorithm,
    limits: Limits,
) -> Result<LabSearch, Invalid> {
    SearchQuantity::Nodes.check(limits.nodes, 1, MAX_NODES)?;
    SearchQuantity::Depth.check(limits.depth, 1, MAX_DEPTH)?;
    let heuristic = heuristic.to_owned();
    let estimate = Box::new(move |position: &Position| kinds::estimate(position, &heuristic));
    let budget = Budget::untimed().with_bytes(BYTES_EACH);
    Ok(LabSearch::guided_by(estimate, start.clone(), algorithm, limits, &budget))
}
