//! Proven shortest solutions for boards of up to 16 cells, and short ones for any board.

mod beam;
mod database;
mod detour;
mod exact;
mod expand;
mod filter;
mod inverse;
mod layout;
mod learned;
mod metric;
mod packed;
mod pages;
mod path;
mod pattern;
mod pushes;
mod schedule;
mod score;
mod shorten;
mod tables;

use std::cell::RefCell;

use super::Slide;
use super::standard::Standard;
use crate::search::textbook::{Algorithm, Limits, Search};
use crate::search::{Budget, Outcome, Tables, Verdict};
use detour::Detour;
use exact::Exact;
pub use learned::{Stage, train};
use metric::{Metric, SingleTile};
pub use pushes::{prepare_pushes, solve_in_pushes};
use shorten::Shortening;
pub use tables::LARGE_TABLES;

/// Building a size's databases may take this share of the time, which leaves some for a beam search.
const DATABASE_SHARE: f64 = 0.6;
/// Nearly every 4×4 is proven within this many nodes. The rest get a solution to fall back on
/// before the proof goes any further.
const FIRST_TRY_NODES: u64 = 1_000_000;
/// The first try's share of the time, which leaves a slow machine enough for the fallback.
const FIRST_TRY_SHARE: f64 = 0.4;
/// A board that may still be proven leaves most of its time for that, and needs no wider beam.
const FALLBACK_SHARE: f64 = 0.3;
const FALLBACK_WIDTH: usize = 30_000;
/// A detour can double a short solution, so within this Manhattan distance A* gets a brief try first.
const NEAR_GOAL: usize = 24;
const NEAR_GOAL_NODES: usize = 20_000;
const NEAR_GOAL_SHARE: f64 = 0.3;

/// Returns a solution for every solvable board, however small the budget, and a shorter one the
/// more it is given.
pub fn solve(start: &Slide, tables: &Tables, budget: &Budget) -> Outcome<u8> {
    if !start.is_solvable() {
        return Outcome { verdict: Verdict::Unsolvable, lower_bound: start.manhattan(), states: 0 };
    }
    budget.report_bound(start.manhattan());
    let standard = Standard::of(start);
    let board = &standard.board;
    let outcome = match tables.for_goal(board.goal(), &budget.part(DATABASE_SHARE)) {
        Some(database) => solve_exactly(board, Exact::new(&database, board), budget),
        None => solve_roughly(board, budget, usize::MAX),
    };
    outcome.map(|tile| standard.original(tile))
}

/// Falls back on a short solution if the budget ends before the proof.
fn solve_exactly(start: &Slide, mut exact: Exact, budget: &Budget) -> Outcome<u8> {
    let mut fallback = Outcome { verdict: Verdict::GaveUp, lower_bound: 0, states: 0 };
    let mut shortest = exact.run(&budget.part(FIRST_TRY_SHARE), FIRST_TRY_NODES, usize::MAX);
    if shortest.is_none() {
        fallback = solve_roughly(start, &budget.part(FALLBACK_SHARE), FALLBACK_WIDTH);
        let to_beat = fallback.solution().map_or(usize::MAX, <[u8]>::len);
        shortest = exact.run(budget, u64::MAX, to_beat);
    }
    let verdict = match shortest {
        Some(path) => Verdict::Solved(start.tiles_along(&path)),
        None => fallback.verdict,
    };
    Outcome { verdict, lower_bound: exact.lower_bound, states: fallback.states + exact.nodes() }
}

/// A short solution of a standard board, which is seldom proven.
fn solve_roughly(start: &Slide, budget: &Budget, max_width: usize) -> Outcome<u8> {
    if !start.goal().is_blank_last()
        && let Some(shortest) = solve_if_near(start, &budget.part(NEAR_GOAL_SHARE))
    {
        return shortest;
    }
    solve_by_beams(start, &SingleTile, budget, max_width)
}

fn solve_if_near(start: &Slide, budget: &Budget) -> Option<Outcome<u8>> {
    if start.manhattan() > NEAR_GOAL {
        return None;
    }
    let limits = Limits { nodes: NEAR_GOAL_NODES, ..Limits::DEFAULT };
    let outcome = Search::new(start.clone(), Algorithm::AStar, limits, budget).finish(budget);
    outcome.is_optimal().then_some(outcome)
}

/// The solution lists every tile that moves, whatever the metric.
fn solve_by_beams(start: &Slide, metric: &dyn Metric, budget: &Budget, max_width: usize) -> Outcome<u8> {
    if !start.goal().is_blank_last() {
        return solve_by_detour(start, metric, budget, max_width);
    }
    let report = &|moves: &[u8]| budget.report_solution(metric.length(start, moves));
    Shortening { start, metric, budget, max_width, report }.run_both_ways()
}

fn solve_by_detour(start: &Slide, metric: &dyn Metric, budget: &Budget, max_width: usize) -> Outcome<u8> {
    let detour = Detour::new(start);
    let standard = Standard::of(&detour.to_corner);
    // The walk back may undo more of a longer solution, so the best to the corner need not be the best.
    let best = RefCell::new(None::<Vec<u8>>);
    let report = &|moves: &[u8]| {
        let whole = detour.walk_back(start, standard.originals(moves));
        let length = metric.length(start, &whole);
        if best.borrow().as_ref().is_none_or(|best| length < metric.length(start, best)) {
            budget.report_solution(length);
            best.replace(Some(whole));
        }
    };
    let to_corner = Shortening { start: &standard.board, metric, budget, max_width, report }.run_both_ways();
    let verdict = best.take().map_or(Verdict::GaveUp, Verdict::Solved);
    Outcome { verdict, lower_bound: metric.lower_bound(start), states: to_corner.states }
}

/// Beam search with no network, which the benchmark compares the networks with. The goal must have
/// its tiles in order and its blank last.
pub fn solve_by_tuned_score(start: &Slide, budget: &Budget) -> Outcome<u8> {
    Shortening { start, metric: &SingleTile, budget, max_width: usize::MAX, report: &|_| () }.run(None)
}
