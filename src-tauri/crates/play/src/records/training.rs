//! What follows from one puzzle's rounds: the rating, the streak, the rules met and the mistakes to try again.

use puzzles::rating::Skill;

use super::finished::Finished;
use crate::contract::{CommonMode, Source};
use crate::game::{Quiz, Round};
use crate::kinds::{Mode, Tag};

/// So many puzzles place a player. A rating from no more than these is provisional.
pub(crate) const PLACEMENT_ROUNDS: u32 = 5;
/// By then the answer is forgotten, and only the idea can find it.
const DAYS_UNTIL_RETRY: u32 = 3;

#[derive(Clone, Default)]
pub(crate) struct Training {
    skill: Skill,
    pub rated_rounds: u32,
    /// The last rated round, and the rating before it.
    last_rated: Option<(u64, u16)>,
    /// The rating after the last round of a placement.
    pub placed_at: Option<u16>,
    /// The puzzles won in the streak that is under way.
    pub streak: u32,
    pub best_streak: u32,
    /// The rules that the player has been shown, or has won with.
    pub known: Vec<Tag>,
    pub rated_since_introduction: u32,
    /// The last round of Quick play.
    pub last_quick: Option<Round>,
    /// The lessons that have been won.
    pub lessons: Vec<Mode>,
    /// Each with the day on which it was last missed, the earliest first.
    missed: Vec<(u32, Quiz)>,
}

impl Training {
    pub(crate) fn add(&mut self, game: &Finished) {
        if let Some(round) = game.round {
            self.add_round(round, game);
        } else if game.won {
            game.mode.tags().into_iter().for_each(|tag| self.meet(tag));
            if game.mode.source() == Source::Lesson && !self.lessons.contains(&game.mode) {
                self.lessons.push(game.mode);
            }
        }
    }

    fn add_round(&mut self, round: Round, game: &Finished) {
        if matches!(game.mode, Mode::Common(CommonMode::Quick { .. })) {
            self.last_quick = Some(round);
        }
        match round {
            Round::Rated => {
                self.rate(game);
                self.rated_since_introduction += 1;
            }
            Round::Placement { number } => {
                self.rate(game);
                if number == PLACEMENT_ROUNDS {
                    self.placed_at = self.placed_at.max(Some(self.rating()));
                }
            }
            // A merge may mix two streaks, so each round has its own number.
            Round::Streak { number } => {
                self.streak = if game.won { number } else { 0 };
                self.best_streak = self.best_streak.max(self.streak);
            }
            Round::Introduction { tag } => {
                self.meet(tag);
                self.rated_since_introduction = 0;
            }
            Round::Retry => self.note_retry(game),
        }
    }

    fn rate(&mut self, game: &Finished) {
        let Some(puzzle) = game.rating else { return };
        self.last_rated = Some((game.id, self.rating()));
        self.skill.record(puzzle, game.won);
        self.rated_rounds += 1;
    }

    fn meet(&mut self, tag: Tag) {
        if !self.known.contains(&tag) {
            self.known.push(tag);
        }
    }

    fn note_retry(&mut self, game: &Finished) {
        let Some(quiz) = game.quiz.as_deref() else { return };
        self.missed.retain(|(_, missed)| missed.start != quiz.start);
        if !game.won {
            self.missed.push((game.day, quiz.clone()));
        }
    }

    pub(crate) fn rating(&self) -> u16 {
        self.skill.rating()
    }

    /// With its change, unless it is provisional. `None` unless that game was the last to be rated.
    pub(crate) fn rating_after(&self, id: u64) -> Option<(u16, Option<i32>)> {
        let (_, before) = self.last_rated.filter(|&(last, _)| last == id)?;
        let change = i32::from(self.rating()) - i32::from(before);
        Some((self.rating(), (self.rated_rounds > PLACEMENT_ROUNDS).then_some(change)))
    }

    /// The mistake that has waited longest, if it has waited long enough.
    pub(crate) fn due_mistake(&self, today: u32) -> Option<&Quiz> {
        let is_due = |(day, _): &&(u32, Quiz)| day.saturating_add(DAYS_UNTIL_RETRY) <= today;
        self.missed.iter().find(is_due).map(|(_, quiz)| quiz)
    }

    pub(crate) fn missed_count(&self) -> usize {
        self.missed.len()
    }
}
