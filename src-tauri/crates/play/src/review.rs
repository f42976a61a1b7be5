//! A won game measured against the solver.

use puzzles::Move;
use puzzles::search::{Budget, Outcome, Verdict};
use puzzles::slide::Tables;
use serde::Serialize;
use ts_rs::TS;

use crate::event::Event;
use crate::game::Step;
use crate::view::Board;

/// Exact distances are tried for on lines and boards up to these sizes. Others are sampled.
const LONGEST_EXACT_LINE: usize = 1000;
const LARGEST_EXACT_BOARD: usize = 16;
const SAMPLES: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Review {
    /// Whether every distance is proven. Otherwise some are only the solver's solutions.
    pub exact: bool,
    pub moments: Vec<Moment>,
}

/// A position of the player's line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Moment {
    pub board: Board,
    /// The moves made to get here.
    pub moves: u32,
    /// `None` where the solver found no solution.
    pub to_go: Option<u32>,
    pub played: Option<Move>,
    /// Set where the move played is proven to be wasteful.
    pub waste: Option<Waste>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Waste {
    pub better: Move,
    /// How many moves it added. `None` if it left no solution.
    pub cost: Option<u32>,
}

/// The line of a won game, to be reviewed off the main thread.
pub struct Line(pub(crate) Vec<Step>);

impl Line {
    pub fn review(&self, tables: &Tables, budget: &Budget) -> Review {
        let is_small = |step: &Step| {
            step.position.slide().is_none_or(|slide| slide.size().cells() <= LARGEST_EXACT_BOARD)
        };
        let whole = self.0.len() <= LONGEST_EXACT_LINE && self.0.iter().all(is_small);
        let last = self.0.len() - 1;
        let mut indices: Vec<_> = if whole {
            (0..=last).collect()
        } else {
            (0..=SAMPLES).map(|sample| last * sample / SAMPLES).collect()
        };
        indices.dedup();
        let solve = |(done, &index): (usize, &usize)| {
            // A proof mostly ends early and passes its time on. A sample uses all that it gets.
            let share = if whole { 0.1 } else { 1.5 / (indices.len() - done + 1) as f64 };
            self.0[index].position.solve(tables, &budget.part(share))
        };
        let outcomes: Vec<_> = indices.iter().enumerate().map(solve).collect();
        let moment = |(at, &index): (usize, &usize)| {
            let (step, next) = (&self.0[index], self.0.get(index + 1).filter(|_| whole));
            let played =
                next.and_then(|next| if let Event::Move(action) = next.event { Some(action) } else { None });
            Moment {
                board: Board::new(&step.position, |_| 0),
                moves: step.moves,
                to_go: outcomes[at].solution().map(|moves| moves.len() as u32),
                played,
                waste: played
                    .and(next)
                    .and_then(|next| waste(&outcomes[at], &outcomes[at + 1], next.moves - step.moves)),
            }
        };
        Review {
            exact: whole && outcomes.iter().all(is_proven),
            moments: indices.iter().enumerate().map(moment).collect(),
        }
    }
}

fn is_proven(outcome: &Outcome<Move>) -> bool {
    outcome.is_optimal() || outcome.verdict == Verdict::Unsolvable
}

fn waste(before: &Outcome<Move>, after: &Outcome<Move>, moved: u32) -> Option<Waste> {
    let best = before.solution().filter(|_| is_proven(before) && is_proven(after))?;
    let cost = after.solution().map(|rest| (rest.len() as u32 + moved).saturating_sub(best.len() as u32));
    (cost != Some(0)).then_some(Waste { better: *best.first()?, cost })
}
