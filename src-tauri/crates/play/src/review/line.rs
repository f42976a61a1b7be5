use puzzles::search::{Budget, Outcome, Tables};
use puzzles::{Move, Position, Puzzle};
use serde::{Deserialize, Serialize};

use super::appraisal::Appraisal;
use super::judge::Judge;
use super::report::{Moment, Review, Waste};
use crate::game::{Event, Game, Quiz, Step};
use crate::kinds;

/// Exact distances are tried for on lines up to this long. Others are sampled.
const LONGEST_EXACT_LINE: usize = 1000;
const SAMPLES: usize = 16;
/// A sample uses all that it gets, and the early ones are the hardest: they get this many even shares.
const SAMPLE_SHARES: f64 = 1.5;

/// The moves of a finished game, to be measured off the main thread.
#[derive(Serialize, Deserialize)]
pub struct Line {
    game: u64,
    steps: Vec<Step>,
    spare: bool,
    /// Each move that the player chose unaided, in the line or not, with its position.
    choices: Vec<(Position, Move)>,
}

/// Those of one game, in the order in which they were made.
#[derive(Serialize, Deserialize)]
pub struct Mistakes {
    pub(crate) game: u64,
    pub(crate) quizzes: Vec<Quiz>,
}

impl Line {
    /// A spare changes what is shortest, so all of a line that took one is measured with it.
    pub(crate) fn new(game: &Game) -> Self {
        let line = game.history.line();
        let spare = line.iter().any(|step| step.has_spare);
        let mut steps: Vec<_> = line.iter().filter(|step| step.event != Event::AddSpare).cloned().collect();
        for step in steps.iter_mut().filter(|step| spare && !step.has_spare) {
            if let Some(with_spare) = step.position.with_spare() {
                step.position = with_spare;
            }
        }
        let mut choices = game.history.unaided_moves();
        choices.truncate(LONGEST_EXACT_LINE);
        Self { game: game.info.id, steps, spare, choices }
    }

    /// `None` where a mistake would say little of the player, or a search would slow a run of timed games.
    pub(crate) fn worth_appraising(game: &Game) -> Option<Self> {
        let is_led = game.info.quiz.is_some() || game.teaches().is_some();
        let is_fair = !is_led && !game.starts_hidden() && game.position().can_prove();
        let line = (is_fair && game.info.session.is_none()).then(|| Self::new(game))?;
        (!line.choices.is_empty()).then_some(line)
    }

    pub fn game(&self) -> u64 {
        self.game
    }

    pub fn review(&self, tables: &Tables, budget: &Budget) -> (Review, Mistakes) {
        let mut mistakes = Mistakes { game: self.game, quizzes: Vec::new() };
        if self.steps.len() > LONGEST_EXACT_LINE || !self.steps.iter().all(|step| step.position.can_prove()) {
            let moments = self.samples(tables, budget);
            return (Review { exact: false, moments, spare: self.spare, mistakes: 0 }, mistakes);
        }
        let judge = &mut Judge::new(tables, *budget);
        let mut moments: Vec<_> =
            self.steps.iter().map(|step| moment(step, judge.outcome(&step.position))).collect();
        for (moment, [step, next]) in moments.iter_mut().zip(self.steps.array_windows()) {
            moment.waste = next.event.into_move().and_then(|played| waste(judge, &step.position, played));
        }
        for (moment, [earlier, step]) in moments.iter_mut().skip(1).zip(self.steps.array_windows()) {
            let after_better =
                moment.waste.as_ref().and_then(|waste| step.position.after(&[waste.contrast.better]));
            moment.takes_back = after_better.as_ref() == Some(&earlier.position);
        }
        mistakes.quizzes = self.quizzes(judge);
        let exact = self.steps.iter().all(|step| judge.distance(&step.position).is_some());
        (Review { exact, moments, spare: self.spare, mistakes: mistakes.quizzes.len() }, mistakes)
    }

    /// It begins at the end, where proofs are quickest, and judges as many moves as there is time for.
    pub fn appraise(&self, tables: &Tables, budget: &Budget) -> Appraisal {
        let judge = &mut Judge::new(tables, *budget);
        let mut appraisal = Appraisal::default();
        for (position, played) in self.choices.iter().rev() {
            if judge.is_out_of_time() {
                break;
            }
            let Some(cost) = judge.cost(position, *played) else { continue };
            appraisal.judged += 1;
            appraisal.best += u32::from(cost == Some(0));
            if let Some(habit) =
                waste(judge, position, *played).and_then(|waste| waste.contrast.flaw?.habit())
            {
                *appraisal.habits.entry(habit).or_default() += 1;
            }
        }
        appraisal
    }

    /// One for each position in which the player went wrong, if all of its moves can be judged in time.
    fn quizzes(&self, judge: &mut Judge) -> Vec<Quiz> {
        let mut quizzes: Vec<Quiz> = Vec::new();
        for (index, (position, played)) in self.choices.iter().enumerate() {
            if judge.is_out_of_time() {
                break;
            }
            let is_new = quizzes.iter().all(|quiz| quiz.start != *position);
            if is_new && judge.cost(position, *played).is_some_and(|cost| cost != Some(0)) {
                let quiz =
                    judge.quiz(position).filter(|quiz| !is_best_taken_back(quiz, &self.choices[..index]));
                quizzes.extend(quiz.map(|quiz| Quiz { mistake: Some(*played), ..quiz }));
            }
        }
        quizzes
    }

    fn samples(&self, tables: &Tables, budget: &Budget) -> Vec<Moment> {
        let last = self.steps.len() - 1;
        let mut indices: Vec<_> = (0..=SAMPLES).map(|sample| last * sample / SAMPLES).collect();
        indices.dedup();
        let sample = |(done, &index): (usize, &usize)| {
            let share = SAMPLE_SHARES / (indices.len() - done + 1) as f64;
            let step = &self.steps[index];
            moment(step, &step.position.solve(tables, &budget.part(share)))
        };
        indices.iter().enumerate().map(sample).collect()
    }
}

/// Where going back is best, the mistake was the move before.
fn is_best_taken_back(quiz: &Quiz, earlier: &[(Position, Move)]) -> bool {
    let is_back = |next: Position| earlier.last().is_some_and(|(before, _)| *before == next);
    quiz.best_moves().into_iter().filter_map(|best| quiz.start.after(&[best])).any(is_back)
}

fn moment(step: &Step, outcome: &Outcome<Move>) -> Moment {
    Moment {
        board: kinds::board(&step.position, &[]),
        moves: step.moves,
        to_go: outcome.solution().map(|moves| moves.len() as u32),

        waste: None,
        takes_back: false,
    }
}

/// `None` unless the move is proven to be wasteful.
fn waste(judge: &mut Judge, position: &Position, played: Move) -> Option<Waste> {
    let cost = judge.cost(position, played).filter(|&cost| cost != Some(0))?;
    let mut best = vec![*judge.outcome(position).solution()?.first()?];
    if !judge.is_out_of_time() {
        best.extend(judge.quiz(position).iter().flat_map(Quiz::best_moves));
    }
    Some(Waste { contrast: kinds::contrast(position, &[], played, &best)?, cost })
}
