//! Where the time of a solve went, row by row.

use puzzles::slide::Goal;
use serde::Serialize;
use ts_rs::TS;

use crate::kinds::Board;
use crate::records::Frame;

/// The rows that are left at the end can only be solved together.
const LAST_ROWS: usize = 2;

/// The first and the last row of a split, counted from 1.
pub(super) type Rows = (usize, usize);

/// From the end of the split before, until its rows and all earlier ones are first home together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Split {
    pub rows: Rows,
    pub ms: u64,
    pub moves: u32,
}

/// Rows are taken from the edge that is farther from the blank's place, and from the top if neither is.
pub(super) fn split_rows(goal: &Goal) -> Vec<Rows> {
    let size = goal.size();
    let blank = goal.tiles().iter().position(|&tile| tile == 0).unwrap_or(0);
    let blank_row = blank / size.width() + 1;
    let (mut top, mut bottom) = (1, size.height());
    let mut splits = Vec::new();
    while bottom - top >= LAST_ROWS {
        if blank_row.abs_diff(top) >= blank_row.abs_diff(bottom) {
            splits.push((top, top));
            top += 1;
        } else {
            splits.push((bottom, bottom));
            bottom -= 1;
        }
    }
    splits.push((top, bottom));
    splits
}

/// An attempt that was given up has only those that it finished.
pub(super) fn splits(goal: &Goal, frames: &[Frame]) -> Vec<Split> {
    let width = goal.size().width();
    let wanted = goal.tiles();
    let mut cells = Vec::new();
    let mut splits = Vec::new();
    let (mut ms, mut moves) = (0, 0);
    let mut rest = frames;
    for rows @ (first, last) in split_rows(goal) {
        cells.extend((first - 1) * width..last * width);
        let is_home = |frame: &Frame| match &frame.board {
            Board::Slide(board) => cells.iter().all(|&cell| board.tiles.get(cell) == wanted.get(cell)),
            Board::Water(_) => false,
        };
        let Some(end) = rest.iter().position(is_home) else { break };
        rest = &rest[end..];
        // Moves that were undone later count for nothing, as in the total.
        let kept_moves = rest.iter().map(|frame| frame.moves).min().unwrap_or(moves);
        splits.push(Split {
            rows,
            ms: rest[0].ms.saturating_sub(ms),
            moves: kept_moves.saturating_sub(moves),
        });
        (ms, moves) = (rest[0].ms, kept_moves);
    }
    splits
}
