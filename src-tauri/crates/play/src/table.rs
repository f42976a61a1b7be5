use puzzles::search::Budget;
use puzzles::water::{self, Difficulty, Level, Par, Unmet, campaign};
use puzzles::{Invalid, Paint, Position, Random, slide};
use serde::{Deserialize, Serialize};

use crate::clock::Clock;
use crate::event::Event;
use crate::game::Game;
use crate::{Kind, Mode};

/// A game, with where it came from and its clock.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "SavedTable")]
pub struct Table {
    pub(crate) about: About,
    pub(crate) game: Game,
    pub(crate) clock: Clock,
    pub(crate) paints: Vec<Paint>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct About {
    /// Random, so that a result is recorded once even if a crash has the game won twice.
    pub id: u64,
    /// Higher for a game that was on the board more recently.
    pub opened: u64,
    pub mode: Mode,
    pub par: Option<Par>,
    pub difficulty: Option<Difficulty>,
    /// The player has solved this very puzzle before.
    pub seen: bool,
    /// The tubes in a row, for a puzzle that should look as it does elsewhere.
    pub columns: Option<u8>,
}

/// The saved form, which is checked by replaying it.
#[derive(Serialize, Deserialize)]
pub struct SavedTable {
    #[serde(flatten)]
    pub(crate) about: About,
    start: Position,
    log: String,
    played: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    paints: Vec<Paint>,
}

impl TryFrom<SavedTable> for Table {
    type Error = &'static str;

    fn try_from(SavedTable { about, start, log, played, paints }: SavedTable) -> Result<Self, Self::Error> {
        let game = Game::replay(start, &log, |_| {}).ok_or("the log breaks the rules")?;
        Ok(Self { about, clock: Clock::stopped_at(played.max(game.last_event_at())), game, paints })
    }
}

impl Table {
    pub(crate) fn deal(mode: Mode, seed: u64, budget: &Budget) -> Result<Self, Unmet> {
        let random = &mut Random::new(seed, 0);
        let level = |level: Level| (Position::Water(level.water), Some(level.par), Some(level.difficulty));
        let (start, par, difficulty) = match mode {
            Mode::Level { number } => level(campaign::level(number)),
            Mode::Mystery { number } => (level(campaign::mystery(number)).0, None, None),
            Mode::Daily { game: Kind::Water, day } => level(campaign::daily(day)),
            Mode::Daily { game: Kind::Slide, day } => (Position::Slide(slide::daily(day)), None, None),
            Mode::Custom { recipe } => level(water::generate(&recipe, random, budget)?),
            Mode::Own { .. } => return Err(Invalid::Empty.into()),
            Mode::Scramble { size } => (Position::Slide(slide::scramble(size, random)), None, None),
        };
        Ok(Self::new(About { id: seed, opened: 0, mode, par, difficulty, seen: false, columns: None }, start))
    }

    pub(crate) fn new(about: About, start: Position) -> Self {
        Self { about, game: Game::new(start), clock: Clock::default(), paints: Vec::new() }
    }

    /// The same puzzle from the start, as a game of its own.
    pub(crate) fn again(&self, id: u64) -> Self {
        Self {
            paints: self.paints.clone(),
            ..Self::new(About { id, seen: true, ..self.about }, self.game.start().clone())
        }
    }

    pub(crate) fn kind(&self) -> Kind {
        Kind::of(self.game.start())
    }

    pub(crate) fn hides_layers(&self) -> bool {
        self.about.mode.is_mystery() && !self.game.is_won()
    }

    pub(crate) fn apply(&mut self, event: Event, now: u64) -> bool {
        self.game.apply(event, self.clock.read(now))
    }

    pub(crate) fn time(&self, now: u64) -> u64 {
        self.game.time(self.clock.read(now))
    }

    pub(crate) fn saved(&self, now: u64) -> SavedTable {
        let (start, log) = (self.game.start().clone(), self.game.log().to_owned());
        SavedTable {
            about: self.about,
            start,
            log,
            played: self.clock.read(now),
            paints: self.paints.clone(),
        }
    }
}
