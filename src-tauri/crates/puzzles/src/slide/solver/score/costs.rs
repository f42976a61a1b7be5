use crate::slide::solver::path::{DIRECTIONS, Directions};

/// Scores are whole points, about this many for each move still to be made.
pub(crate) const POINTS_PER_MOVE: i32 = 1 << 16;
pub(crate) const SUMMARY_UNITS: usize = 32;

/// What a network keeps with a board, since it is quicker to update than to work out again. All of
/// it is 0 at the goal.
#[derive(Clone, Copy)]
pub(crate) struct Notes<Classes: ?Sized = [[u8; 2]]> {
    pub summary: [i16; SUMMARY_UNITS],
    /// Two bytes for each cell, and a few more. Their order is the network's affair.
    pub classes: Classes,
}

/// What the places of the tiles cost. Only differences between boards matter.
pub(crate) trait Costs: Sync {
    /// What each of these steps of the blank would add. All of them must stay on the board.
    fn changes(&self, tiles: &[u8], notes: &Notes, blank: u8, steps: Directions) -> [i32; DIRECTIONS];

    /// Notes that a tile has gone from one cell to another.
    fn note(&self, _notes: &mut Notes, _tile: u8, _from: u8, _to: u8) {}
}
