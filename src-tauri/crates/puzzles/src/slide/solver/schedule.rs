//! How wide one sweep can be and still end in time.
//!
//! A *pace* is what a node costs, as a share of the whole allowance.

use crate::search::Budget;

/// A trial sweep is run only if the last can still be this many times as wide.
const HEADROOM: usize = 24;
/// The last sweep may turn out quicker than the trials, and widen by up to this factor.
const MOST_WIDENING: usize = 2;
/// Once a sweep has made this many nodes, its own pace is a better guide than the one before's.
const NODES_TO_MEASURE: u64 = 20_000;
/// The length of a sweep's solution, as a share of that of the narrower one before it.
const LIKELY_SHORTENING: f64 = 0.97;

/// Over a solution's easy ending, the width halves this many times, or until it is down to the least share.
const HALVINGS: f64 = 7.0;
const LEAST_SHARE: f64 = 1.0 / 32.0;

/// A sweep that is cut short is worth far less, so it plans to leave this share of its time.
const MARGIN: f64 = 0.035;
/// Within the margin, it plans to use this share of what is left.
const SHARE_OF_MARGIN: f64 = 0.3;
/// In case it goes deeper than planned, it also keeps time for so many layers of full width.
const RESERVE_LAYERS: f64 = 2.0;

pub(super) struct Schedule<'a> {
    budget: &'a Budget<'a>,
    left_at_start: f64,
    expected_pace: f64,
    /// The depth that the sweep is expected to reach.
    length: f64,
    easy_ending: f64,
}

impl<'a> Schedule<'a> {
    /// `length` is that of the best solution so far.
    pub(super) fn new(budget: &'a Budget<'a>, expected_pace: f64, length: usize, easy_ending: usize) -> Self {
        let length = length as f64 * LIKELY_SHORTENING;
        Self { budget, left_at_start: budget.left(), expected_pace, length, easy_ending: easy_ending as f64 }
    }

    /// The limit on this sweep's width if it must be the last, or `None` if there is room for a trial.
    pub(super) fn last_width(&self, trial_width: usize, width_that_fits: usize) -> Option<usize> {
        let needed = trial_width * HEADROOM;
        let affordable = || self.width_at(0, 0);
        if needed < width_that_fits && needed <= affordable() {
            return None;
        }
        Some(affordable().saturating_mul(MOST_WIDENING).clamp(1, width_that_fits))
    }

    pub(super) fn width_at(&self, depth: usize, nodes: u64) -> usize {
        let pace = if nodes > NODES_TO_MEASURE { self.measured_pace(nodes) } else { self.expected_pace };
        let left = self.budget.left();
        let time = (left - MARGIN * self.left_at_start).max(left * SHARE_OF_MARGIN);

        let before_ending = self.length - depth as f64 - self.easy_ending;
        let halving = self.easy_ending / HALVINGS;
        let share = (before_ending / halving).exp2().clamp(LEAST_SHARE, 1.0);
        // The sum of the shares of the layers still to come.
        let layers = before_ending.max(0.0) + share * halving / std::f64::consts::LN_2 + RESERVE_LAYERS;
        (share * time / (pace * layers)) as usize
    }

    pub(super) fn measured_pace(&self, nodes: u64) -> f64 {
        let spent = self.left_at_start - self.budget.left();
        spent / nodes.max(1) as f64
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

    use super::*;

    /// The widths of a sweep that was planned for 200 moves and a million nodes.
    fn widths(depth: usize, true_pace: f64) -> Vec<usize> {
        let nodes = AtomicU64::new(0);
        let spent = || nodes.load(Relaxed) as f64 * true_pace;
        let budget = Budget::new(&spent);
        let schedule = Schedule::new(&budget, 1e-6, 200, 42);
        let layer = |depth| {
            let width = schedule.width_at(depth, nodes.load(Relaxed));
            nodes.fetch_add(width as u64, Relaxed);
            width
        };
        (0..depth).map(layer).collect()
    }

    #[test]
    fn a_sweep_uses_most_of_its_time_before_the_easy_ending() {
        let widths = widths(194, 1e-6);
        assert!((940_000..980_000).contains(&widths.iter().sum::<usize>()));
        assert!(widths[150] > 5500 && widths[190] < 300, "{widths:?}");
    }

    #[test]
    fn a_sweep_that_goes_deeper_or_slower_than_planned_still_ends_in_time() {
        let widths = widths(260, 2e-6);
        assert!(widths.iter().sum::<usize>() < 500_000 && widths[259] > 30, "{widths:?}");
    }
}
