//! A position in which the player is to find a best move.

use puzzles::{Move, Position, Puzzle};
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

/// The fewest moves that solve a position, or `None` if there is no solution.
pub(crate) type Distance = Option<u32>;

/// The moves that a move adds, or `Some(None)` if it leaves no solution. `None` if the game was lost already, or
/// `distance` can't prove one.
pub(crate) fn cost_of(
    position: &Position,
    action: Move,
    mut distance: impl FnMut(&Position) -> Option<Distance>,
) -> Option<Option<u32>> {
    let to_go = distance(position)??;
    let mut next = position.clone();
    let moved = next.play(action)?;
    Some(distance(&next)?.map(|rest| (rest + moved).saturating_sub(to_go)))
}

impl Quiz {
    /// `None` unless `distance` proves the cost of every move.
    pub(crate) fn new(
        start: &Position,
        mut distance: impl FnMut(&Position) -> Option<Distance>,
    ) -> Option<Self> {
        let to_go = distance(start)??;
        let with_cost = |action| Some((action, cost_of(start, action, &mut distance)?));
        let costs = kinds::possible_moves(start).into_iter().map(with_cost).collect::<Option<_>>()?;
        Some(Self { start: start.clone(), to_go, costs, mistake: None })
    }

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
