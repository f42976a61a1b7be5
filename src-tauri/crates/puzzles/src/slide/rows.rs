//! The way people solve it: row by row, then the last two rows column by column.
//!
//! The last two tiles of a line can't be placed one after the other, so they go in together: the
//! first waits in the corner, the second comes close, and both turn into place.

use std::collections::VecDeque;

use super::{Size, Slide};
use crate::Puzzle;

/// The moves that bring one or two tiles home.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub tiles: Vec<u8>,
    pub moves: Vec<u8>,
}

/// A set of cells, a bit each.
type Cells = u128;

/// Solves any solvable board, in stages that each have a goal a person can follow.
pub fn stages(start: &Slide) -> Option<Vec<Stage>> {
    if !start.is_solvable() {
        return None;
    }
    let (width, height) = (start.size().width(), start.size().height());
    let mut work = Work { board: start.clone(), free: Cells::MAX, moves: Vec::new(), stages: Vec::new() };
    for row in 0..height - 2 {
        let first = row * width;
        for cell in first..first + width - 2 {
            work.place_one(cell)?;
        }
        let corner = first + width - 1;
        work.place_pair(corner - 1, corner, block(start.size(), corner - 1, 2, 3))?;
    }
    let top = (height - 2) * width;
    for cell in top..top + width - 2 {
        work.place_pair(cell, cell + width, block(start.size(), cell, 3, 2))?;
    }
    // The last three tiles can only circle, so they fall into place one after the other.
    let last = top + width - 2;
    for cell in [last, last + 1, last + width] {
        work.place_one(cell)?;
    }
    Some(work.stages)
}

/// The same solution as one line.
pub(super) fn solve(start: &Slide) -> Option<Vec<u8>> {
    let mut line = Vec::new();
    for tile in stages(start)?.into_iter().flat_map(|stage| stage.moves) {
        // One stage may begin by taking back the end of the last.
        if line.pop_if(|last| *last == tile).is_none() {
            line.push(tile);
        }
    }
    Some(line)
}

fn block(size: Size, corner: usize, columns: usize, rows: usize) -> Cells {
    (0..rows).map(|row| ((1 << columns) - 1) << (corner + row * size.width())).sum()
}

struct Work {
    board: Slide,
    /// The cells that are not finished yet.
    free: Cells,
    moves: Vec<u8>,
    stages: Vec<Stage>,
}

impl Work {
    fn place_one(&mut self, home: usize) -> Option<()> {
        self.bring(&[(home, 1 << home)], self.free, self.free)?;
        self.finish(&[home]);
        Some(())
    }

    fn place_pair(&mut self, first: usize, second: usize, window: Cells) -> Option<()> {
        let goals = [(first, 1 << first), (second, 1 << second)];
        // Trying the turn first keeps the advice steady for a player who is halfway through it.
        if self.bring(&goals, window, self.free).is_none() {
            self.bring(&[(first, 1 << second)], self.free, self.free)?;
            let around = self.free & !(1 << second);
            self.bring(&[(second, window)], around, around)?;
            self.bring(&goals, window, self.free)?;
        }
        self.finish(&[first, second]);
        Some(())
    }

    fn finish(&mut self, homes: &[usize]) {
        homes.iter().for_each(|home| self.free &= !(1 << home));
        if !self.moves.is_empty() {
            let tiles = homes.iter().map(|&home| home as u8 + 1).collect();
            self.stages.push(Stage { tiles, moves: std::mem::take(&mut self.moves) });
        }
    }

    /// Plays the fewest moves that take each tile, named by its home, into its goal cells. The
    /// tiles stay within `range` and the blank within `open`.
    fn bring(&mut self, goals: &[(usize, Cells)], range: Cells, open: Cells) -> Option<()> {
        let (size, cells) = (self.board.size(), self.board.size().cells());
        let has = |cells: Cells, cell: u8| cells >> cell & 1 == 1;
        let locate = |goal: &(usize, Cells)| self.board.cell_of(goal.0 as u8 + 1).map(|cell| cell as u8);
        // A lone tile fills both places.
        let (one, two) = (goals.first()?, goals.last()?);
        let start = [self.board.blank() as u8, locate(one)?, locate(two)?];
        if !has(range, start[1]) || !has(range, start[2]) {
            return None;
        }
        // The cells of a window differ modulo 3 in column or row, so 9 slots tell them apart.
        let slots = if goals.len() == 1 { 1 } else { 9 };
        let slot: Vec<_> =
            (0..cells).map(|cell| size.place(cell)).map(|(x, y)| (x % 3 + y % 3 * 3) % slots).collect();
        let index = |[blank, a, b]: [u8; 3]| {
            (slot[usize::from(b)] * cells + usize::from(a)) * cells + usize::from(blank)
        };
        let steps: Vec<Vec<u8>> = (0..cells)
            .map(|cell| {
                size.neighbours(cell).map(|next| next as u8).filter(|&next| has(open, next)).collect()
            })
            .collect();

        let mut came_from = vec![None; slots * cells * cells];
        came_from[index(start)] = Some(start);
        let mut queue = VecDeque::from([start]);
        let mut end = loop {
            let state @ [blank, a, b] = queue.pop_front()?;
            if has(one.1, a) && has(two.1, b) {
                break state;
            }
            for &cell in &steps[usize::from(blank)] {
                let pushed = |tile| if tile == cell { blank } else { tile };
                let next = [cell, pushed(a), pushed(b)];
                if has(range, next[1]) && has(range, next[2]) && came_from[index(next)].is_none() {
                    came_from[index(next)] = Some(state);
                    queue.push_back(next);
                }
            }
        };
        let mut path = Vec::new();
        while end != start {
            path.push(end[0]);
            end = came_from[index(end)]?;
        }
        path.reverse();
        let tiles = self.board.tiles_along(&path);
        self.board = self.board.after(&tiles)?;
        self.moves.extend(tiles);
        Some(())
    }
}
