//! What the network sees.
//!
//! A board lies in the bottom right of a 10×10 *frame*. A tile's *class* is its way home, clipped
//! to `REACH` each way, and a cell off the board counts as a tile at home. The value is a sum of:
//!
//! - the outputs of the rectified units of each *window*, in two views of the board
//! - those of the *summary*, which has every tile for an input and is read by the blank's cell
//! - a *placement* weight for each tile on its cell

use crate::slide::solver::score::SUMMARY_UNITS;
use crate::slide::{MAX_SIDE, Size};

/// Of a window, and of the summary.
pub(super) const UNITS: usize = SUMMARY_UNITS;
pub(super) const FRAME_CELLS: usize = MAX_SIDE * MAX_SIDE;
/// The frame's last cell, which is the blank's home.
pub(super) const LAST_CELL: usize = FRAME_CELLS - 1;

const REACH: usize = 4;
pub(super) const CLASSES_ACROSS: usize = 2 * REACH + 1;
pub(super) const CLASSES: usize = CLASSES_ACROSS * CLASSES_ACROSS;

/// A view's windows share their units' inputs, and each has its own biases and outputs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum View {
    /// A window sees tiles that lie together.
    Cells,
    /// A window sees tiles that belong together.
    Homes,
}

impl View {
    pub(super) const BOTH: [Self; 2] = [Self::Cells, Self::Homes];

    /// Of a window.
    pub(super) const fn side(self) -> usize {
        match self {
            Self::Cells => 3,
            Self::Homes => 2,
        }
    }

    /// A window's *spots* are its cells, in reading order.
    pub(super) const fn spots(self) -> usize {
        self.side() * self.side()
    }

    /// Counts every window that touches the frame.
    pub(super) const fn windows_across(self) -> usize {
        MAX_SIDE + self.side() - 1
    }

    pub(super) const fn windows(self) -> usize {
        self.windows_across() * self.windows_across()
    }

    /// The window that has a cell of the frame on this spot.
    pub(super) fn window_with(self, cell: usize, spot: usize) -> usize {
        let side = self.side();
        let row = cell / MAX_SIDE + side - 1 - spot / side;
        let column = cell % MAX_SIDE + side - 1 - spot % side;
        row * self.windows_across() + column
    }
}

/// Where a board's cell lies in the frame.
pub(super) fn frame_cell(size: Size, cell: usize) -> usize {
    let (column, row) = size.place(cell);
    (row + MAX_SIDE - size.height()) * MAX_SIDE + column + MAX_SIDE - size.width()
}

/// Both cells are the frame's. A tile at home is of class 0.
pub(super) fn class(home: usize, cell: usize) -> usize {
    let way = |home: usize, cell: usize| {
        let clipped = (home as isize - cell as isize).clamp(-(REACH as isize), REACH as isize);
        clipped.rem_euclid(CLASSES_ACROSS as isize) as usize
    };
    way(home / MAX_SIDE, cell / MAX_SIDE) * CLASSES_ACROSS + way(home % MAX_SIDE, cell % MAX_SIDE)
}

/// Reflects a place in a square, such as a cell, a class or a spot, in the square's diagonal.
pub(super) fn flipped(place: usize, side: usize) -> usize {
    place % side * side + place / side
}
