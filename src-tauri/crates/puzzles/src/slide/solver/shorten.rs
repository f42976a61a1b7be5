//! Spends a budget on beam searches: narrow ones to learn the pace, then one as wide as time allows.

use super::inverse::Inverse;
use super::metric::Metric;
use super::schedule::Schedule;
use super::score::Scorer;
use super::{learned, score};
use crate::Puzzle;
use crate::search::{Budget, Outcome, Verdict};
use crate::slide::{Slide, rows};

/// Narrow enough to finish within almost any budget.
const FIRST_WIDTH: usize = 24;
/// So steep that all the trial sweeps together cost little beside the last.
const GROWTH: usize = 8;
/// With under this share of the first search's time, the inverse would seldom beat it.
const LEAST_INVERSE_TIME: f64 = 0.25;

pub(super) struct Shortening<'a> {
    /// Its goal must have the tiles in order and the blank last.
    pub start: &'a Slide,
    pub metric: &'a dyn Metric,
    pub budget: &'a Budget<'a>,
    pub max_width: usize,
    /// Is shown each solution that is the best so far.
    pub report: &'a dyn Fn(&[u8]),
}

impl Shortening<'_> {
    /// Where memory has kept the beam narrower than time would, the rest of the time goes to the inverse.
    pub(super) fn run_both_ways(&self) -> Outcome<u8> {
        let Self { start, metric, budget, max_width, report } = *self;
        let network_file = metric.network_file(start.size());
        let left_at_start = budget.left();
        let forwards = self.run(network_file);
        let spent = left_at_start - budget.left();
        let has_time = spent > 0.0 && budget.left() > spent * LEAST_INVERSE_TIME && max_width == usize::MAX;
        let is_worth_trying = |moves: &&[u8]| has_time && metric.length(start, moves) > forwards.lower_bound;
        let Some(moves) = forwards.solution().filter(is_worth_trying) else { return forwards };

        let inverse = Inverse::new(start, moves);
        let report = &|moves: &[u8]| report(&inverse.turned_round(moves));
        let backwards = Shortening { start: inverse.board(), report, ..*self }.run(network_file);
        let other = backwards.solution().map(|moves| inverse.turned_round(moves));
        let shorter = other.filter(|other| metric.length(start, other) < metric.length(start, moves));
        let states = forwards.states + backwards.states;
        Outcome { verdict: shorter.map_or(forwards.verdict, Verdict::Solved), states, ..forwards }
    }

    /// Scores boards by the network in this file, or else by the tuned costs.
    pub(super) fn run(&self, network_file: Option<&[u8]>) -> Outcome<u8> {
        let size = self.start.size();
        let lower_bound = self.metric.lower_bound(self.start);
        let Some(by_rows) = rows::solve(self.start) else {
            return Outcome { verdict: Verdict::GaveUp, lower_bound, states: 0 };
        };
        (self.report)(&by_rows);
        let (moves, states) = match network_file {
            _ if self.budget.is_over() => (by_rows, 0),
            Some(file) => learned::with_scorer(file, size, |scorer| self.shorten(by_rows, scorer)),
            None => score::with_tuned_scorer(size, |scorer| self.shorten(by_rows, scorer)),
        };
        Outcome { verdict: Verdict::Solved(moves), lower_bound, states }
    }

    /// Returns a solution no longer than `best`, and the nodes made.
    fn shorten(&self, mut best: Vec<u8>, scorer: Scorer) -> (Vec<u8>, u64) {
        let Self { start, metric, budget, max_width, report } = *self;
        let lower_bound = metric.lower_bound(start);
        let mut to_beat = metric.length(start, &best);
        let mut trial_width = FIRST_WIDTH;
        let mut pace = 0.0;
        let mut nodes = 0;
        while !budget.is_over() && to_beat > lower_bound {
            // The first sweep may lose its way, so until a wider one the best can be far too long to plan by.
            let is_early = trial_width <= FIRST_WIDTH * GROWTH;
            let length = if is_early { to_beat.min(metric.likely_length(start)) } else { to_beat };
            let width_that_fits = metric.widest(start, length, budget).min(max_width).max(1);
            let schedule = Schedule::new(budget, pace, length, metric.easy_ending());
            let last_width = schedule.last_width(trial_width, width_that_fits);
            let cap = last_width.unwrap_or(trial_width);

            let width_at = |depth, nodes| schedule.width_at(depth, nodes).clamp(1, cap);
            let sweep = metric.sweep(start, scorer, budget, to_beat, &width_at);
            pace = schedule.measured_pace(sweep.nodes);
            nodes += sweep.nodes;
            if let Some(moves) = finish_by_rows(start, &sweep.path)
                && metric.length(start, &moves) < to_beat
            {
                report(&moves);
                to_beat = metric.length(start, &moves);
                best = moves;
            }
            if last_width.is_some() {
                break;
            }
            trial_width *= GROWTH;
        }
        (best, nodes)
    }
}

/// A sweep that was cut short has still done part of the work.
fn finish_by_rows(start: &Slide, path: &[u8]) -> Option<Vec<u8>> {
    let mut moves = start.tiles_along(path);
    let reached = start.after(&moves)?;
    moves.extend(rows::solve(&reached)?);
    Some(moves)
}
