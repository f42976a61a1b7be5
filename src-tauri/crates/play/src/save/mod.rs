//! The save format, which `docs/saves.md` describes.

mod envelope;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::editor::Entry;
use crate::progress::Progress;
use crate::table::{SavedTable, Table};
use crate::{Finished, Settings};
pub(crate) use envelope::seal;
pub use envelope::{Entries, Opened, Soundness};

/// A record of `save.json`. A game is read as a `Table` and written as a `SavedTable`.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Record<Game = Box<Table>> {
    Settings(Settings),
    Progress(Progress),
    Game(Game),
    Editor(Entry),
}

/// What a session needs written.
pub struct Unsaved {
    pub(crate) settings: Settings,
    pub(crate) progress: Progress,
    pub(crate) entry: Entry,
    pub(crate) games: Vec<SavedTable>,
    pub(crate) finished: Option<Arc<Vec<Finished>>>,
}

impl Unsaved {
    /// The contents of `save.json`.
    pub fn save(&self) -> Entries {
        seal(self.records())
    }

    pub(crate) fn records(&self) -> impl Iterator<Item = (String, Record<&SavedTable>)> {
        let games = self.games.iter().map(|game| (game_key(game.about.id), Record::Game(game)));
        let settings = ("settings".to_owned(), Record::Settings(self.settings.clone()));
        let progress = ("progress".to_owned(), Record::Progress(self.progress.clone()));
        let editor = (self.entry != Entry::default())
            .then(|| ("editor".to_owned(), Record::Editor(self.entry.clone())));
        games.chain([settings, progress]).chain(editor)
    }

    /// The contents of `finished.json`, if they have changed.
    pub fn finished(&self) -> Option<Entries> {
        Some(seal(self.finished.as_ref()?.iter().map(|game| (game_key(game.id), game))))
    }
}

pub(crate) fn game_key(id: u64) -> String {
    format!("game-{id:x}")
}
