//! Rates a puzzle as an adaptive test rates a pupil: each game is played by a rater of the rating that
//! the puzzle seems to have so far.

use super::belief::Belief;
use super::graph::{Graph, Viewpoint};
use super::rater::Rater;
use crate::{Par, Random};

/// Enough to place a puzzle within about 130 points.
const GAMES: usize = 40;
/// The estimate after one game may be this far off. That shrinks with the root of the games played.
const FIRST_ERROR: f64 = 1400.0;
/// No fewer games than this say anything.
const FEWEST_GAMES: usize = 4;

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

    /// The rating, which may lie a little outside the range.
    pub(crate) fn finish(&mut self) -> f64 {
        (0..GAMES).for_each(|_| self.play());
        self.belief.mean()
    }

    /// As `finish`, but gives up once the rating is plainly not within `reach` of `target`.
    pub(crate) fn finish_if_near(&mut self, target: f64, reach: f64) -> Option<f64> {
        for played in 1..=GAMES {
            self.play();
            let error = FIRST_ERROR / (played as f64).sqrt();
            if played >= FEWEST_GAMES && (self.estimate() - target).abs() > reach + error {
                return None;
            }
        }
        Some(self.estimate())
    }

    pub(crate) fn estimate(&self) -> f64 {
        self.belief.mean()
    }

    /// A measure of the time taken that is the same on every machine.
    pub(crate) fn work(&self) -> usize {
        self.graph.size()
    }

    fn play(&mut self) {
        let rating = self.estimate();
        let won = Rater::new::<V>(rating).wins(&mut self.graph, self.allowance, &mut self.random);
        self.belief.learn_of_puzzle(rating, won);
    }
}
