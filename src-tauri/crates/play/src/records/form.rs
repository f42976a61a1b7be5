//! How well the player plays one puzzle, and what to work on.

use std::collections::BTreeMap;

use puzzles::Kind;
use puzzles::rating::Skill;
use serde::Serialize;
use ts_rs::TS;

use super::results::Results;
use super::training::PLACEMENT_ROUNDS;
use crate::game::Round;
use crate::kinds::{self, Habit, Mode};
use crate::review::Appraisal;

/// So many games show how the player plays now.
const RECENT_GAMES: usize = 20;
/// A hint of a habit is looked for no further back, since each new game asks for it.
const RESULTS_SEARCHED: usize = 2000;
/// The coach brings a lesson up unasked once a mistake has been made so often.
const HABITUAL: u32 = 3;
const MOST_POINTS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Form {
    /// After rated rounds that are spread evenly. The last is the rating now.
    pub ratings: Vec<RatingPoint>,
    /// In the recent games, and in as many before those.
    pub best_percent: Option<u32>,
    pub earlier_best_percent: Option<u32>,
    /// The commonest mistake of the recent games, and how often it was made.
    pub habit: Option<(Habit, u32)>,
    pub best_streak: u32,
    /// The mistakes that Quick play will bring back.
    pub missed: usize,
    pub lessons: Vec<LessonOffer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct RatingPoint {
    /// Counted from 1.
    pub round: usize,
    pub day: u32,
    pub rating: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct LessonOffer {
    pub mode: Mode,
    pub is_done: bool,
    /// It cures the commonest mistake.
    pub is_suggested: bool,
}

impl Form {
    pub(crate) fn new(results: &Results, kind: Kind) -> Self {
        let training = results.training(kind);
        let appraisals = latest_appraisals(results, kind);
        let mut runs = appraisals.chunks(RECENT_GAMES);
        let recent = runs.next().unwrap_or_default();
        let habit = commonest(recent);
        let offer = |mode| LessonOffer {
            mode,
            is_done: training.lessons.contains(&mode),
            is_suggested: habit.and_then(|(habit, _)| habit.lesson()) == Some(mode),
        };
        Self {
            ratings: ratings(results, kind),
            best_percent: best_percent(recent),
            earlier_best_percent: runs.next().and_then(best_percent),
            habit,
            best_streak: training.best_streak,
            missed: training.missed_count(),
            lessons: kinds::lessons(kind).into_iter().map(offer).collect(),
        }
    }
}

/// The lesson for the commonest mistake, if that is a habit, was made in the last game, and has not had its lesson.
pub(crate) fn lesson_to_suggest(results: &Results, kind: Kind) -> Option<Mode> {
    let mut recent = latest_appraisals(results, kind);
    recent.truncate(RECENT_GAMES);
    let (habit, count) = commonest(&recent)?;
    let is_pressing = count >= HABITUAL && recent.first()?.habits.contains_key(&habit);
    habit.lesson().filter(|lesson| is_pressing && !results.training(kind).lessons.contains(lesson))
}

/// The latest first.
fn latest_appraisals(results: &Results, kind: Kind) -> Vec<&Appraisal> {
    let games = results.log().games().rev().take(RESULTS_SEARCHED).filter(|game| game.mode.kind() == kind);
    games.filter_map(|game| game.appraisal.as_ref()).take(2 * RECENT_GAMES).collect()
}

fn best_percent(appraisals: &[&Appraisal]) -> Option<u32> {
    let total =
        |count: fn(&Appraisal) -> u32| appraisals.iter().map(|&one| u64::from(count(one))).sum::<u64>();
    (100 * total(|one| one.best)).checked_div(total(|one| one.judged))?.try_into().ok()
}

fn commonest(appraisals: &[&Appraisal]) -> Option<(Habit, u32)> {
    let mut counts = BTreeMap::<Habit, u32>::new();
    for (&habit, &count) in appraisals.iter().flat_map(|appraisal| &appraisal.habits) {
        let total = counts.entry(habit).or_default();
        *total = total.saturating_add(count);
    }
    // Of equals, the one that is taught first.
    counts.into_iter().rev().max_by_key(|&(_, count)| count)
}

fn ratings(results: &Results, kind: Kind) -> Vec<RatingPoint> {
    let games = results.log().games().filter(|game| game.mode.kind() == kind);
    let rated = games.filter(|game| game.round.is_some_and(Round::is_rated));
    let mut skill = Skill::default();
    let mut points = Vec::new();
    for (game, puzzle) in rated.filter_map(|game| Some((game, game.rating?))) {
        skill.record(puzzle, game.won);
        points.push(RatingPoint { round: points.len() + 1, day: game.day, rating: skill.rating() });
    }
    // The first leaps would dwarf all that follows.
    let provisional = PLACEMENT_ROUNDS as usize;
    if points.len() > provisional {
        points.drain(..provisional - 1);
    }
    let gap = points.len().div_ceil(MOST_POINTS).max(1);
    points.into_iter().rev().step_by(gap).rev().collect()
}
