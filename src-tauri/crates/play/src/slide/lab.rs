//! The sliding puzzle's heuristics and examples in the lab.

use puzzles::search::textbook::Algorithm::{AStar, Bfs, Dfs};
use puzzles::slide::Slide;

use crate::contract::{Heuristics, NO_HEURISTIC, Sample, Subject, Topic};

const MISPLACED: &str = "misplaced";
const MANHATTAN: &str = "manhattan";
const LINEAR_CONFLICT: &str = "linear_conflict";
/// The first two examples share it, so that they can be compared.
const THREE_MOVES_AWAY: &str = "1 2 3/4 8 5/7 0 6";

pub(crate) const LAB: Subject = Subject {
    heuristics: Heuristics {
        names: &[NO_HEURISTIC, MISPLACED, MANHATTAN, LINEAR_CONFLICT],
        default: MANHATTAN,
    },
    samples: &[
        Sample {
            topic: Topic::Shortest,
            puzzle: THREE_MOVES_AWAY,
            algorithm: Bfs,
            heuristic: MANHATTAN,
            depth_limit: 12,
        },
        Sample {
            topic: Topic::LongWay,
            puzzle: THREE_MOVES_AWAY,
            algorithm: Dfs,
            heuristic: MANHATTAN,
            depth_limit: 12,
        },
        Sample {
            topic: Topic::Pruning,
            puzzle: "1 2 3/7 4 6/5 0 8",
            algorithm: Dfs,
            heuristic: MANHATTAN,
            depth_limit: 5,
        },
        Sample {
            topic: Topic::BackingOut,
            puzzle: "4 1 3/2 0 5/7 8 6",
            algorithm: AStar,
            heuristic: MANHATTAN,
            depth_limit: 8,
        },
        Sample {
            topic: Topic::Stronger,
            puzzle: "4 0 1/5 3 2",
            algorithm: AStar,
            heuristic: MISPLACED,
            depth_limit: 12,
        },
    ],
};

pub(crate) fn estimate(slide: &Slide, heuristic: &str) -> usize {
    match heuristic {
        NO_HEURISTIC => 0,
        MISPLACED => slide.misplaced(),
        LINEAR_CONFLICT => slide.linear_conflict(),
        _ => slide.manhattan(),
    }
}
