use serde::{Deserialize, Serialize};

use super::envelope::{Entries, seal};
use crate::editor::{Editor, Entry, UndoStep};
use crate::follow::{Following, KeptSolutions};
use crate::game::{Game, SavedGame};
use crate::library::{Achievements, Library, Progress};
use crate::records::{Finished, ResultLog};
use crate::settings::Settings;
use crate::speed::Speed;

/// A record of `save.json` or `editor.json`. A game is read as a `Game` and written as a `SavedGame`.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Record<G = Box<Game>> {
    Settings(SavedSettings),
    Progress(Progress),
    Game(G),
    /// A game that can still be taken back.
    Replaced(G),
    Editor(Entry),
    EditorUndo(UndoStep),
    Following(Following),
    /// A solution that was left partway for another.
    SetAside(Following),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SavedSettings {
    #[serde(flatten)]
    pub(crate) settings: Settings,
    #[serde(flatten)]
    pub(crate) speed: Speed,
}

/// The parts of a session that are saved.
pub(crate) struct Loaded {
    pub settings: Settings,
    pub speed: Speed,
    pub library: Library,
    pub editor: Editor,
}

/// The records that a player with no save begins with.
pub fn first_records() -> Vec<Record> {
    let settings = SavedSettings { settings: Settings::of_newcomer(), speed: Speed::default() };
    vec![Record::Settings(settings), Record::Progress(Progress::of_newcomer())]
}

type Written<'a> = (String, Record<&'a SavedGame>);

/// Sorts records out into the parts of a session. Of two entries for the editor, the later counts.
pub(crate) fn assemble(
    records: impl IntoIterator<Item = Record>,
    finished: impl FnOnce() -> Vec<Finished> + Send + 'static,
) -> Loaded {
    let mut saved_settings = SavedSettings::default();
    let mut progress = Progress::default();
    let mut games = Vec::new();
    let mut replaced = Vec::new();
    let mut entry = None;
    let mut undo_steps = Vec::new();
    let mut following = None;
    let mut set_aside = Vec::new();
    for record in records {
        match record {
            Record::Settings(saved) => saved_settings = saved,
            Record::Progress(saved) => progress = saved,
            Record::Game(game) => games.push(*game),
            Record::Replaced(game) => replaced.push(*game),
            Record::Editor(saved) => entry = Some(saved),
            Record::EditorUndo(step) => undo_steps.push(step),
            Record::Following(saved) => following = Some(saved),
            Record::SetAside(saved) => set_aside.push(saved),
        }
    }
    let SavedSettings { mut settings, speed } = saved_settings;
    // Before version 3, the only Chinese had this tag.
    if settings.language == "zh" {
        settings.language = "zh-Hans".into();
    }
    Loaded {
        settings: settings.within_limits(),
        speed,
        library: Library::new(games, replaced, Achievements::new(progress, finished)),
        editor: Editor::new(entry, undo_steps, KeptSolutions::new(following, set_aside)),
    }
}

/// What a session needs written.
pub struct Unsaved {
    settings: SavedSettings,
    progress: Progress,
    games: Vec<SavedGame>,
    replaced: Vec<SavedGame>,
    editor: Editor,
    pub(crate) editor_changed: bool,
    pub(crate) results: Option<ResultLog>,
}

impl Unsaved {
    /// Everything but the results.
    pub(crate) fn new(settings: SavedSettings, library: &Library, editor: &Editor, now: u64) -> Self {
        let saved = |games: &[Game]| games.iter().map(|game| game.saved(now)).collect();
        Self {
            settings,
            progress: library.progress().clone(),
            games: saved(library.games()),
            replaced: saved(library.replaced()),
            editor: editor.clone(),
            editor_changed: false,
            results: None,
        }
    }

    /// The contents of `save.json`.
    pub fn games_file(&self) -> Entries {
        seal(self.game_records())
    }

    /// The contents of `editor.json`, if they have changed.
    pub fn editor_file(&self) -> Option<Entries> {
        self.editor_changed.then(|| seal(self.editor_records()))
    }

    /// Every result, if they have changed.
    pub fn results(&self) -> Option<&ResultLog> {
        self.results.as_ref()
    }

    pub(super) fn records(&self) -> impl Iterator<Item = Written<'_>> {
        self.game_records().chain(self.editor_records())
    }

    fn game_records(&self) -> impl Iterator<Item = Written<'_>> {
        let games = self.games.iter().map(|game| (game_key(game.info.id), Record::Game(game)));
        let replaced = self.replaced.iter().map(|game| (game_key(game.info.id), Record::Replaced(game)));
        let settings = ("settings".to_owned(), Record::Settings(self.settings.clone()));
        let progress = ("progress".to_owned(), Record::Progress(self.progress.clone()));
        games.chain(replaced).chain([settings, progress])
    }

    fn editor_records(&self) -> impl Iterator<Item = Written<'_>> {
        let step =
            |step: &UndoStep| (format!("editor-undo-{}", step.number), Record::EditorUndo(step.clone()));
        let entry = ("editor".to_owned(), Record::Editor(self.editor.entry().clone()));
        let following = self.editor.following().cloned().map(Record::Following);
        let following = following.map(|record| ("following".to_owned(), record));
        // Records are read back in the order of their keys.
        let aside = |(place, kept): (usize, &Following)| {
            (format!("set-aside-{place:02}"), Record::SetAside(kept.clone()))
        };
        let set_aside = self.editor.solutions_set_aside().enumerate().map(aside);
        self.editor.undo_steps().map(step).chain([entry]).chain(following).chain(set_aside)
    }
}

/// The contents of a file with some pages of the results.
pub fn results_file(log: &ResultLog, pages: impl IntoIterator<Item = u64>) -> Entries {
    let games = pages.into_iter().flat_map(|page| log.page(page));
    seal(games.map(|game| (game_key(game.id), game)))
}

pub(super) fn game_key(id: u64) -> String {
    format!("game-{id:x}")
}
