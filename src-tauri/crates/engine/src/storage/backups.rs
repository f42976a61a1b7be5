//! What each import replaced, as `backup-1.json` and so on.

use std::io;
use std::sync::Arc;

use play::records::ResultLog;
use play::save::{Attachments, Snapshot};
use play::{Session, Summary, Survey};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::files::numbered_files;
use crate::shell::{Blob, Store};

/// An older one stays too, for as long as it has a result that the newest backup lacks.
const BACKUPS_KEPT: usize = 5;

#[derive(Serialize, TS)]
pub(crate) struct Backup {
    number: u64,
    /// Milliseconds since 1970.
    made_at: u64,
    summary: Summary,
}

/// Written beside a backup, so that listing it does not take reading it.
#[derive(Serialize, Deserialize)]
struct Label {
    /// The length of the file that was surveyed.
    bytes: u64,
    survey: Survey,
}

pub(crate) struct Backups {
    store: Arc<dyn Store>,
}

impl Backups {
    pub(super) fn new(store: Arc<dyn Store>) -> Self {
        Self { store }
    }

    /// Succeeds only once the backup has been read back whole.
    pub(super) fn add(&self, snapshot: &Snapshot, files: &Attachments) -> io::Result<()> {
        let number = self.numbers().next().map_or(1, |latest| latest.saturating_add(1));
        self.store.write_whole(&file_name(number), &mut |out| snapshot.export(files, out))?;
        if self.survey(number).is_none_or(|survey| survey.results != snapshot.results().end()) {
            self.remove(number);
            return Err(io::Error::other("it did not read back as it was written"));
        }
        self.remove_those_within(snapshot.results());
        Ok(())
    }

    fn remove_those_within(&self, newest: &ResultLog) {
        for number in self.numbers().skip(BACKUPS_KEPT) {
            let older = self.open(number).ok().and_then(|file| Session::preview_export(file).ok());
            if older.is_some_and(|mut older| newest.covers(&older.load_results())) {
                self.remove(number);
            }
        }
    }

    /// What can't be removed only takes room.
    fn remove(&self, number: u64) {
        let _ = self.store.remove(&label_name(number));
        let _ = self.store.remove(&file_name(number));
    }

    pub(super) fn open(&self, number: u64) -> io::Result<Box<dyn Blob>> {
        self.store.open(&file_name(number))
    }

    /// Those that were whole when they were surveyed, the latest first.
    pub(crate) fn list(&self) -> Vec<Backup> {
        let describe = |number| {
            let summary = self.survey(number)?.summary;
            let made_at = self.store.details(&file_name(number)).ok()?.written_at.as_millis() as u64;
            Some(Backup { number, made_at, summary })
        };
        self.numbers().filter_map(describe).collect()
    }

    /// From its label. A backup without one is read through, and labelled.
    fn survey(&self, number: u64) -> Option<Survey> {
        let file = self.open(number).ok()?;
        let bytes = self.store.details(&file_name(number)).ok()?.bytes;
        if let Some(label) = self.label(number).filter(|label| label.bytes == bytes) {
            return Some(label.survey);
        }
        let survey = Session::survey_export(file).ok()?;
        // With no label it is only slower to list.
        let _ =
            self.store.overwrite(&label_name(number), &serde_json::to_vec(&Label { bytes, survey }).ok()?);
        Some(survey)
    }

    fn label(&self, number: u64) -> Option<Label> {
        serde_json::from_slice(&self.store.read(&label_name(number)).ok()?).ok()
    }

    /// The latest first.
    fn numbers(&self) -> impl Iterator<Item = u64> + use<> {
        numbered_files(&*self.store, "backup").into_iter().rev()
    }
}

fn file_name(number: u64) -> String {
    format!("backup-{number}.json")
}

fn label_name(number: u64) -> String {
    format!("backup-{number}.label.json")
}
