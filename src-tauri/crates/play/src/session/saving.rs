//! A session on its way to and from the save and an export.

use std::convert::identity;
use std::io::Read;

use puzzles::Kind;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::state::{Changes, Screen, Session};
use crate::file_cause::FileCause;
use crate::game::ClockReading;
use crate::kinds::Bookmarks;
use crate::notices::{Notice, Notices};
use crate::records::{Finished, LogEnd, ResultLog};
use crate::refusal::Refusal;
use crate::save::{self, Attachments, Export, Loaded, Record, SavedSettings, Snapshot, Unsaved};

/// Enough of some progress for its owner to know it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Summary {
    #[serde(flatten)]
    pub bookmarks: Bookmarks,
    pub stars: u32,
    pub dailies: usize,
    pub finished: usize,
    pub in_progress: usize,
    /// Whether the editor holds a puzzle.
    pub editor: bool,
}

/// What a whole export holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Survey {
    pub summary: Summary,
    pub results: LogEnd,
}

impl Session {
    /// Starts on the home screen. `finished` is called once, when finished games are first needed.
    pub fn load(
        records: impl IntoIterator<Item = Record>,
        finished: impl FnOnce() -> Vec<Finished> + Send + 'static,
    ) -> Self {
        let Loaded { settings, speed, library, editor } = save::assemble(records, finished);
        // The editor's file may be damaged, or not exist yet: version 1 had its entry in the other.
        let changes = Changes { editor_unsaved: true, ..Changes::default() };
        Self {
            settings,
            speed,
            library,
            editor,
            screen: Screen::Home,
            notices: Notices::default(),
            changes,
            to_appraise: None,
        }
    }

    /// Call after `load` with what may be newer than the save: the latest results, and the clock.
    pub fn catch_up(&mut self, results: &[Finished], clock: Option<ClockReading>) {
        self.go_to(Screen::Home, 0);
        self.library.catch_up(results);
        clock.inspect(|&reading| self.library.restore_clock(reading));
    }

    /// Reads the results now, and returns them. Their stars are counted, and any win that the
    /// progress lacked.
    pub fn load_results(&mut self) -> ResultLog {
        let was_read = self.library.achievements.has_read_results();
        let log = self.library.achievements.results().log().clone();
        self.changes.serial += u64::from(!was_read && log.games().next().is_some());
        let count = self.library.achievements.take_missing_count();
        if count > 0 {
            self.notify(Notice::ResultsMissing { count });
        }
        log
    }

    /// Tells the player of what was found in the files. They are then written, to put them in order.
    pub fn notify(&mut self, notice: Notice) {
        self.changes.serial += u64::from(self.notices.add(notice));
        self.changes.unsaved = true;
    }

    /// Call when a write stalls, and again when it gets going.
    pub fn report_stall(&mut self, is_stalled: bool) {
        self.notices.report_stall(is_stalled);
        self.changes.serial += 1;
    }

    /// `None` unless a game's clock is running.
    pub fn clock_reading(&self, now: u64) -> Option<ClockReading> {
        self.board()?.1.clock_reading(now)
    }

    /// A copy of what has changed since the last call. Taking it is quick, and making its files is not.
    pub fn take_unsaved(&mut self, now: u64) -> Option<Unsaved> {
        if !std::mem::take(&mut self.changes.unsaved) && self.clock_reading(now).is_none() {
            return None;
        }
        let results = self.library.achievements.take_unsaved();
        let mut unsaved = self.copy_without_results(now);
        unsaved.results = results;
        unsaved.editor_changed = std::mem::take(&mut self.changes.editor_unsaved);
        Some(unsaved)
    }

    /// Reports how writing went. After a failure the same things are unsaved again.
    /// Returns whether a notice has come or gone.
    pub fn saved(&mut self, unsaved: &Unsaved, failure: Option<FileCause>) -> bool {
        if failure.is_some() {
            self.changes.unsaved = true;
            self.changes.editor_unsaved |= unsaved.editor_changed;
            if unsaved.results.is_some() {
                self.library.achievements.mark_unsaved();
            }
        }
        let has_news = self.notices.report_write(failure);
        self.changes.serial += u64::from(has_news);
        has_news
    }

    /// All of the session, to export.
    pub fn snapshot(&mut self, now: u64) -> Snapshot {
        let results = self.load_results();
        let record_holders = self.library.achievements.results().record_holders();
        Snapshot { saved: self.copy_without_results(now), results, record_holders }
    }

    fn copy_without_results(&self, now: u64) -> Unsaved {
        let settings = SavedSettings { settings: self.settings.clone(), speed: self.speed };
        Unsaved::new(settings, &self.library, &self.editor, now)
    }

    /// Takes an export whole or not at all.
    pub fn import(file: impl Read) -> Result<(Self, Attachments), Refusal> {
        Ok(Self::of_export(save::read_export(file, identity)?))
    }

    /// Checks every record of an export, as an import would, but holds none of its replays.
    pub fn preview_export(file: impl Read) -> Result<Self, Refusal> {
        Ok(Self::of_export(save::read_export(file, Finished::without_replay)?).0)
    }

    pub fn survey_export(file: impl Read) -> Result<Survey, Refusal> {
        let mut session = Self::preview_export(file)?;
        Ok(Survey { summary: session.summary(), results: session.load_results().end() })
    }

    fn of_export(Export { records, finished, files }: Export) -> (Self, Attachments) {
        let mut session = Self::load(records, || finished);
        session.load_results();
        (session, files)
    }

    pub fn summary(&mut self) -> Summary {
        let finished = self.library.achievements.results().log().games().filter(|game| game.won).count();
        let progress = self.library.progress();
        Summary {
            bookmarks: progress.bookmarks.shown(),
            stars: Kind::ALL.iter().map(|&kind| self.library.achievements.stars().total(kind)).sum(),
            dailies: progress.days_won(),
            finished,
            in_progress: self.library.games().iter().filter(|game| game.is_in_progress()).count(),
            editor: !self.editor.is_blank(),
        }
    }

    /// Gives up this progress for another, and goes home.
    pub fn replace_with(&mut self, other: Self) {
        self.go_to(Screen::Home, 0);
        self.settings = other.settings;
        self.speed = other.speed;
        self.library = other.library;
        *self.editor_mut() = other.editor;
        self.library.achievements.mark_unsaved();
        self.mark_changed();
    }
}
