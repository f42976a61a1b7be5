//! The slow part of beginning a game. It needs no session, so it can run while play goes on.

use puzzles::search::{Budget, Tables};
use puzzles::{Move, Par, Random};

use crate::contract::{CommonMode, Deal};
use crate::editor::Entry;
use crate::game::{Event, Game};
use crate::kinds::{self, Mode};
use crate::refusal::Refusal;

/// The share of the budget for the search that gives an entered puzzle its par.
const PAR_SHARE: f64 = 0.7;

/// A game that is yet to be made.
pub struct PendingDeal(Order);

enum Order {
    Mode { mode: Mode, seen: bool },
    Entry { entry: Box<Entry>, made: Vec<Move>, solve: bool },
}

/// A game that is ready for the board.
pub struct NewGame {
    pub(crate) game: Game,
    /// A solution from the start, if one is known, and whether it is proven shortest.
    pub(crate) solution: Vec<Move>,
    pub(crate) proven: bool,
    /// Whether it opens with Solve.
    pub(crate) solve: bool,
}

impl PendingDeal {
    pub(super) fn of_mode(mode: Mode, seen: bool) -> Self {
        Self(Order::Mode { mode, seen })
    }

    pub(super) fn of_entry(entry: Entry, made: Vec<Move>, solve: bool) -> Self {
        Self(Order::Entry { entry: Box::new(entry), made, solve })
    }

    pub fn deal(self, seed: u64, budget: &Budget) -> Result<NewGame, Refusal> {
        match self.0 {
            Order::Mode { mode, seen } => {
                let mut game = Game::new(seed, mode, mode.deal(&mut Random::new(seed, 0), budget)?);
                game.info.seen = seen;
                Ok(game.into())
            }
            Order::Entry { entry, made, solve } => {
                let mut new = from_entry(*entry, seed, budget)?;
                for action in made {
                    new.game.apply(Event::Move(action), 0);
                }
                Ok(NewGame { solve, ..new })
            }
        }
    }
}

impl From<Game> for NewGame {
    fn from(game: Game) -> Self {
        Self { game, solution: Vec::new(), proven: false, solve: false }
    }
}

fn from_entry(entry: Entry, id: u64, budget: &Budget) -> Result<NewGame, Refusal> {
    let start = entry.playable()?;
    let kind = start.kind();
    let outcome = kinds::features(kind).par.then(|| start.solve(&Tables::default(), &budget.part(PAR_SHARE)));
    let found = outcome.as_ref().and_then(|outcome| outcome.solution());
    let is_proven = outcome.as_ref().is_some_and(|outcome| outcome.is_optimal());
    let par = found.map(|moves| Par { moves: moves.len(), proven: is_proven });
    let difficulty = par.and_then(|par| kinds::difficulty(&start, par.moves));

    let mut game =
        Game::new(id, Mode::Common(CommonMode::Own { game: kind }), Deal { start, par, difficulty });
    game.info.columns = entry.draft.columns();
    game.info.paints = entry.draft.paints().to_vec();
    game.info.pictured = entry.picture.is_some();
    // The player may have studied it for as long as they liked.
    game.info.seen = true;

    let found = found.unwrap_or_default();
    let solution = if entry.solution.is_empty() { found.to_vec() } else { entry.solution };
    Ok(NewGame { game, proven: is_proven && solution.len() == found.len(), solution, solve: false })
}
