//! Proven distances for the positions of a game that is over.

use std::collections::HashMap;

use puzzles::search::{Budget, Outcome, Tables, Verdict};
use puzzles::{Move, Position, Puzzle};

use crate::game::Quiz;
use crate::kinds;

/// A proof mostly ends early and passes its time on, so each may have this share of what is left.
const PROOF_SHARE: f64 = 0.1;

/// It searches each position once.
pub(crate) struct Judge<'a> {
    tables: &'a Tables,
    budget: Budget<'a>,
    outcomes: HashMap<Position, Outcome<Move>>,
}

impl<'a> Judge<'a> {
    pub(crate) fn new(tables: &'a Tables, budget: Budget<'a>) -> Self {
        Self { tables, budget, outcomes: HashMap::new() }
    }

    pub(crate) fn is_out_of_time(&self) -> bool {
        self.budget.is_over()
    }

    pub(crate) fn outcome(&mut self, position: &Position) -> &Outcome<Move> {
        let search = || position.solve(self.tables, &self.budget.part(PROOF_SHARE));
        self.outcomes.entry(position.clone()).or_insert_with(search)
    }

    /// The moves that a move adds, or `Some(None)` if it leaves no solution. `None` if that is not
    /// proven, or the game was lost already.
    pub(crate) fn cost(&mut self, position: &Position, action: Move) -> Option<Option<u32>> {
        let to_go = self.distance(position)??;
        let mut next = position.clone();
        let moved = next.play(action)?;
        Some(self.distance(&next)?.map(|rest| (rest + moved).saturating_sub(to_go)))
    }

    /// `None` unless the cost of every move is proven.
    pub(crate) fn quiz(&mut self, start: &Position) -> Option<Quiz> {
        let to_go = self.distance(start)??;
        let with_cost = |action| Some((action, self.cost(start, action)?));
        let costs = kinds::possible_moves(start).into_iter().map(with_cost).collect::<Option<_>>()?;
        Some(Quiz { start: start.clone(), to_go, costs, mistake: None })
    }

    fn distance(&mut self, position: &Position) -> Option<Option<u32>> {
        let outcome = self.outcome(position);
        is_proven(outcome).then(|| outcome.solution().map(|moves| moves.len() as u32))
    }
}

pub(crate) fn is_proven(outcome: &Outcome<Move>) -> bool {
    outcome.is_optimal() || outcome.verdict == Verdict::Unsolvable
}
