//! Sliding boards: the proofs of the 4×4, and how short a solution larger boards get in a given time.

use std::time::Duration;

use puzzles::search::{Budget, Outcome, Tables};
use puzzles::slide::{self, Goal, MAX_SIDE, MIN_SIDE, Size, Slide, solve_by_tuned_score};

use crate::race::race;
use crate::reference::Reference;
use crate::replay::{length, solve_board, solve_by};
use crate::sets::{self, Case};

const SECOND: Duration = Duration::from_secs(1);
const PROOF_LIMIT: Duration = Duration::from_secs(600);
/// The goal reflected in each diagonal, or nearly: its tiles are near home, but all in the wrong order.
const REFLECTIONS: [[u32; 16]; 2] = [
    [0, 15, 8, 3, 12, 11, 7, 4, 14, 10, 6, 5, 9, 13, 2, 1],
    [1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15, 4, 8, 12, 0],
];
const SCORE_BOARDS: u64 = 20;
const SCORE_LIMIT: Duration = Duration::from_millis(100);

pub(crate) fn fifteen(reference: Option<&Reference>, tables: &Tables) {
    let cases = sets::boards(reference, "korf100", Size::FOUR, 100);
    race("4x4, proven shortest", &cases, reference, tables, 12.0);
}

pub(crate) fn hardest(reference: Option<&Reference>, tables: &Tables) {
    let korf = |reference| sets::boards(Some(reference), "korf100", Size::FOUR, 0);
    let baseline = reference.map(|reference| reference.time(&korf(reference)).iter().sum::<f64>());
    for tiles in REFLECTIONS {
        let board = Slide::new(&tiles, Goal::blank_last(Size::FOUR)).expect("a board");
        let (outcome, seconds) = prove(&board, tables);
        let millions = outcome.states / 1_000_000;
        print!("{tiles:?}: {} moves, {millions} million nodes, {seconds:.1} s", outcome.lower_bound);
        if let Some(baseline) = baseline {
            print!(", {:.1}x the baseline's time for Korf's 100", seconds / baseline);
        }
        println!();
    }
    let time = |case: &Case| {
        let (outcome, seconds) = prove(board(case), tables);
        assert_eq!(Some(outcome.lower_bound), case.recorded);
        seconds
    };
    let mut times: Vec<_> = sets::boards(reference, "hardest15", Size::FOUR, 0).iter().map(time).collect();
    times.sort_by(f64::total_cmp);
    if let [quickest, .., slowest] = times[..] {
        let median = times[times.len() / 2];
        println!("{} boards of 80 moves: {quickest:.1} to {slowest:.1} s, median {median:.1}", times.len());
    }
}

pub(crate) fn large(reference: Option<&Reference>, tables: &Tables) {
    let on_one_core = |board: &Slide, budget: Budget| slide::solve(board, tables, &budget);
    let on_every_core = |board: &Slide, budget: Budget| slide::solve(board, tables, &budget.on_every_core());
    let optimal = sets::boards(reference, "korf-felner50", size(5, 5), 20);
    lengths("5x5, 1 s (target 1.01 over the optimum)", &optimal, SECOND, &on_one_core);
    let random = |side| sets::boards(reference, "random", size(side, side), 20);
    for side in 6..=9 {
        lengths(&format!("{side}x{side}, 1 s"), &random(side), SECOND, &on_one_core);
    }
    lengths("10x10, 1 s (target 1.42)", &random(10), SECOND, &on_one_core);
    lengths("10x10, 1 s, every core", &random(10), SECOND, &on_every_core);
    lengths("DeepCubeA's 7x7, 1 s (target 250)", &deepcubea(reference), SECOND, &on_one_core);
    lengths("DeepCubeA's 7x7, 1 s, every core", &deepcubea(reference), SECOND, &on_every_core);
}

pub(crate) fn long(reference: Option<&Reference>, tables: &Tables) {
    let solver = |board: &Slide, budget: Budget| slide::solve(board, tables, &budget);
    lengths("DeepCubeA's 7x7, 10 s (target 243.9)", &deepcubea(reference), 10 * SECOND, &solver);
}

/// For each size, what its score saves over the tuned one. A size with no network shows the noise.
pub(crate) fn scores(tables: &Tables) {
    let sizes =
        (MIN_SIDE..=MAX_SIDE).flat_map(|height| (height..=MAX_SIDE).map(move |width| size(width, height)));
    let by_tuned_score = |board: &Slide, budget: Budget| solve_by_tuned_score(board, &budget);
    let is_past_proof = |&size: &Size| !Slide::at_goal(Goal::blank_last(size)).can_prove();
    for size in sizes.filter(is_past_proof) {
        let (mut ours, mut tuned) = (0, 0);
        for case in sets::boards(None, "", size, SCORE_BOARDS) {
            ours += length(&solve_board(board(&case), tables, SCORE_LIMIT).0);
            tuned += length(&solve_by(board(&case), SCORE_LIMIT, by_tuned_score).0);
        }
        let saving = 100.0 * (1.0 - ours as f64 / tuned as f64);
        println!("{}x{}, 0.1 s: {saving:.1}% shorter than by the tuned score", size.width(), size.height());
    }
}

fn deepcubea(reference: Option<&Reference>) -> Vec<Case> {
    sets::boards(reference, "deepcubea48", size(7, 7), 5)
}

fn lengths(name: &str, cases: &[Case], limit: Duration, solver: &dyn Fn(&Slide, Budget) -> Outcome<u8>) {
    let outcomes: Vec<_> = cases.iter().map(|case| solve_by(board(case), limit, solver).0).collect();
    let total = outcomes.iter().map(length).sum::<usize>() as f64;
    let nodes = outcomes.iter().map(|outcome| outcome.states).sum::<u64>() as f64;
    let manhattan = cases.iter().map(|case| board(case).manhattan()).sum::<usize>() as f64;
    let count = cases.len() as f64;
    print!("{name}: {count} boards, {:.1} million nodes each", nodes / count / 1e6);
    print!(", mean {:.1} moves, {:.3} over Manhattan distance", total / count, total / manhattan);
    if let Some(recorded) = cases.iter().map(|case| case.recorded).sum::<Option<usize>>() {
        print!(", {:.4} over the recorded lengths", total / recorded as f64);
    }
    println!();
}

/// With the seconds that it took.
fn prove(board: &Slide, tables: &Tables) -> (Outcome<u8>, f64) {
    let (outcome, took) = solve_board(board, tables, PROOF_LIMIT);
    assert!(outcome.is_optimal(), "no proof for {board:?}");
    (outcome, took.as_secs_f64())
}

fn board(case: &Case) -> &Slide {
    case.slide().expect("a sliding board")
}

fn size(width: usize, height: usize) -> Size {
    Size::new(width, height).expect("a valid size")
}
