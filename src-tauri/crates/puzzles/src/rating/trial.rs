//! Rates a puzzle as an adaptive test rates a pupil: each game is played by a rater of the rating that
//! the puzzle seems to have so far.

use super::belief::Belief;
use super::graph::{Graph, Viewpoint};
use super::rater::Rater;
use super::{HIGHEST, LOWEST, shown};
use crate::search::Budget;
use crate::{Par, Random};

/// Under the model, so many give a puzzle's rating a standard error of about 115 points.
const GAMES: usize = 40;
/// The estimate after one game may be this far off. That shrinks with the root of the games played.
const FIRST_ERROR: f64 = 1400.0;
/// No fewer games than this say anything.
const FEWEST_GAMES: usize = 4;
/// A stronger rater would be slow, and only tell apart puzzles that are too hard for anyone.
const STRONGEST_RATER: f64 = 3000.0;
/// A player at an end of the range may really be past it, so a puzzle that is counts as less of a miss.
const WEIGHT_OUT_OF_RANGE: f64 = 0.25;

pub(crate) struct Trial<V> {
    graph: Graph<V>,
    allowance: usize,
    belief: Belief,
    random: Random,
}

impl<V: Viewpoint> Trial<V> {
    pub(crate) fn new(start: V, par: usize) -> Self {
        Self {
            graph: Graph::new(start),
            allowance: Par::allowance(par),
            belief: Belief::new(|_| 1.0),
            random: Random::new(0, 0),
        }
    }

    /// Plays every game, and returns the rating.
    pub(crate) fn finish(mut self) -> u16 {
        (0..GAMES).for_each(|_| self.play());
        self.rating()
    }

    /// Plays every game, unless the rating is plainly not within `reach` of `target` or the budget is
    /// over. With no limit to the reach, it never gives up. Returns the miss, if that is within reach.
    pub(crate) fn finish_if_near(&mut self, target: f64, reach: f64, budget: &Budget) -> Option<f64> {
        for played in 1..=GAMES {
            self.play();
            let error = FIRST_ERROR / (played as f64).sqrt();
            let is_far = played >= FEWEST_GAMES && self.excess(target).abs() > reach + error;
            if is_far || (reach.is_finite() && budget.is_over()) {
                return None;
            }
        }
        Some(self.excess(target).abs()).filter(|&miss| miss < reach)
    }

    pub(crate) fn rating(&self) -> u16 {
        shown(self.estimate())
    }

    /// By how much the puzzle seems too hard for a rating.
    pub(crate) fn excess(&self, target: f64) -> f64 {
        let estimate = self.estimate();
        let in_range = estimate.clamp(LOWEST.into(), HIGHEST.into());
        in_range - target + (estimate - in_range) * WEIGHT_OUT_OF_RANGE
    }

    fn estimate(&self) -> f64 {
        self.belief.mean()
    }

    /// A measure of the time taken that is the same on every machine.
    pub(crate) fn work(&self) -> usize {
        self.graph.size()
    }

    fn play(&mut self) {
        let rating = self.estimate().min(STRONGEST_RATER);
        let won = Rater::new::<V>(rating).wins(&mut self.graph, self.allowance, &mut self.random);
        self.belief.learn_of_puzzle(rating, won);
    }
}

/// The share of games that raters win who are 400 points below, level with and 400 above these puzzles.
#[cfg(test)]
pub(crate) fn shares_won<V: Viewpoint>(puzzles: Vec<(Trial<V>, u16)>) -> [f64; 3] {
    let random = &mut Random::new(1, 0);
    let games = (puzzles.len() * GAMES) as f64;
    let mut shares = [0.0; 3];
    for (mut trial, rating) in puzzles {
        for (share, lead) in shares.iter_mut().zip([-400.0, 0.0, 400.0]) {
            let rater = Rater::new::<V>(f64::from(rating) + lead);
            let wins = (0..GAMES).filter(|_| rater.wins(&mut trial.graph, trial.allowance, random));
            *share += wins.count() as f64 / games;
        }
    }
    shares
}
