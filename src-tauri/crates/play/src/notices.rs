use serde::Serialize;
use ts_rs::TS;

use crate::file_cause::FileCause;

/// Something about the save that the player must be told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Notice {
    /// A damaged file was set aside, and what it lacked was taken from the previous save.
    Recovered,
    /// A damaged file was set aside, and the previous save did not have all that it lacked.
    Damaged,
    /// The save is from a newer version, so nothing is written.
    Newer,
    /// The save could not be opened, so nothing is written.
    Unreadable {
        cause: FileCause,
    },
    CannotSave {
        cause: FileCause,
    },
    /// A write has neither ended nor failed.
    SavingStalled,
    /// The files had fewer results than the save counts.
    ResultsMissing {
        count: usize,
    },
}

/// The notices on show.
#[derive(Default)]
pub(crate) struct Notices {
    shown: Vec<Notice>,
    /// A failure is shown once. If it is dismissed, it stays away until saving has worked again.
    is_saving_failing: bool,
    /// How many of the saver's tasks are stalled.
    stalls: usize,
}

impl Notices {
    pub(crate) fn all(&self) -> &[Notice] {
        &self.shown
    }

    /// Returns whether it was not on show already.
    pub(crate) fn add(&mut self, notice: Notice) -> bool {
        let is_new = !self.shown.contains(&notice);
        self.shown.extend(is_new.then_some(notice));
        is_new
    }

    pub(crate) fn dismiss(&mut self) {
        self.shown.clear();
    }

    /// Takes word that a task of the saver has stalled, or has got going again.
    pub(crate) fn report_stall(&mut self, is_stalled: bool) {
        self.stalls = if is_stalled { self.stalls + 1 } else { self.stalls.saturating_sub(1) };
        if is_stalled {
            self.add(Notice::SavingStalled);
        } else if self.stalls == 0 {
            self.shown.retain(|notice| *notice != Notice::SavingStalled);
        }
    }

    /// Takes the failure of the latest write, or `None` for its success. Returns whether the notices changed.
    pub(crate) fn report_write(&mut self, failure: Option<FileCause>) -> bool {
        let was_failing = std::mem::replace(&mut self.is_saving_failing, failure.is_some());
        match failure {
            Some(cause) => !was_failing && self.add(Notice::CannotSave { cause }),
            None => {
                self.shown.extract_if(.., |notice| matches!(notice, Notice::CannotSave { .. })).count() > 0
            }
        }
    }
}
