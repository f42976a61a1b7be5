//! A position in which the player is to find a best move.

use puzzles::{Move, Position};
use serde::{Deserialize, Serialize};

use crate::kinds::{self, Contrast, Reason};

/// Every move of a position, each with its proven cost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Quiz {
    pub start: Position,
    /// The fewest moves that solve it.
    pub to_go: u32,
    /// The moves that each adds to those, or `None` if it leaves no solution.
    pub costs: Vec<(Move, Option<u32>)>,
    /// What the player once did here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mistake: Option<Move>,
}

impl Quiz {
    pub(crate) fn cost(&self, action: Move) -> Option<u32> {
        self.costs.iter().find(|&&(other, _)| other == action)?.1
    }

    pub(crate) fn is_best(&self, action: Move) -> bool {
        self.cost(action) == Some(0)
    }

    pub(crate) fn best_moves(&self) -> Vec<Move> {
        self.costs.iter().map(|&(action, _)| action).filter(|&action| self.is_best(action)).collect()
    }

    /// For a best move.
    pub(crate) fn reason(&self, action: Move) -> Option<Reason> {
        kinds::reason(&self.start, &[], &[action], |other| self.cost(other).is_none())
    }

    /// For any other.
    pub(crate) fn contrast(&self, action: Move) -> Option<Contrast> {
        kinds::contrast(&self.start, &[], action, &self.best_moves())
    }
}
