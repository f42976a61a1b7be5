//! The network as it is in one step of training, on one size of board.

use fearless_simd::Level;

use super::model::{Gradient, Pass};
use crate::slide::solver::learned::change::Learned;
use crate::slide::solver::learned::framing::Framing;
use crate::slide::solver::learned::network::Network;
use crate::slide::solver::score::{BASE_PRESSURE, Finishing, POINTS_PER_MOVE, Scorer};
use crate::slide::{Goal, Slide};

pub(super) struct Learner<'a> {
    network: &'a Network,
    framing: &'a Framing,
    finishing: &'a Finishing,
    costs: Learned<'a>,
    /// A value counts from the goal's, so the goal has the opposite of every slope.
    goal: Pass,
    goal_slope: f32,
    gradient: Gradient,
}

/// The moves that the network gives a board, and how it came to them.
pub(super) struct Valued {
    pub moves: f32,
    pass: Pass,
}

impl<'a> Learner<'a> {
    pub(super) fn new(network: &'a Network, framing: &'a Framing, finishing: &'a Finishing) -> Self {
        Self {
            network,
            framing,
            finishing,
            costs: Learned::new(network, framing, Level::new()),
            goal: Pass::new(network, framing, &Goal::blank_last(framing.size).tiles()),
            goal_slope: 0.0,
            gradient: Gradient::new(),
        }
    }

    pub(super) fn scorer(&self) -> Scorer<'_> {
        Scorer { costs: &self.costs, finishing: self.finishing }
    }

    /// By the whole score, with the part that is not learned.
    pub(super) fn value(&self, board: &Slide) -> Valued {
        let front = self.finishing.front(board.tiles());
        let pull = self.finishing.cost(front, board.blank() as u8, BASE_PRESSURE);
        let pass = Pass::new(self.network, self.framing, board.tiles());
        Valued { moves: (pass.value - self.goal.value + pull) as f32 / POINTS_PER_MOVE as f32, pass }
    }

    /// Records the loss's slope in a value.
    pub(super) fn learn(&mut self, valued: &Valued, slope: f32) {
        self.gradient.add(self.network, &valued.pass, slope);
        self.goal_slope -= slope;
    }

    /// The loss's slope in each weight.
    pub(super) fn finish(mut self) -> Vec<f32> {
        self.gradient.add(self.network, &self.goal, self.goal_slope);
        self.gradient.by_weight()
    }
}
