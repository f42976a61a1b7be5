//! Finished games. They are kept apart from the games in progress and loaded when first needed.

use std::sync::Arc;

use puzzles::Position;
use serde::{Deserialize, Serialize};

use crate::Mode;
use crate::table::Table;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    pub(crate) id: u64,
    /// Games are numbered in the order in which they ended.
    pub(crate) number: u64,
    pub(crate) mode: Mode,
    pub(crate) day: u32,
    /// Otherwise it was abandoned.
    pub(crate) won: bool,
    pub(crate) moves: u32,
    pub(crate) ms: u64,
    pub(crate) par: Option<usize>,
    pub(crate) helped: bool,
    pub(crate) restarted: bool,
    pub(crate) seen: bool,
    /// The start and the log, kept for a game that set a sliding record.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) replay: Option<Box<(Position, String)>>,
}

/// What a game is ranked by. Lower is better, and `None` sets no record.
pub(crate) type Measure = fn(&Finished) -> Option<u64>;

impl Finished {
    pub(crate) fn by_moves(&self) -> Option<u64> {
        (self.won && !self.helped).then_some(self.moves.into())
    }

    pub(crate) fn by_time(&self) -> Option<u64> {
        self.by_moves().filter(|_| !self.restarted && !self.seen).map(|_| self.ms)
    }

    /// Microseconds for each tile moved.
    pub(crate) fn by_pace(&self) -> Option<u64> {
        self.by_time().filter(|&ms| ms > 0)?.saturating_mul(1000).checked_div(self.moves.into())
    }

    /// Par earns three. Two take at most a quarter more, and at least two moves of grace.
    pub(crate) fn stars(&self) -> Option<u8> {
        let (par, moves) = (self.par.filter(|_| self.won)?, self.moves as usize);
        Some(1 + u8::from(moves <= par.saturating_add((par / 4).max(2))) + u8::from(moves <= par))
    }
}

pub(crate) struct Ledger {
    games: Arc<Vec<Finished>>,
    load: Option<Box<dyn FnOnce() -> Vec<Finished> + Send>>,
}

impl Ledger {
    pub(crate) fn new(load: impl FnOnce() -> Vec<Finished> + Send + 'static) -> Self {
        Self { games: Arc::default(), load: Some(Box::new(load)) }
    }

    /// Oldest first.
    pub(crate) fn games(&mut self) -> &Arc<Vec<Finished>> {
        if let Some(load) = self.load.take() {
            let mut games = load();
            games.sort_by_key(|game| game.number);
            self.games = Arc::new(games);
        }
        &self.games
    }

    /// Returns whether there was such a game.
    pub(crate) fn forget(&mut self, id: u64) -> bool {
        let index = self.games().iter().position(|game| game.id == id);
        index.map(|index| Arc::make_mut(&mut self.games).remove(index)).is_some()
    }

    /// Records a game as it stands, once.
    pub(crate) fn add(&mut self, table: &Table, now: u64, day: u32) {
        let (about, game) = (&table.about, &table.game);
        if self.games().iter().any(|finished| finished.id == about.id && finished.won) {
            return;
        }
        // A crash can bring back a game that was recorded as abandoned.
        self.forget(about.id);
        let mut finished = Finished {
            id: about.id,
            number: self.games.last().map_or(1, |last| last.number.saturating_add(1)),
            mode: about.mode,
            day,
            won: game.is_won(),
            moves: game.moves(),
            ms: table.time(now),
            par: about.par.map(|par| par.moves),
            helped: game.is_helped(),
            restarted: game.was_restarted(),
            seen: about.seen,
            replay: None,
        };
        let beats = |measure: Measure| {
            let best = best(&self.games, about.mode, measure).and_then(measure);
            measure(&finished).is_some_and(|ours| best.is_none_or(|best| ours < best))
        };
        if matches!(about.mode, Mode::Scramble { .. })
            && [Finished::by_moves, Finished::by_time, Finished::by_pace].into_iter().any(beats)
        {
            finished.replay = Some(Box::new((game.start().clone(), game.log().to_owned())));
        }
        Arc::make_mut(&mut self.games).push(finished);
    }
}

/// The best game of a mode. Of equals, the first keeps the record.
pub(crate) fn best(games: &[Finished], mode: Mode, measure: Measure) -> Option<&Finished> {
    games.iter().filter(|game| game.mode == mode && measure(game).is_some()).min_by_key(|game| measure(game))
}
