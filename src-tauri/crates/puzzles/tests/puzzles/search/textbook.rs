use puzzles::search::textbook::{Algorithm, Ending, Limits, Search};
use puzzles::search::{Budget, Verdict};
use puzzles::water::campaign;
use puzzles::{Puzzle, Random};

use crate::plain_search::{assert_solves, fewest_moves};
use crate::samples::{slide, wander, water};

const ALL: [Algorithm; 3] = [Algorithm::Bfs, Algorithm::Dfs, Algorithm::AStar];

/// How a search ends, and how many nodes it made.
fn run(start: &impl Puzzle, algorithm: Algorithm, limits: Limits) -> (Ending, usize) {
    let mut search = Search::new(start.clone(), algorithm, limits, &Budget::untimed());
    let ending = std::iter::repeat_with(|| search.step()).find_map(Result::err).unwrap();
    (ending, search.nodes().len())
}

#[test]
fn all_three_solve_and_two_find_the_shortest() {
    let budget = Budget::untimed();
    for seed in 0..60 {
        let random = &mut Random::new(seed, 0);
        let start = wander(campaign::level(2 + seed as u32 % 6).water, random.below(6), random);
        let fewest = fewest_moves(&start).unwrap();
        for algorithm in ALL {
            let outcome = Search::new(start.clone(), algorithm, Limits::DEFAULT, &budget).finish(&budget);
            let moves = outcome.solution().unwrap();
            assert_solves(&start, moves);
            assert!(outcome.lower_bound <= fewest);
            assert!(algorithm == Algorithm::Dfs || (moves.len() == fewest && outcome.is_optimal()));
        }
        // A position met again by a shorter line is searched again, so a limit that is just enough will do.
        let tight = Limits { depth: fewest, ..Limits::DEFAULT };
        assert_eq!(run(&start, Algorithm::Dfs, tight).0, Ending::Solved);
    }
}

#[test]
fn a_search_that_was_cut_off_is_never_exhausted() {
    let (start, shallow) = (water("ABAB/BABA//"), Limits { depth: 3, ..Limits::DEFAULT });
    assert_eq!(run(&start, Algorithm::Dfs, shallow).0, Ending::DepthLimit);
    let budget = Budget::untimed();
    assert_eq!(
        Search::new(start.clone(), Algorithm::Dfs, shallow, &budget).finish(&budget).verdict,
        Verdict::GaveUp
    );
    for algorithm in ALL {
        assert_eq!(run(&start, algorithm, Limits { nodes: 4, ..Limits::DEFAULT }), (Ending::NodeLimit, 4));
        assert_eq!(run(&water("BAA/BAA/BB"), algorithm, Limits::DEFAULT).0, Ending::Exhausted);
    }
    assert_eq!(run(&slide("2 1/3 0"), Algorithm::Bfs, Limits::DEFAULT), (Ending::Exhausted, 12));
}

#[test]
fn merging_by_tube_order_saves_nodes() {
    let nodes = |merge| run(&water("ABAB/BABA//"), Algorithm::Bfs, Limits { merge, ..Limits::DEFAULT }).1;
    assert!(nodes(true) * 2 < nodes(false));
}
