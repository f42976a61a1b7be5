//! A won game measured against the solver.

use puzzles::Move;
use puzzles::search::{Budget, Outcome, Tables, Verdict};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::{Event, Step};
use crate::kinds::{self, Board};

/// Exact distances are tried for on lines up to this long. Others are sampled.
const LONGEST_EXACT_LINE: usize = 1000;
const SAMPLES: usize = 16;
/// A proof mostly ends early and passes its time on, so each may have this share of what is left.
const PROOF_SHARE: f64 = 0.1;
/// A sample uses all that it gets, and the early ones are the hardest: they get this many even shares.
const SAMPLE_SHARES: f64 = 1.5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Review {
    /// Whether every distance is proven. Otherwise some are only the solver's solutions.
    pub exact: bool,
    pub moments: Vec<Moment>,
    /// Whether it is of the puzzle with the spare that the player added, as if from the start.
    pub spare: bool,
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
#[derive(Serialize, Deserialize)]
pub struct Line {
    steps: Vec<Step>,
    spare: bool,
}

impl Line {
    /// A spare changes what is shortest, so all of a line that took one is measured with it.
    pub(crate) fn new(line: &[Step]) -> Self {
        let spare = line.iter().any(|step| step.has_spare);
        let mut steps: Vec<_> = line.iter().filter(|step| step.event != Event::AddSpare).cloned().collect();
        for step in steps.iter_mut().filter(|step| spare && !step.has_spare) {
            if let Some(with_spare) = step.position.with_spare() {
                step.position = with_spare;
            }
        }
        Self { steps, spare }
    }

    pub fn review(&self, tables: &Tables, budget: &Budget) -> Review {
        if self.steps.len() <= LONGEST_EXACT_LINE && self.steps.iter().all(|step| step.position.can_prove()) {
            self.review_every_move(tables, budget)
        } else {
            self.review_samples(tables, budget)
        }
    }

    fn review_every_move(&self, tables: &Tables, budget: &Budget) -> Review {
        let solve = |step: &Step| step.position.solve(tables, &budget.part(PROOF_SHARE));
        let outcomes: Vec<_> = self.steps.iter().map(solve).collect();
        let mut moments: Vec<_> =
            self.steps.iter().zip(&outcomes).map(|(step, found)| moment(step, found)).collect();
        for (index, next) in self.steps[1..].iter().enumerate() {
            let moment = &mut moments[index];
            moment.played = next.event.into_move();
            moment.waste = waste(&outcomes[index], &outcomes[index + 1], next.moves - moment.moves);
        }
        Review { exact: outcomes.iter().all(is_proven), moments, spare: self.spare }
    }

    fn review_samples(&self, tables: &Tables, budget: &Budget) -> Review {
        let last = self.steps.len() - 1;
        let mut indices: Vec<_> = (0..=SAMPLES).map(|sample| last * sample / SAMPLES).collect();
        indices.dedup();
        let sample = |(done, &index): (usize, &usize)| {
            let share = SAMPLE_SHARES / (indices.len() - done + 1) as f64;
            let step = &self.steps[index];
            moment(step, &step.position.solve(tables, &budget.part(share)))
        };
        Review { exact: false, moments: indices.iter().enumerate().map(sample).collect(), spare: self.spare }
    }
}

fn moment(step: &Step, outcome: &Outcome<Move>) -> Moment {
    Moment {
        board: kinds::board(&step.position, &[]),
        moves: step.moves,
        to_go: outcome.solution().map(|moves| moves.len() as u32),
        played: None,
        waste: None,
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
