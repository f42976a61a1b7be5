//! A session to and from the records of its save.

use super::Session;
use crate::editor::Entry;
use crate::ledger::Ledger;
use crate::progress::Progress;
use crate::save::{Record, Unsaved};
use crate::{Finished, Notice, Settings};

impl Session {
    /// Starts on the home screen. `finished` is called once, when finished games are first needed.
    pub fn restore(
        records: impl IntoIterator<Item = Record>,
        finished: impl FnOnce() -> Vec<Finished> + Send + 'static,
    ) -> Self {
        let mut session = Self {
            settings: Settings::default(),
            progress: Progress::default(),
            ledger: Ledger::new(finished),
            shelf: Vec::new(),
            seat: None,
            entry: Entry::default(),
            editing: false,
            visible: true,
            notices: Vec::new(),
            serial: 0,
            revision: 0,
            unsaved: false,
            ledger_unsaved: false,
        };
        for record in records {
            match record {
                Record::Settings(settings) => session.settings = settings.within_limits(),
                Record::Progress(progress) => session.progress = progress,
                Record::Editor(entry) => session.entry = entry.checked().unwrap_or_default(),
                Record::Game(table) => session.shelf.push(*table),
            }
        }
        session.shelf.sort_by_key(|table| table.about.opened);
        session
    }

    /// A copy of what has changed since the last call. It is quick; sealing it takes longer.
    pub fn take_unsaved(&mut self, now: u64) -> Option<Unsaved> {
        let ticking = self.tables().any(|table| table.clock.is_running());
        (std::mem::take(&mut self.unsaved) || ticking).then(|| Unsaved {
            finished: std::mem::take(&mut self.ledger_unsaved).then(|| self.ledger.games().clone()),
            ..self.snapshot(now)
        })
    }

    /// Everything but the finished games.
    pub(super) fn snapshot(&self, now: u64) -> Unsaved {
        Unsaved {
            finished: None,
            settings: self.settings.clone(),
            progress: self.progress.clone(),
            entry: self.entry.clone(),
            games: self.tables().map(|table| table.saved(now)).collect(),
        }
    }

    /// Reports how writing went. After a failure the same things are unsaved again.
    /// Returns whether the player has news.
    pub fn saved(&mut self, unsaved: &Unsaved, failure: Option<String>) -> bool {
        let before = self.notices.clone();
        self.notices.retain(|notice| !matches!(notice, Notice::CannotSave { .. }));
        if let Some(detail) = failure {
            self.unsaved = true;
            self.ledger_unsaved |= unsaved.finished.is_some();
            self.notices.push(Notice::CannotSave { detail });
        }
        self.serial += u64::from(before != self.notices);
        before != self.notices
    }
}
