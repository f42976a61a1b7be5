//! Solving one puzzle against the clock, and replaying the solution to check it.

use std::time::{Duration, Instant};

use host::Deadline;
use puzzles::search::{Budget, Outcome, Tables};
use puzzles::slide::{self, Slide};
use puzzles::{Move, Position, Puzzle};

/// As `tubetile solve` has it.
pub(crate) const DEFAULT_LIMIT: Duration = Duration::from_secs(10);

/// Returns the time that the search took, too.
pub(crate) fn solve(start: &Position, tables: &Tables, limit: Duration) -> (Outcome<Move>, Duration) {
    solve_by(start, limit, |start, budget| start.solve(tables, &budget))
}

pub(crate) fn solve_board(start: &Slide, tables: &Tables, limit: Duration) -> (Outcome<u8>, Duration) {
    solve_by(start, limit, |start, budget| slide::solve(start, tables, &budget))
}

pub(crate) fn solve_by<P: Puzzle>(
    start: &P,
    limit: Duration,
    solver: impl FnOnce(&P, Budget) -> Outcome<P::Move>,
) -> (Outcome<P::Move>, Duration) {
    let began = Instant::now();
    let outcome = Deadline::after(limit).run(|budget| solver(start, budget));
    let took = began.elapsed();
    if let Some(moves) = outcome.solution() {
        assert_solves(start, moves);
    }
    (outcome, took)
}

pub(crate) fn assert_solves<P: Puzzle>(start: &P, moves: &[P::Move]) {
    assert!(start.after(moves).expect("legal moves").is_solved(), "{start:?} is left unsolved");
}

pub(crate) fn length<M>(outcome: &Outcome<M>) -> usize {
    outcome.solution().expect("a solution").len()
}
