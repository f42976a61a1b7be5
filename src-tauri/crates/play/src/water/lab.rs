//! Water Sort's heuristics and examples in the lab.

use puzzles::Puzzle;
use puzzles::search::textbook::Algorithm::{AStar, Bfs};
use puzzles::water::Water;

use crate::contract::{Heuristics, NO_HEURISTIC, Sample, Subject, Topic};

const MIXED_TUBES: &str = "mixed_tubes";
const FORCED_MOVES: &str = "forced_moves";

pub(crate) const LAB: Subject = Subject {
    heuristics: Heuristics { names: &[NO_HEURISTIC, MIXED_TUBES, FORCED_MOVES], default: FORCED_MOVES },
    samples: &[
        Sample {
            topic: Topic::NoHeuristic,
            puzzle: "RYY/BR/BB/YR",
            algorithm: AStar,
            heuristic: NO_HEURISTIC,
            depth_limit: 12,
        },
        Sample {
            topic: Topic::Unsolvable,
            puzzle: "RBY/RYB/RYB/",
            algorithm: Bfs,
            heuristic: FORCED_MOVES,
            depth_limit: 20,
        },
    ],
};

pub(crate) fn estimate(water: &Water, heuristic: &str) -> usize {
    match heuristic {
        NO_HEURISTIC => 0,
        MIXED_TUBES => mixed_tubes(water),
        _ => water.lower_bound(),
    }
}

/// A tube with more than one colour must give at least once.
fn mixed_tubes(water: &Water) -> usize {
    water.tubes().filter(|tube| tube.windows(2).any(|pair| pair[0] != pair[1])).count()
}
