use puzzles::{Draft, Move};

use crate::Note;
use crate::picture::Area;

/// One puzzle as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// Within the limits, but not yet checked to be a possible puzzle.
    pub draft: Draft,
    pub notes: Vec<Note>,
    /// The moves of a `solution:` line, if the text has one.
    pub solution: Vec<Move>,
    /// Where a picture was unclear, counted from 0: a tube and a layer, or a row and a column.
    pub doubtful: Vec<(usize, usize)>,
    /// Where the board is in a picture.
    pub area: Option<Area>,
    /// How many tubes stand in each of a picture's rows, and where the row is.
    pub rows: Vec<(usize, Area)>,
}

impl Reading {
    pub(crate) fn new(draft: Draft, notes: Vec<Note>) -> Self {
        Self { draft, notes, solution: Vec::new(), doubtful: Vec::new(), area: None, rows: Vec::new() }
    }
}
