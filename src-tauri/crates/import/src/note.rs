use serde::{Deserialize, Serialize};
use thiserror::Error;
use ts_rs::TS;

use crate::error::quote;

/// Something that was assumed in reading a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Note {
    #[error("tubes were read bottom first")]
    BottomFirst,
    #[error("tubes were read top first")]
    TopFirst,
    #[error("each column was read as an upright tube")]
    Columns,
    /// A spreadsheet may have left a separator at the end of each row.
    #[error("each column with nothing in it was read as an empty tube, {count} in all")]
    EmptyColumns { count: usize },
    #[error("the capacity was taken to be {capacity}")]
    Capacity { capacity: usize },
    #[error("every tube was full, so two empty ones were added")]
    SparesAdded,
    #[error("0 was read as air")]
    ZeroIsAir,
    #[error("{tile} was read as the blank")]
    HighestIsBlank { tile: u32 },
    #[error("{word} was read as air")]
    WordIsAir { word: String },
    #[error("{count} was read as the number of tubes, so empty ones were added")]
    TubeCount { count: usize },
    #[error("the blank was taken to be where row {row} has no tile")]
    BlankInRow { row: usize },
    #[error("the scramble was played from the solved board, each letter the way that {} moves", if *of_blank { "the blank" } else { "a tile" })]
    Scramble { of_blank: bool },
    #[error("the second board was read as the goal")]
    SecondIsGoal,
    #[error("the line \"{text}\" was skipped")]
    Skipped { text: String },
    #[error("the board was read from a picture")]
    FromPicture,
    #[error("the colours were picked from the picture, by the player's count of tubes and layers")]
    ColoursPicked,
    #[error("the picture shows separate pieces, so a move carries one")]
    OnePiece,
    /// They are counted from 1.
    #[error("the tubes {tubes:?} are covered or locked in the picture, so they are not used")]
    Covered { tubes: Vec<usize> },
    #[error("the moves made in the other game were forgotten, as the puzzle has changed")]
    ProbesForgotten,
}

impl Note {
    pub(crate) fn skipped(line: &str) -> Self {
        Self::Skipped { text: quote(line) }
    }
}
