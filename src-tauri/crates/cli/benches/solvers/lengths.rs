//! How short a solution a larger sliding board gets in a given time.

use std::time::Duration;

use puzzles::search::{Budget, Outcome, Tables};
use puzzles::slide::{self, Goal, MAX_SIDE, MIN_SIDE, Size, Slide, solve_by_tuned_score};

use crate::reference::Reference;
use crate::replay::{length, solve_board, solve_by};
use crate::sets::{self, Case, size};

const SECOND: Duration = Duration::from_secs(1);
const OWN_BOARDS: u64 = 20;
const SCORE_BOARDS: u64 = 20;
const SCORE_LIMIT: Duration = Duration::from_millis(100);

pub(crate) fn large(reference: Option<&Reference>, tables: &Tables) {
    let on_one_core = |board: &Slide, budget: Budget| slide::solve(board, tables, &budget);
    let on_every_core = |board: &Slide, budget: Budget| slide::solve(board, tables, &budget.on_every_core());
    for (name, cases) in deepcubea(reference) {
        lengths(&format!("{name}, 1 s (target 1.00 over its lengths)"), &cases, SECOND, &on_one_core);
    }
    let optimal = sets::boards(reference, "korf-felner50", size(5, 5), OWN_BOARDS);
    lengths("5x5, 1 s (target 1.004 over the optimum)", &optimal, SECOND, &on_one_core);
    let random = |side| sets::boards(reference, "random", size(side, side), OWN_BOARDS);
    for side in 6..=9 {
        lengths(&format!("{side}x{side}, 1 s"), &random(side), SECOND, &on_one_core);
    }
    lengths("10x10, 1 s (target 1.33 over Manhattan distance)", &random(10), SECOND, &on_one_core);
    lengths("10x10, 1 s, every core", &random(10), SECOND, &on_every_core);
}

pub(crate) fn long(reference: Option<&Reference>, tables: &Tables) {
    let solver = |board: &Slide, budget: Budget| slide::solve(board, tables, &budget);
    for (name, cases) in deepcubea(reference) {
        lengths(&format!("{name}, 10 s (target 0.99 over its lengths)"), &cases, 10 * SECOND, &solver);
    }
}

fn deepcubea(reference: Option<&Reference>) -> [(String, Vec<Case>); 2] {
    [6, 7].map(|side| {
        let set = format!("deepcubea{}", side * side - 1);
        (format!("DeepCubeA's {side}x{side}"), sets::boards(reference, &set, size(side, side), OWN_BOARDS))
    })
}

/// For each size, what its score saves over the tuned one. A size with no network shows the noise.
pub(crate) fn scores(tables: &Tables) {
    let sizes =
        (MIN_SIDE..=MAX_SIDE).flat_map(|height| (height..=MAX_SIDE).map(move |width| size(width, height)));
    let by_tuned_score = |board: &Slide, budget: Budget| solve_by_tuned_score(board, &budget);
    let is_past_proof = |&size: &Size| !Slide::at_goal(Goal::blank_last(size)).can_prove();
    for size in sizes.filter(is_past_proof) {
        let (mut ours, mut tuned) = (0, 0);
        for case in sets::fresh_boards(size, SCORE_BOARDS) {
            ours += length(&solve_board(case.board(), tables, SCORE_LIMIT).0);
            tuned += length(&solve_by(case.board(), SCORE_LIMIT, by_tuned_score).0);
        }
        let saving = 100.0 * (1.0 - ours as f64 / tuned as f64);
        println!("{}x{}, 0.1 s: {saving:.1}% shorter than by the tuned score", size.width(), size.height());
    }
}

fn lengths(name: &str, cases: &[Case], limit: Duration, solver: &dyn Fn(&Slide, Budget) -> Outcome<u8>) {
    let outcomes: Vec<_> = cases.iter().map(|case| solve_by(case.board(), limit, solver).0).collect();
    let total = outcomes.iter().map(length).sum::<usize>() as f64;
    let nodes = outcomes.iter().map(|outcome| outcome.states).sum::<u64>() as f64;
    let manhattan = cases.iter().map(|case| case.board().manhattan()).sum::<usize>() as f64;
    let count = cases.len() as f64;
    print!("{name}: {count} boards, {:.1} million nodes each", nodes / count / 1e6);
    print!(", mean {:.1} moves, {:.3} over Manhattan distance", total / count, total / manhattan);
    if let Some(recorded) = cases.iter().map(|case| case.recorded).sum::<Option<usize>>() {
        print!(", {:.4} over the recorded lengths", total / recorded as f64);
    }
    println!();
}
