use std::sync::atomic::{AtomicU32, Ordering};

use puzzles::search::textbook::{Algorithm, Limits, Search};
use puzzles::search::{Budget, Outcome, Tables};
use puzzles::slide::{Goal, NamedGoal, Size, Slide, Stage, scramble, solve, solve_by_tuned_score, train};
use puzzles::{Puzzle, Random};

fn size(width: usize, height: usize) -> Size {
    Size::new(width, height).unwrap()
}

fn replayed_length(board: &Slide, outcome: &Outcome<u8>) -> usize {
    let moves = outcome.solution().unwrap();
    assert!(board.after(moves).unwrap().is_solved());
    moves.len()
}

#[test]
fn each_network_beats_the_tuned_score_at_the_same_width() {
    let budget = Budget::untimed().with_bytes(100_000);
    let random = &mut Random::new(1, 0);
    for size in [size(10, 2), size(4, 9), size(5, 5), size(6, 6), size(7, 7), size(10, 10)] {
        let (mut learned, mut tuned) = (0, 0);
        for board in (0..8).map(|_| scramble(&Goal::blank_last(size), random)) {
            learned += replayed_length(&board, &solve(&board, &Tables::default(), &budget));
            tuned += replayed_length(&board, &solve_by_tuned_score(&board, &budget));
        }
        assert!(learned * 100 < tuned * 97, "{size:?}: {learned} against {tuned}");
    }
}

#[test]
fn a_beam_finds_the_same_solution_on_any_number_of_cores() {
    let budget = Budget::untimed().with_bytes(500_000);
    for size in [size(5, 4), size(6, 6)] {
        let board = scramble(&Goal::blank_last(size), &mut Random::new(2, 0));
        let alone = solve(&board, &Tables::default(), &budget);
        let shared = solve(&board, &Tables::default(), &budget.on_every_core());
        assert_eq!((alone.verdict, alone.states), (shared.verdict, shared.states));
    }
}

#[test]
fn time_that_memory_leaves_unused_goes_to_the_inverse_and_never_does_harm() {
    let random = &mut Random::new(4, 0);
    let mut gains = 0;
    for size in [size(5, 4), size(3, 8), size(6, 6)] {
        for name in [NamedGoal::BlankLast, NamedGoal::Spiral] {
            for board in (0..6).map(|_| scramble(&Goal::named(name, size), random)) {
                let readings = AtomicU32::new(0);
                let slow_clock = || f64::from(readings.fetch_add(1, Ordering::Relaxed)) / 1e12;
                let [forwards, both] = [Budget::untimed(), Budget::new(&slow_clock)].map(|budget| {
                    replayed_length(&board, &solve(&board, &Tables::default(), &budget.with_bytes(50_000)))
                });
                assert!(both <= forwards, "{board:?}");
                gains += usize::from(both < forwards);
            }
        }
    }
    assert!(gains >= 6, "{gains}");
}

#[test]
fn training_repeats_itself_and_changes_the_weights() {
    let sizes = [size(5, 5), size(3, 8)];
    let stage = |steps| Stage {
        steps,
        width: 4,
        depth: 8,
        highest_rate: 0.003,
        common_weight: 0.1,
        residual_weight: 0.9,
    };
    let trained = train(None, &sizes, stage(20));
    assert!(trained == train(None, &sizes, stage(20)));
    assert!(trained != train(None, &sizes, stage(0)));
    assert!(trained == train(Some(&trained), &sizes, stage(0)));
}

fn is_its_own_mirror_image(board: &Slide) -> bool {
    let side = board.size().width();
    let mirrored = |cell: usize| cell % side * side + cell / side;
    let goal = board.goal().tiles();
    let home = |cell: usize| goal.iter().position(|&tile| tile == board.tiles()[cell]).unwrap();
    (0..goal.len()).all(|cell| home(mirrored(cell)) == mirrored(home(cell)))
}

#[test]
fn skipping_mirrored_first_moves_loses_no_shortest_solution() {
    let (tables, budget) = (Tables::default(), Budget::untimed());
    let random = &mut Random::new(3, 0);
    for name in [NamedGoal::BlankLast, NamedGoal::Spiral] {
        let goal = Goal::named(name, Size::THREE);
        let boards = std::iter::repeat_with(|| scramble(&goal, random));
        for board in boards.filter(is_its_own_mirror_image).take(40) {
            let limits = Limits { nodes: usize::MAX, ..Limits::DEFAULT };
            let plain = Search::new(board.clone(), Algorithm::AStar, limits, &budget).finish(&budget);
            let outcome = solve(&board, &tables, &budget);
            assert!(outcome.is_optimal());
            assert_eq!(replayed_length(&board, &outcome), replayed_length(&board, &plain), "{board:?}");
        }
    }
}
