//! What each feature of a board counts for in the beam search's score.

use super::costs::POINTS_PER_MOVE;
use super::geometry::from_last_cell;
use crate::slide::Size;

/// The other features add so much that a plain step of distance stands for a quarter of a move.
const POINTS_PER_STEP: f64 = POINTS_PER_MOVE as f64 / 4.0;
const MOST_CELLS_OF_SMALL: usize = 25;

/// Relative to one step of distance. An evolution strategy found them, on random boards.
#[derive(Clone, Copy)]
pub(crate) struct Weights {
    /// Of a tile's straight-line distance from home, squared and cubed.
    squared: f64,
    cubed: f64,
    /// Of the product of that distance's two parts.
    diagonal: f64,
    /// Of being away from home at all.
    misplaced: f64,
    /// Of two tiles that are in their home line in the wrong order.
    pub conflict: f64,
    /// How fast a tile's importance grows with its home's distance from the last cell: in steps, in
    /// fringes (a row and a column), and for being in the last row or column.
    per_step: f64,
    per_fringe: f64,
    last_line: f64,
    /// For the tile that is next to be finished: the blank's distance from it, and its own from home.
    pub blank_to_next: f64,
    pub next_to_home: f64,
    /// Of each tile that is still to be finished.
    pub unfinished: f64,
}

impl Weights {
    const SMALL: Self = Self {
        squared: 0.44,
        cubed: 0.02,
        diagonal: 0.2,
        misplaced: -0.55,
        conflict: 2.5,
        per_step: 0.035,
        per_fringe: 0.035,
        last_line: 0.1,
        blank_to_next: 0.13,
        next_to_home: 0.3,
        unfinished: 0.3,
    };
    pub(crate) const LARGE: Self = Self {
        squared: 0.25,
        cubed: 0.035,
        diagonal: 0.2,
        misplaced: -0.6,
        conflict: 3.8,
        per_step: 0.015,
        per_fringe: 0.03,
        last_line: 0.17,
        blank_to_next: 0.4,
        next_to_home: 0.7,
        unfinished: 0.48,
    };

    pub(crate) fn for_size(size: Size) -> Self {
        if size.cells() <= MOST_CELLS_OF_SMALL { Self::SMALL } else { Self::LARGE }
    }

    /// The points for a step of the tile that has this home.
    pub(super) fn importance(&self, size: Size, home: usize) -> f64 {
        let (columns, rows) = from_last_cell(size, home);
        let steps = (columns + rows) as f64;
        let fringes = columns.max(rows) as f64;
        let last_line = if columns == 0 || rows == 0 { self.last_line } else { 0.0 };
        POINTS_PER_STEP * (self.per_step * steps + self.per_fringe * fringes + last_line).exp()
    }

    /// The points that it costs the tile with this home to lie on a cell.
    pub(crate) fn distance_cost(&self, size: Size, home: usize, cell: usize) -> f64 {
        if cell == home {
            return 0.0;
        }
        let (home_column, home_row) = size.place(home);
        let (column, row) = size.place(cell);
        let dx = column.abs_diff(home_column) as f64;
        let dy = row.abs_diff(home_row) as f64;
        let squared = dx * dx + dy * dy;
        let cubed = squared.powf(1.5);
        let curve = self.squared * squared + self.diagonal * dx * dy + self.cubed * cubed;
        self.importance(size, home) * (dx + dy + curve + self.misplaced)
    }
}
