use std::time::Duration;

use puzzles::search::{Budget, Outcome, Tables};
use puzzles::{Move, Position, Puzzle};
use serde::{Deserialize, Serialize};

/// One hard position of a survey leaves the rest of the time to the others.
const SURVEY_SHARE: f64 = 0.3;

/// A search that the coach is waiting for. It needs no session, so it can run while play goes on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub(super) revision: u64,
    pub(super) position: Position,
    /// It asks where each move from there leads, and not for the position's own solution.
    pub(super) is_survey: bool,
    pub allowance: Duration,
}

#[derive(Serialize, Deserialize)]
pub struct Answer {
    pub(super) revision: u64,
    pub(super) outcomes: Vec<(Position, Outcome<Move>)>,
    pub(super) surveyed: Option<Position>,
}

impl Question {
    pub fn answer(self, tables: &Tables, budget: &Budget) -> Answer {
        let Self { revision, position, is_survey, .. } = self;
        if is_survey {
            return Answer {
                revision,
                outcomes: survey(&position, tables, budget),
                surveyed: Some(position),
            };
        }
        let outcome = position.solve(tables, budget);
        Answer { revision, outcomes: vec![(position, outcome)], surveyed: None }
    }
}

/// It is brief, so what it fails to prove is left for a longer search.
fn survey(position: &Position, tables: &Tables, budget: &Budget) -> Vec<(Position, Outcome<Move>)> {
    let children = position.moves().into_iter().filter_map(|action| position.after(&[action]));
    let with_outcome = |child: Position| {
        let outcome = child.solve(tables, &budget.part(SURVEY_SHARE));
        outcome.is_proven().then_some((child, outcome))
    };
    children.take_while(|_| !budget.is_over()).filter_map(with_outcome).collect()
}
