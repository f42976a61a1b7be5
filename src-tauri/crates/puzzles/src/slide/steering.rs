//! Takes one or two tiles to their targets in the fewest moves, by breadth-first search.

use std::collections::VecDeque;

use super::{Size, Slide};

/// A set of cells, a bit each.
pub(super) type Cells = u128;

/// A pair turns into place within a window of two cells by this many.
pub(super) const WINDOW_LENGTH: usize = 3;

/// A tile, and the cells in any of which it should end.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub tile: u8,
    pub cells: Cells,
}

pub(super) fn target(tile: u8, cell: usize) -> Target {
    Target { tile, cells: only(cell) }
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

/// The tiles stay within `tile_area`, which for two must be a window, and the blank within `blank_area`.
pub(super) fn fewest_moves(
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
            return Some(board.tiles_along(&parents.path(start, state)?));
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

pub(super) fn only(cell: usize) -> Cells {
    1 << cell
}

fn contains(cells: Cells, cell: u8) -> bool {
    (cells >> cell) & 1 == 1
}
