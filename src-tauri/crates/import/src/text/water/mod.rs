//! Levels and their solutions as people type them.

mod air;
mod counts;
mod grid;
mod level;
pub(super) mod special;
mod table;
mod translate;
pub(super) mod wording;

pub(super) use level::{read, read_own_json};
use puzzles::water::{Pour, Water};
pub use translate::translate_colours;

use super::replay::replay;
use crate::ImportError;

/// Each two numbers are a pour, whatever stands between them.
pub(super) fn read_moves(start: &Water, text: &str) -> Result<Vec<Pour>, ImportError> {
    let words = text.split(|letter: char| !letter.is_ascii_digit()).filter(|word| !word.is_empty());
    replay(start, words.collect::<Vec<_>>().chunks(2), |_, pair| {
        let tube = |at: usize| pair.get(at)?.parse::<u8>().ok()?.checked_sub(1);
        Some(Pour { from: tube(0)?, to: tube(1)? })
    })
}
