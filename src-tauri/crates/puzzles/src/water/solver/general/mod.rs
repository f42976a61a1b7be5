//! Shortest solutions under any rules.
//!
//! The classic solver's pruning rests on tubes that are alike and on whole runs, so none of it is
//! in a proof here. This one has a bound that knows the rules, and skips only pours that lead to a
//! position which differs in the order of like tubes from one that it has. Only balls in plain
//! tubes have more pruning, in `clearings`.

mod beam;
mod bound;
mod clearings;
mod dead_end;
mod exact;
mod level;
mod steps;
mod store;

use super::classic;
use super::phases::{self, Found, Progress, Proof};
use crate::Puzzle;
use crate::search::{Budget, Outcome};
use crate::water::{Pour, PourRule, Water};
use bound::Bound;
use clearings::Clearings;
use exact::Exact;
use level::Level;

/// Most levels are settled within so many states, which is sooner than a dead end could be looked for.
const QUICK_TRY_STATES: usize = 20_000;
const QUICK_TRY_SHARE: f64 = 0.15;
/// Looking for a dead end usually stops at once, and may take this share of what is then left.
const DEAD_END_SHARE: f64 = 0.7;
/// The share of the beams' time in which balls may be solved as water.
const WHOLE_RUNS_SHARE: f64 = 0.5;

pub(super) fn solve(water: &Water, budget: &Budget) -> Outcome<Pour> {
    let level = Level::new(water);
    let mut exact = Exact::new(&level, Bound::new(&level), budget.bytes);
    let progress = exact.run(&budget.part(QUICK_TRY_SHARE), QUICK_TRY_STATES, usize::MAX);
    if progress != Progress::Interrupted {
        return phases::outcome(progress, &exact, Found::default());
    }
    if dead_end::is_dead_end(water, &level.counts, &budget.part(DEAD_END_SHARE)) {
        return phases::outcome(Progress::Exhausted, &exact, Found::default());
    }
    let beams = |budget: &Budget, lower_bound| {
        let first = by_whole_runs(water, &budget.part(WHOLE_RUNS_SHARE));
        beam::improve(first, &level, budget, lower_bound)
    };
    match Clearings::new(&level) {
        Some(clearings) => phases::solve(Exact::new(&level, clearings, budget.bytes), beams, budget),
        None => phases::solve(exact, beams, budget),
    }
}

/// Balls can follow a solution for water one by one. The classic solver finds that in tall, crowded
/// tubes, where the beams run into dead ends.
fn by_whole_runs(balls: &Water, budget: &Budget) -> Found {
    let mut water = match balls.pour_rule() {
        PourRule::One if balls.has_plain_tubes() => balls.poured_in_runs(),
        PourRule::One | PourRule::Run => return Found::default(),
    };
    let outcome = classic::solve(&water, &budget.unreported());
    let one_by_one = |&pour: &Pour| {
        let amount = water.amount(pour);
        water.play(pour);
        std::iter::repeat_n(pour, amount)
    };
    let solution: Option<Vec<_>> =
        outcome.solution().map(|pours| pours.iter().flat_map(one_by_one).collect());
    if let Some(moves) = &solution {
        budget.report_solution(moves.len());
    }
    Found { solution, states: outcome.states }
}
