use puzzles::search::textbook::Algorithm;
use serde::Serialize;
use ts_rs::TS;

/// The heuristic that always says 0.
pub(crate) const NO_HEURISTIC: &str = "none";

/// What a puzzle brings to the lab.
pub(crate) struct Subject {
    /// Their codes, weakest first. None may overestimate.
    pub heuristics: &'static [&'static str],
    /// The one that is the puzzle's own lower bound.
    pub default_heuristic: &'static str,
    pub samples: &'static [Sample],
}

/// A tiny puzzle, and the search of it that makes one point.
pub(crate) struct Sample {
    pub topic: Topic,
    /// As a person would type it.
    pub puzzle: &'static str,
    pub algorithm: Algorithm,
    pub heuristic: &'static str,
    pub depth_limit: usize,
}

/// What an example shows, in the order of teaching.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Shortest,
    LongWay,
    Pruning,
    BackingOut,
    Stronger,
    NoHeuristic,
    Unsolvable,
}
