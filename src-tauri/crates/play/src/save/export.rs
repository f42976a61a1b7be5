//! All progress as one file, and back. The file may be of any length.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Read, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::envelope::Soundness;
use super::record::{Record, Unsaved, game_key};
use super::stream::{read_records, write_records};
use crate::records::{Finished, ResultLog};
use crate::refusal::Refusal;

/// Files that go with the progress, such as the player's photo, by name.
pub type Attachments = BTreeMap<String, Vec<u8>>;

/// A record of any save file. The tag keeps a lone `save.json` from passing for a whole export.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Item<Saved, Ended> {
    Save(Box<Saved>),
    Finished(Ended),
    File { name: String, base64: String },
}

/// All of a session at one moment. Taking it is quick, and writing it is not.
pub struct Snapshot {
    pub(crate) saved: Unsaved,
    pub(crate) results: ResultLog,
    /// The ids of the results that hold a record now.
    pub(crate) record_holders: HashSet<u64>,
}

impl Snapshot {
    pub fn results(&self) -> &ResultLog {
        &self.results
    }

    /// For a copy that must be small. Every result stays.
    pub fn with_record_replays_only(self) -> Self {
        Self { results: self.results.with_replays_of(&self.record_holders), ..self }
    }

    pub fn export(&self, files: &Attachments, out: impl Write) -> io::Result<()> {
        let saved = self.saved.records().map(|(key, record)| (key, Item::Save(Box::new(record))));
        let ended = self
            .results
            .games()
            .map(|game| (format!("finished-{}", game_key(game.id)), Item::Finished(game)));
        let attached = files.iter().map(|(name, bytes)| {
            (format!("file-{name}"), Item::File { name: name.clone(), base64: BASE64_STANDARD.encode(bytes) })
        });
        write_records(&saved.chain(ended).chain(attached).collect::<Vec<_>>(), out)
    }
}

pub(crate) struct Export {
    pub records: Vec<Record>,
    pub finished: Vec<Finished>,
    pub files: Attachments,
}

/// Takes an export whole or not at all. Each result passes through `keep` as it is read.
pub(crate) fn read_export(file: impl Read, keep: fn(Finished) -> Finished) -> Result<Export, Refusal> {
    let mut export = Export { records: Vec::new(), finished: Vec::new(), files: Attachments::new() };
    let mut has_damaged_file = false;
    let soundness = read_records(file, |item| match item {
        Item::Save(record) => export.records.push(*record),
        Item::Finished(game) => export.finished.push(keep(game)),
        Item::File { name, base64 } => match BASE64_STANDARD.decode(base64) {
            Ok(bytes) => drop(export.files.insert(name, bytes)),
            Err(_) => has_damaged_file = true,
        },
    });
    match soundness {
        Err(error) if error.is_io() => Err(Refusal::FileNotRead { cause: io::Error::from(error).into() }),
        Err(_) => Err(Refusal::NotAnExport),
        Ok(Soundness::Newer) => Err(Refusal::NewerExport),
        _ if export.records.is_empty() => Err(Refusal::NotAnExport),
        Ok(Soundness::Whole) if !has_damaged_file => Ok(export),
        Ok(_) => Err(Refusal::DamagedExport),
    }
}

/// Refuses a file by its first bytes, so that the wrong one need not be read to its end.
pub fn check_export_opening(first_bytes: &[u8]) -> Result<(), Refusal> {
    match read_records(first_bytes, |_: IgnoredAny| {}) {
        Ok(Soundness::Newer) => Err(Refusal::NewerExport),
        Err(error) if !error.is_eof() => Err(Refusal::NotAnExport),
        _ => Ok(()),
    }
}
