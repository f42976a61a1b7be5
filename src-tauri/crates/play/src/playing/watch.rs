//! What the coach watches for unasked: dead ends, the end of a round, and moves to point at.

use super::controls::Playing;
use crate::coach::{Question, Watch};
use crate::game::{Game, Round, RoundEnd};
use crate::kinds;
use crate::settings::Settings;

/// How many moves a newcomer's first game points at.
const POINTED_MOVES: u32 = 2;

impl Playing {
    /// The search that the coach is waiting for.
    pub(crate) fn question(&self, game: &Game, settings: &Settings) -> Option<Question> {
        let watch = if self.is_at_dead_end(game, settings) {
            Watch::DeadEnd
        } else if Self::is_warning(game, settings) || self.is_guarding(game) {
            Watch::Position
        } else {
            Watch::Nothing
        };
        self.coach.question(&game.history, watch, self.revision).filter(|_| !game.is_over())
    }

    /// Whether the settings have the coach speak after each move. In an open round, noticing is the player's job.
    pub(super) fn is_warning(game: &Game, settings: &Settings) -> bool {
        let is_asked = settings.early_warning || Self::is_watching_par(game, settings);
        is_asked && game.can_be_warned() && game.allowance().is_none()
    }

    /// Whether a dead end is told at once, whatever the settings: a pointer would vanish without a word, a streak
    /// has no way back, and a lesson or a lost round is there to be learned from.
    fn is_guarding(&self, game: &Game) -> bool {
        let is_coached = game.is_in_streak() || game.info.round_end.is_some() || game.info.quiz.is_some();
        self.is_pointing(game) || (is_coached && game.can_be_warned())
    }

    /// Whether the game is lost, and the player is to know.
    pub(super) fn is_at_dead_end(&self, game: &Game, settings: &Settings) -> bool {
        let is_warned = Self::is_warning(game, settings) && game.history.moves() > 0;
        let is_told = is_warned || self.is_guarding(game) || self.coach.help().is_some();
        (is_told && self.coach.findings.is_lost(game.position()))
            || kinds::looks_stuck(game.position(), game.hidden())
    }

    /// How an open round has ended, if it has.
    pub(crate) fn round_end(&self, game: &Game, settings: &Settings) -> Option<RoundEnd> {
        let round = game.open_round()?;
        let history = &game.history;
        let is_helped = history.is_helped() && !matches!(round, Round::Introduction { .. });
        let moves_needed = history.spent() as usize + usize::from(!history.is_won());
        if is_helped {
            Some(RoundEnd::Helped)
        } else if self.wrong_try.is_some() {
            Some(RoundEnd::WrongMove)
        } else if game.allowance().is_some_and(|allowance| moves_needed > allowance) {
            Some(RoundEnd::OutOfMoves)
        } else if game.is_over() {
            Some(RoundEnd::Passed)
        } else {
            (game.allowance().is_some() && self.is_at_dead_end(game, settings)).then_some(RoundEnd::DeadEnd)
        }
    }

    pub(super) fn is_pointing(&self, game: &Game) -> bool {
        let is_first_steps = game.info.mode.traits().is_tutorial && game.history.moves() < POINTED_MOVES;
        let is_wanted = self.is_newcomer && !self.coach.is_teaching();
        is_wanted && !game.history.is_won() && (is_first_steps || game.teaches().is_some())
    }

    /// It is help, so it stays out of a round.
    pub(super) fn is_watching_par(game: &Game, settings: &Settings) -> bool {
        settings.par_watch && game.can_be_warned() && game.info.par.is_some() && game.open_round().is_none()
    }
}
