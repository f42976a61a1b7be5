//! Every goal, reduced to the few that the solvers know.
//!
//! Reflecting a board with its goal, or renumbering the tiles of both, changes no solution but for
//! the names of its moves.

use super::{Goal, Size, Slide};

/// The same puzzle, with a goal whose tiles are in order and whose blank is as near the last cell as
/// a reflection can bring it. A goal with the blank in a corner becomes the default one.
pub(super) struct Standard {
    pub board: Slide,
    /// What each tile of `board` was called.
    originals: Vec<u8>,
}

impl Standard {
    pub(super) fn of(slide: &Slide) -> Self {
        let size = slide.size();
        let reflection = Reflection::towards_last_cell(size, slide.goal().home(0));
        let new_home = |tile| reflection.image(slide.goal().home(tile));
        let goal = Goal::in_order(size, new_home(0));
        let numbers = goal.tiles();
        let mut tiles = vec![0; size.cells()];
        let mut originals = vec![0; size.cells()];
        for (cell, &tile) in slide.tiles().iter().enumerate() {
            let number = numbers[new_home(tile)];
            tiles[reflection.image(cell)] = number;
            originals[usize::from(number)] = tile;
        }
        Self { board: Slide::from_tiles(tiles, goal), originals }
    }

    pub(super) fn original(&self, tile: u8) -> u8 {
        self.originals[usize::from(tile)]
    }

    pub(super) fn originals(&self, tiles: &[u8]) -> Vec<u8> {
        tiles.iter().map(|&tile| self.original(tile)).collect()
    }
}

struct Reflection {
    size: Size,
    reverses_columns: bool,
    reverses_rows: bool,
}

impl Reflection {
    fn towards_last_cell(size: Size, cell: usize) -> Self {
        let (column, row) = size.place(cell);
        Self { size, reverses_columns: column < size.width() / 2, reverses_rows: row < size.height() / 2 }
    }

    fn image(&self, cell: usize) -> usize {
        let (column, row) = self.size.place(cell);
        let column = if self.reverses_columns { self.size.width() - 1 - column } else { column };
        let row = if self.reverses_rows { self.size.height() - 1 - row } else { row };
        row * self.size.width() + column
    }
}
