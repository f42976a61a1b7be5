//! A puzzle as text for people. It is here because only the reader can tell whether a text is ambiguous.

use puzzles::{Draft, Move};

use super::several::read_decoded;
use crate::Options;

/// Text that reads back as this puzzle, with these moves.
pub fn write(draft: &Draft, moves: &[Move]) -> String {
    let mut texts = draft.texts();
    let unambiguous = texts.pop().unwrap_or_default();
    let puzzle = texts.into_iter().find(|text| reads_back(text, draft)).unwrap_or(unambiguous);
    match draft.position() {
        Ok(start) if !moves.is_empty() => format!("{puzzle}\nsolution: {}", start.spell(moves)),
        _ => puzzle,
    }
}

fn reads_back(text: &str, draft: &Draft) -> bool {
    let readings = read_decoded(text, Options::default());
    matches!(&readings[..], [Ok(only)] if only.draft.is_same_puzzle(draft))
}
