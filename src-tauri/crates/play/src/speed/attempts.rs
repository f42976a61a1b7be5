//! The attempts at a timed mode, and what they come to.

use serde::Serialize;
use ts_rs::TS;

use super::averages::{Average, averages, mean};
use crate::kinds::Mode;
use crate::records::{Finished, Measure, moves_per_second};

/// One line of a session.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Attempt {
    pub id: String,
    /// From 1.
    pub number: usize,
    pub ms: u64,
    pub moves: u32,
    pub moves_per_second: f64,
    /// Why it sets no time, and counts as the worst.
    pub fault: Option<AttemptFault>,
    pub is_best: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum AttemptFault {
    Abandoned,
    Helped,
    Restarted,
}

/// Oldest first. Asking for help or restarting gives an attempt up, or either would dodge a bad time.
pub(super) struct Attempts<'a> {
    games: Vec<&'a Finished>,
    times: Vec<Option<u64>>,
    best: Option<u64>,
}

impl<'a> Attempts<'a> {
    pub(super) fn new(games: impl Iterator<Item = &'a Finished>, mode: Mode) -> Self {
        let games: Vec<_> = games.filter(|game| game.mode == mode && game.is_attempt()).collect();
        let times: Vec<_> = games.iter().map(|game| game.score(Measure::Time)).collect();
        let best = times.iter().flatten().copied().min();
        Self { games, times, best }
    }

    pub(super) fn count(&self) -> usize {
        self.games.len()
    }

    /// `None` for one that set no time.
    pub(super) fn times(&self) -> &[Option<u64>] {
        &self.times
    }

    /// Those that set a time, the latest first.
    pub(super) fn solved(&self) -> impl Iterator<Item = &'a Finished> {
        self.games.iter().rev().copied().filter(|game| fault(game).is_none())
    }

    /// Of those that set a time.
    pub(super) fn mean(&self) -> Option<u64> {
        mean(self.times.iter().flatten().copied())
    }

    /// A single time comes first, as an average of 1.
    pub(super) fn averages(&self) -> Vec<Average> {
        let latest = self.times.last();
        let single =
            Average { of: 1, full: latest.is_some(), current: latest.copied().flatten(), best: self.best };
        std::iter::once(single).chain(averages(&self.times)).collect()
    }

    /// The latest first.
    pub(super) fn lines(&self) -> impl Iterator<Item = Attempt> {
        self.games.iter().enumerate().rev().map(|(index, game)| self.line(index, game))
    }

    pub(super) fn find(&self, id: u64) -> Option<(Attempt, &'a Finished)> {
        let index = self.games.iter().position(|game| game.id == id)?;
        Some((self.line(index, self.games[index]), self.games[index]))
    }

    fn line(&self, index: usize, game: &Finished) -> Attempt {
        Attempt {
            id: game.id.to_string(),
            number: index + 1,
            ms: game.ms,
            moves: game.moves,
            // The first move starts the clock, so an attempt of one move may have no time to divide by.
            moves_per_second: if game.ms == 0 { 0.0 } else { moves_per_second(game.moves, game.ms) },
            fault: fault(game),
            is_best: self.best.is_some() && self.times[index] == self.best,
        }
    }
}

fn fault(game: &Finished) -> Option<AttemptFault> {
    match game.score(Measure::Time) {
        Some(_) => None,
        None if !game.won => Some(AttemptFault::Abandoned),
        None if game.helped => Some(AttemptFault::Helped),
        None => Some(AttemptFault::Restarted),
    }
}
