//! Levels and their solutions as people type them.

mod air;
mod counts;
mod grid;
mod json;
pub(super) mod special;
mod table;
pub(super) mod wording;

pub(super) use json::read_own_json;
use puzzles::water::{Pour, Water, WaterDraft};
use serde_json::Value;

use super::document::Document;
use super::facts::Facts;
use super::replay::Replay;
use crate::{ImportError, Note};

pub(super) fn read(document: &Document, notes: &mut Vec<Note>) -> Result<WaterDraft, ImportError> {
    let read_grid = |facts: &Facts| grid::read(document, facts, notes);
    json::with_keys(document.json.as_ref().unwrap_or(&Value::Null), &document.facts, read_grid)
}

/// Each two numbers are a pour, whatever stands between them.
pub(super) fn read_moves(start: &Water, text: &str) -> Result<Vec<Pour>, ImportError> {
    let mut replay = Replay::new(start);
    let words = text.split(|letter: char| !letter.is_ascii_digit()).filter(|word| !word.is_empty());
    for pair in words.collect::<Vec<_>>().chunks(2) {
        let tube = |at: usize| pair.get(at)?.parse::<u8>().ok()?.checked_sub(1);
        replay.play(tube(0).zip(tube(1)).map(|(from, to)| Pour { from, to }))?;
    }
    replay.finish()
}
