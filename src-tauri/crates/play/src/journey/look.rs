use puzzles::Kind;
use serde::Serialize;
use ts_rs::TS;

use crate::chapters::{chapter_of, level_of, world_of};
use crate::kinds::{Mode, Picture};
use crate::library::Library;
use crate::rewards::World;
use crate::settings::Settings;

/// What the page draws just now, where a level has a say beside the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Look {
    pub world: World,
    pub picture: Picture,
}

/// Unless the player has chosen a world, it is that of the level on the board, or of the level reached.
pub(crate) fn look(library: &Library, on_board: Option<Mode>, settings: &Settings) -> Look {
    let reached = || {
        let journey = Mode::on_journey(library.games().last().map_or(Kind::ALL[0], |game| game.kind()), 1);
        library.progress().reached(journey).min(journey.traits().last_number)
    };
    let level = on_board.and_then(level_of).unwrap_or_else(reached);
    Look {
        world: settings.outfit.world.unwrap_or(world_of(chapter_of(level))),
        picture: on_board.and_then(Mode::picture).unwrap_or(settings.puzzles.picture()),
    }
}
