//! Puzzles as people type them. `docs/notations.md` lists the forms.
//!
//! One reader serves them all: bytes become clean lines, lines become a grid of words, and the
//! grid is read as tiles or as tubes.

mod colours;
mod grid;
mod json;
mod solution;
mod text;
mod tiles;
mod tubes;

use serde::{Deserialize, Serialize};
use thiserror::Error;
use ts_rs::TS;

use crate::{Draft, Invalid, Move};
pub use colours::{english_name, places_for};
pub use solution::write;
pub use text::decode;

pub const MAX_BYTES: usize = 1_000_000;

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
    #[error("the capacity was taken to be {capacity}")]
    Capacity { capacity: usize },
    #[error("every tube was full, so two empty ones were added")]
    SparesAdded,
    #[error("0 was read as air")]
    ZeroIsAir,
    #[error("{tile} was read as the blank")]
    HighestIsBlank { tile: u32 },
    #[error("the line \"{text}\" was skipped")]
    Skipped { text: String },
    #[error("the board was read from a picture")]
    FromPicture,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// Within the limits, but not yet checked to be a possible puzzle.
    pub draft: Draft,
    pub notes: Vec<Note>,
    /// The moves of a `solution:` line, if the text has one.
    pub solution: Vec<Move>,
}

/// Reads one puzzle. `top_first` turns the tubes over, except in our own JSON.
///
/// ```
/// use puzzles::notation::read;
///
/// let letters = read(b"RBB/BRR/RB", false)?;
/// let words = read(b"Level 1\nred blue blue\nblue red red\nred blue", false)?;
/// assert_eq!(letters.draft.position()?, words.draft.position()?);
/// # Ok::<(), puzzles::Invalid>(())
/// ```
pub fn read(bytes: &[u8], top_first: bool) -> Result<Reading, Invalid> {
    if bytes.len() > MAX_BYTES {
        return Err(Invalid::TooLong);
    }
    let mut page = text::Page::new(&decode(bytes))?;
    page.stated.top_first |= top_first;
    let mut notes = Vec::new();
    let draft = match json::read(&mut page, &mut notes)? {
        json::Found::Literal(draft) => draft,
        json::Found::Grid(grid) => interpret(grid, &page.stated, &mut notes)?,
        json::Found::Nothing => {
            interpret(grid::Grid::new(&page.lines, &mut notes)?, &page.stated, &mut notes)?
        }
    };
    draft.check_limits()?;
    let solution = page.solution.map_or(Ok(Vec::new()), |moves| solution::read(&moves, &draft))?;
    Ok(Reading { draft, notes, solution })
}

fn interpret(grid: grid::Grid, stated: &text::Stated, notes: &mut Vec<Note>) -> Result<Draft, Invalid> {
    if grid.words().next().is_none() {
        Err(Invalid::Empty)
    } else if stated.size.is_some() || tiles::is_board(&grid) {
        tiles::read(grid, stated, notes)
    } else {
        tubes::read(grid, stated, notes).map(Draft::Water)
    }
}
