use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use puzzles::search::{BestSoFar, Budget, Tables};
use puzzles::slide::{Goal, NamedGoal, Size, scramble};
use puzzles::{Position, Random};
use serde_json::json;

fn board(side: usize, goal: NamedGoal) -> Position {
    let goal = Goal::named(goal, Size::new(side, side).unwrap());
    Position::Slide(scramble(&goal, &mut Random::new(1, 0)))
}

fn level(pour: &str, seed: u64) -> Position {
    let mut layers: Vec<_> = (0..80).map(|layer| layer / 4).collect();
    Random::new(seed, 0).shuffle(&mut layers);
    let tubes: Vec<&[u32]> = layers.chunks(4).chain([&[][..]; 3]).collect();
    serde_json::from_value(json!({"capacity": 4, "pour": pour, "tubes": tubes})).unwrap()
}

/// Cuts a search off at several points, and returns how many of them had reported a solution.
fn check_reports(puzzle: &Position) -> usize {
    let tables = Tables::default();
    puzzle.prepare(&tables);
    let mut reports = 0;
    for most_checks in [10, 300, 2000] {
        let checks = AtomicU32::new(0);
        // Much of the time goes at once, which cuts the first try at a proof short.
        let spent = || match checks.fetch_add(1, Relaxed) {
            0 => 0.0,
            made => 0.4 + f64::from(made) / f64::from(most_checks),
        };
        let so_far = BestSoFar::default();
        let outcome = puzzle.solve(&tables, &Budget::new(&spent).reporting_to(&so_far));
        assert_eq!(so_far.lower_bound(), outcome.lower_bound, "{puzzle:?}");
        // A proof's own solution ends the search, and is not reported.
        if !outcome.is_optimal() {
            assert_eq!(so_far.best_length(), outcome.solution().map(<[_]>::len), "{puzzle:?}");
        }
        reports += usize::from(so_far.best_length().is_some());
    }
    reports
}

#[test]
fn a_sliding_search_that_is_cut_off_has_reported_what_it_returns() {
    let tiles = [1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15, 4, 8, 12, 0];
    let transposed = serde_json::from_value(json!({"width": 4, "height": 4, "tiles": tiles})).unwrap();
    for puzzle in [transposed, board(6, NamedGoal::BlankLast), board(5, NamedGoal::Spiral)] {
        assert!(check_reports(&puzzle) > 0, "{puzzle:?}");
    }
}

#[test]
fn a_sorting_search_that_is_cut_off_has_reported_what_it_returns() {
    for pour in ["run", "one"] {
        let reports: usize = (1..=8).map(|seed| check_reports(&level(pour, seed))).sum();
        assert!(reports > 0, "{pour}");
    }
}
