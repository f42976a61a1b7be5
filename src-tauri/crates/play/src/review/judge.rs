//! Proven distances for the positions of a game that is over.

use std::collections::HashMap;

use puzzles::search::{Budget, Outcome, Tables};
use puzzles::{Move, Position};

use crate::game::{Distance, Quiz, cost_of};

/// A proof mostly ends early and passes its time on, so each may have this share of what is left.
const PROOF_SHARE: f64 = 0.1;

/// It searches each position once.
pub(super) struct Judge<'a> {
    tables: &'a Tables,
    budget: Budget<'a>,
    outcomes: HashMap<Position, Outcome<Move>>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(tables: &'a Tables, budget: Budget<'a>) -> Self {
        Self { tables, budget, outcomes: HashMap::new() }
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        self.budget.is_over()
    }

    pub(super) fn outcome(&mut self, position: &Position) -> &Outcome<Move> {
        let search = || position.solve(self.tables, &self.budget.part(PROOF_SHARE));
        self.outcomes.entry(position.clone()).or_insert_with(search)
    }

    pub(super) fn cost(&mut self, position: &Position, action: Move) -> Option<Option<u32>> {
        cost_of(position, action, |position| self.distance(position))
    }

    pub(super) fn quiz(&mut self, start: &Position) -> Option<Quiz> {
        Quiz::new(start, |position| self.distance(position))
    }

    /// `None` unless it is proven.
    pub(super) fn distance(&mut self, position: &Position) -> Option<Distance> {
        let outcome = self.outcome(position);
        outcome.is_proven().then(|| outcome.solution().map(|moves| moves.len() as u32))
    }
}
