use std::time::Duration;

use puzzles::search::{Budget, Outcome, Tables};
use puzzles::{Move, Position};
use serde::{Deserialize, Serialize};

/// A search that the coach is waiting for. It needs no session, so it can run while play goes on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub(super) revision: u64,
    pub(super) position: Position,
    pub allowance: Duration,
}

#[derive(Serialize, Deserialize)]
pub struct Answer {
    pub(super) revision: u64,
    pub(super) position: Position,
    pub(super) outcome: Outcome<Move>,
}

impl Question {
    pub fn answer(self, tables: &Tables, budget: &Budget) -> Answer {
        let outcome = self.position.solve(tables, budget);
        Answer { revision: self.revision, position: self.position, outcome }
    }
}
