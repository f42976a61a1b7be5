//! All progress as one file, and back.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Session;
use crate::save::{Opened, Record, Soundness, game_key, seal};
use crate::{Finished, Refusal};

/// Room for some 300,000 finished games.
const MAX_BYTES: usize = 100_000_000;

/// A record of either save file. The tag keeps a lone `save.json` from passing for a whole export.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Item<Saved = Record, Ended = Finished> {
    Save(Saved),
    Finished(Ended),
}

/// Enough of some progress for its owner to know it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Summary {
    pub level: u32,
    pub mystery: u32,
    pub dailies: usize,
    pub finished: usize,
    pub in_progress: usize,
}

impl Session {
    pub fn export(&mut self, now: u64) -> Vec<u8> {
        let (snapshot, finished) = (self.snapshot(now), self.ledger.games());
        let saved = snapshot.records().map(|(key, record)| (key, Item::Save(record)));
        let ended =
            finished.iter().map(|game| (format!("finished-{}", game_key(game.id)), Item::Finished(game)));
        serde_json::to_vec(&seal(saved.chain(ended))).unwrap_or_default()
    }

    /// Takes an export whole or not at all.
    pub fn from_export(bytes: &[u8]) -> Result<Self, Refusal> {
        if bytes.len() > MAX_BYTES {
            return Err(Refusal::NotAnExport);
        }
        let entries = serde_json::from_str(&puzzles::notation::decode(bytes)).unwrap_or_default();
        let opened = Opened::<Item>::new(entries);
        let (soundness, mut records, mut finished) = (opened.soundness, Vec::new(), Vec::new());
        for item in opened.into_records() {
            match item {
                Item::Save(record) => records.push(record),
                Item::Finished(game) => finished.push(game),
            }
        }
        match soundness {
            Soundness::Newer => Err(Refusal::NewerExport),
            _ if records.is_empty() => Err(Refusal::NotAnExport),
            Soundness::Damaged => Err(Refusal::DamagedExport),
            Soundness::Whole => Ok(Self::restore(records, || finished)),
        }
    }

    pub fn summary(&mut self) -> Summary {
        Summary {
            level: self.progress.level,
            mystery: self.progress.mystery,
            dailies: self.progress.days_won(),
            finished: self.finished().iter().filter(|game| game.won).count(),
            in_progress: self.tables().filter(|table| table.game.is_begun() && !table.game.is_won()).count(),
        }
    }

    /// Gives up this progress for another, and goes home.
    pub fn replace_with(&mut self, other: Self) {
        let (serial, revision, notices) = (self.serial + 1, self.revision + 1, self.notices.clone());
        *self = Self { serial, revision, notices, unsaved: true, ledger_unsaved: true, ..other };
    }
}
