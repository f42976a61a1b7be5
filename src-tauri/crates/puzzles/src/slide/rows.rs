//! The way people solve it: row by row, then the last two rows column by column.
//!
//! The last two tiles of a line can't be placed one after the other, so they go in together: the
//! first waits in the corner, the second comes close, and both turn into place.

use std::collections::VecDeque;

use super::standard::Standard;
use super::{Size, Slide};
use crate::Puzzle;

/// A set of cells, a bit each.
pub(super) type Cells = u128;

/// A pair turns into place within a window of two cells by this many.
pub(super) const WINDOW_LENGTH: usize = 3;

/// The method ends with the blank in a corner, so it has no solution for a goal with the blank
/// elsewhere, or out of reach.
pub fn solve(start: &Slide) -> Option<Vec<u8>> {
    let standard = Standard::of(start);
    if !start.is_solvable() || !standard.board.goal().is_blank_last() {
        return None;
    }
    let mut solver = Solver { board: standard.board.clone(), unfinished: Cells::MAX, moves: Vec::new() };
    for row in 0..start.size().height() - 2 {
        solver.place_row(row)?;
    }
    solver.place_last_two_rows()?;
    Some(standard.originals(&solver.moves))
}

struct Solver {
    board: Slide,
    unfinished: Cells,
    moves: Vec<u8>,
}

/// A tile, and the cells in any of which it should end.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub tile: u8,
    pub cells: Cells,
}

impl Target {
    fn new(home: usize, cells: Cells) -> Self {
        Self { tile: tile_of(home), cells }
    }

    fn home(home: usize) -> Self {
        Self::new(home, only(home))
    }
}

impl Solver {
    fn place_row(&mut self, row: usize) -> Option<()> {
        let size = self.board.size();
        let first = row * size.width();
        let pair = first + size.width() - 2;
        for home in first..pair {
            self.place_one(home)?;
        }
        self.place_pair(pair, pair + 1, block(size, pair, 2, WINDOW_LENGTH))
    }

    fn place_last_two_rows(&mut self) -> Option<()> {
        let size = self.board.size();
        let first = (size.height() - 2) * size.width();
        let last_square = first + size.width() - 2;
        for upper in first..last_square {
            self.place_pair(upper, upper + size.width(), block(size, upper, WINDOW_LENGTH, 2))?;
        }
        // The last three tiles can only circle, so they fall into place one after the other.
        for home in [last_square, last_square + 1, last_square + size.width()] {
            self.place_one(home)?;
        }
        Some(())
    }

    fn place_one(&mut self, home: usize) -> Option<()> {
        self.move_tiles(&[Target::home(home)], self.unfinished, self.unfinished)?;
        self.unfinished &= !only(home);
        Some(())
    }

    fn place_pair(&mut self, first: usize, second: usize, window: Cells) -> Option<()> {
        let both_home = [Target::home(first), Target::home(second)];
        // A pair that is already in its window needs no parking.
        if self.move_tiles(&both_home, window, self.unfinished).is_none() {
            let corner = only(second);
            self.move_tiles(&[Target::new(first, corner)], self.unfinished, self.unfinished)?;
            let around_corner = self.unfinished & !corner;
            self.move_tiles(&[Target::new(second, window)], around_corner, around_corner)?;
            self.move_tiles(&both_home, window, self.unfinished)?;
        }
        self.unfinished &= !(only(first) | only(second));
        Some(())
    }

    /// Plays the fewest moves that take one or two tiles to their targets. The tiles stay within
    /// `tile_area`, which for two must be a window, and the blank within `blank_area`.
    fn move_tiles(&mut self, targets: &[Target], tile_area: Cells, blank_area: Cells) -> Option<()> {
        let path = shortest_path(&self.board, targets, tile_area, blank_area)?;
        let moves = self.board.tiles_along(&path);
        self.board = self.board.after(&moves)?;
        for tile in moves {
            // These moves may begin by taking back the end of the last ones.
            if self.moves.pop_if(|last| *last == tile).is_none() {
                self.moves.push(tile);
            }
        }
        Some(())
    }
}

/// The cells of the blank and of the tiles being moved. A lone tile is both `first` and `second`.
#[derive(Clone, Copy, PartialEq)]
struct State {
    blank: u8,
    first: u8,
    second: u8,
}

impl State {
    fn with_blank_on(self, cell: u8) -> Self {
        let after = |tile_cell| if tile_cell == cell { self.blank } else { tile_cell };
        Self { blank: cell, first: after(self.first), second: after(self.second) }
    }

    fn has_tiles_in(self, area: Cells) -> bool {
        contains(area, self.first) && contains(area, self.second)
    }
}

/// The cells that the blank visits, by breadth-first search. See `Solver::move_tiles`.
pub(super) fn shortest_path(
    board: &Slide,
    targets: &[Target],
    tile_area: Cells,
    blank_area: Cells,
) -> Option<Vec<u8>> {
    let first = targets.first()?;
    let second = targets.last()?;
    let start = State {
        blank: board.blank() as u8,
        first: board.cell_of(first.tile)? as u8,
        second: board.cell_of(second.tile)? as u8,
    };
    if !start.has_tiles_in(tile_area) {
        return None;
    }
    let neighbours = neighbours_within(board.size(), blank_area);
    let mut parents = Parents::new(board.size(), targets.len());
    parents.insert_if_new(start, start);
    let mut queue = VecDeque::from([start]);
    while let Some(state) = queue.pop_front() {
        if contains(first.cells, state.first) && contains(second.cells, state.second) {
            return parents.path(start, state);
        }
        for &cell in &neighbours[usize::from(state.blank)] {
            let next = state.with_blank_on(cell);
            if next.has_tiles_in(tile_area) && parents.insert_if_new(next, state) {
                queue.push_back(next);
            }
        }
    }
    None
}

/// The state from which each state was first reached.
struct Parents {
    table: Vec<Option<State>>,
    /// For each cell, the part of the table for states with the second tile on it.
    parts: Vec<usize>,
}

impl Parents {
    fn new(size: Size, tile_count: usize) -> Self {
        let part_count = if tile_count == 1 { 1 } else { WINDOW_LENGTH * WINDOW_LENGTH };
        let parts = (0..size.cells()).map(|cell| place_in_window(size, cell) % part_count).collect();
        Self { table: vec![None; part_count * size.cells() * size.cells()], parts }
    }

    fn index(&self, state: State) -> usize {
        let cells = self.parts.len();
        let part = self.parts[usize::from(state.second)];
        (part * cells + usize::from(state.first)) * cells + usize::from(state.blank)
    }

    fn insert_if_new(&mut self, state: State, parent: State) -> bool {
        let index = self.index(state);
        let is_new = self.table[index].is_none();
        if is_new {
            self.table[index] = Some(parent);
        }
        is_new
    }

    fn path(&self, start: State, mut end: State) -> Option<Vec<u8>> {
        let mut path = Vec::new();
        while end != start {
            path.push(end.blank);
            end = self.table[self.index(end)]?;
        }
        path.reverse();
        Some(path)
    }
}

/// A small number that differs for any two cells of one window, wherever that lies.
fn place_in_window(size: Size, cell: usize) -> usize {
    let (column, row) = size.place(cell);
    row % WINDOW_LENGTH * WINDOW_LENGTH + column % WINDOW_LENGTH
}

fn neighbours_within(size: Size, area: Cells) -> Vec<Vec<u8>> {
    let neighbours_of = |cell| size.neighbours(cell).map(|next| next as u8);
    (0..size.cells()).map(|cell| neighbours_of(cell).filter(|&next| contains(area, next)).collect()).collect()
}

fn tile_of(home: usize) -> u8 {
    home as u8 + 1
}

pub(super) fn only(cell: usize) -> Cells {
    1 << cell
}

fn contains(cells: Cells, cell: u8) -> bool {
    (cells >> cell) & 1 == 1
}

fn block(size: Size, top_left: usize, columns: usize, rows: usize) -> Cells {
    let one_row: Cells = (1 << columns) - 1;
    (0..rows).map(|row| one_row << (top_left + row * size.width())).sum()
}
