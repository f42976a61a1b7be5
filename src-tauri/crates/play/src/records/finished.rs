use puzzles::Position;
use serde::{Deserialize, Serialize};

use super::stars::grade;
use crate::game::{Game, Quiz, Round, RoundEnd};
use crate::kinds::Mode;
use crate::review::Appraisal;

/// The result of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    pub(crate) id: u64,
    /// Games are numbered in the order in which they ended.
    pub(crate) number: u64,
    pub(crate) mode: Mode,
    pub(crate) day: u32,
    /// Otherwise it was abandoned, or a round that was failed.
    pub(crate) won: bool,
    pub(crate) moves: u32,
    pub(crate) ms: u64,
    pub(crate) par: Option<usize>,
    pub(crate) helped: bool,
    pub(crate) restarted: bool,
    pub(crate) seen: bool,
    /// Which puzzle was won, so that a link to it finds this. Wins from before version 3 don't say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) puzzle: Option<u32>,
    /// The speed session that it counts for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) session: Option<u32>,
    /// The start and the log, kept for a daily, and for a timed game that set a record or counts for a session.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) replay: Option<Box<(Position, String)>>,
    /// The replay set no record, so it is kept only while the result is recent.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) replay_expires: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) round: Option<Round>,
    /// The puzzle's, in a round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rating: Option<u16>,
    /// The mistake that a round tried again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) quiz: Option<Box<Quiz>>,
    /// It is added a moment after the rest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) appraisal: Option<Appraisal>,
}

/// What a game is ranked by.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Measure {
    Moves,
    Time,
    /// Microseconds for each move.
    Pace,
}

impl Measure {
    pub(super) const ALL: [Self; 3] = [Self::Moves, Self::Time, Self::Pace];
}

impl Finished {
    pub(super) fn of(game: &Game, number: u64, now: u64, day: u32) -> Self {
        let round = game.info.round;
        Self {
            id: game.info.id,
            number,
            mode: game.info.mode,
            day,
            won: game.info.round_end.map_or(game.history.is_won(), |end| end == RoundEnd::Passed),
            moves: game.history.moves(),
            ms: game.time(now),
            par: game.info.par.map(|par| par.moves),
            helped: game.history.is_helped(),
            restarted: game.history.was_restarted(),
            seen: game.info.seen,
            puzzle: game.history.is_won().then(|| game.history.puzzle_key()),
            session: game.info.session,
            replay: None,
            replay_expires: false,
            round,
            rating: round.and(game.info.rating),
            quiz: round.and(game.info.quiz.clone()),
            appraisal: None,
        }
    }

    /// What a game that has been put aside comes to, if it is never taken up again.
    pub(crate) fn given_up(game: &Game) -> Self {
        let mut finished = Self::of(game, 0, 0, 0);
        finished.keep_replay(game);
        finished
    }

    /// The result that an open round would have.
    pub(crate) fn foreseen(game: &Game, won: bool, day: u32) -> Self {
        Self { won, ..Self::of(game, 0, 0, day) }
    }

    pub(super) fn keep_replay(&mut self, game: &Game) {
        self.replay = Some(Box::new((game.history.start().clone(), game.history.log().to_owned())));
    }

    pub(crate) fn without_replay(self) -> Self {
        Self { replay: None, replay_expires: false, ..self }
    }

    /// Whether it is that game's last word. A game that was abandoned may yet be won.
    pub(crate) fn decides(&self, game: &Game) -> bool {
        self.id == game.info.id && (self.won || self.round.is_some())
    }

    /// Playing a solved puzzle again is no attempt at a time, and nor is a win by the move that
    /// starts the clock.
    pub(crate) fn is_attempt(&self) -> bool {
        let took_no_time = self.won && self.ms == 0 && self.mode.traits().is_timed;
        !self.seen && !took_no_time
    }

    /// Lower is better, and `None` sets no record.
    pub(crate) fn score(&self, measure: Measure) -> Option<u64> {
        let is_unaided = self.won && !self.helped;
        let is_timed = is_unaided && !self.restarted && self.is_attempt();
        match measure {
            Measure::Moves if is_unaided => Some(self.moves.into()),
            Measure::Time if is_timed => Some(self.ms),
            Measure::Pace if is_timed => self.ms.saturating_mul(1000).checked_div(self.moves.into()),
            _ => None,
        }
    }

    pub(crate) fn stars(&self) -> Option<u8> {
        let par = self.par.filter(|_| self.won)?;
        Some(grade(self.moves, par).stars)
    }
}

pub(crate) fn moves_per_second(moves: u32, ms: u64) -> f64 {
    f64::from(moves) * 1000.0 / ms.max(1) as f64
}
