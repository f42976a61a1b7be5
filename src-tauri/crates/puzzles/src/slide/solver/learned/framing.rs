//! How one size of board lies in the network's frame, as tables.

use super::shape::{AT_HOME, SPOTS, WINDOW_SIDE, class, frame_cell, frame_home, window_with};
use crate::slide::Size;
use crate::slide::solver::score::{Geometry, SLOTS, slot};

/// The *patch* is the square around the blank that holds every window that a step can change.
pub(super) const PATCH_SIDE: usize = 2 * WINDOW_SIDE + 1;
pub(super) const PATCH_CELLS: usize = PATCH_SIDE * PATCH_SIDE;
/// Stands for any cell that is not on the board.
const OFF_BOARD: u8 = SLOTS as u8 - 1;

#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub in_frame: u8,
    /// For each spot, the window that has this cell on it.
    pub windows: [u8; SPOTS],
    /// The cells of its patch, in reading order.
    pub patch: [u8; PATCH_CELLS],
}

pub(super) struct Framing {
    pub geometry: Geometry,
    cells: [Cell; SLOTS],
    /// By tile, in the frame.
    homes: [u8; SLOTS],
    /// By cell, then by tile.
    classes: [[u8; SLOTS]; SLOTS],
}

impl Framing {
    pub(super) fn new(size: Size) -> Self {
        let unused = Cell { in_frame: 0, windows: [0; SPOTS], patch: [OFF_BOARD; PATCH_CELLS] };
        let mut cells = [unused; SLOTS];
        let mut homes = [0; SLOTS];
        let mut classes = [[AT_HOME; SLOTS]; SLOTS];
        for (tile, home) in homes[..size.cells()].iter_mut().enumerate() {
            *home = frame_home(size, tile) as u8;
        }
        for cell in 0..size.cells() {
            let in_frame = frame_cell(size, cell);
            cells[cell] = Cell {
                in_frame: in_frame as u8,
                windows: std::array::from_fn(|spot| window_with(in_frame, spot) as u8),
                patch: std::array::from_fn(|place| patch_cell(size, cell, place).unwrap_or(OFF_BOARD)),
            };
            for tile in 0..size.cells() {
                classes[cell][tile] = class(homes[tile].into(), in_frame);
            }
        }
        Self { geometry: Geometry::new(size), cells, homes, classes }
    }

    #[inline(always)]
    pub(super) fn cell(&self, cell: u8) -> &Cell {
        &self.cells[slot(cell)]
    }

    #[inline(always)]
    pub(super) fn home(&self, tile: u8) -> u8 {
        self.homes[slot(tile)]
    }

    /// Off the board, any tile is at home.
    #[inline(always)]
    pub(super) fn class(&self, tile: u8, cell: u8) -> u8 {
        self.classes[slot(cell)][slot(tile)]
    }
}

fn patch_cell(size: Size, centre: usize, place: usize) -> Option<u8> {
    let (column, row) = size.place(centre);
    let column = (column + place % PATCH_SIDE).checked_sub(PATCH_SIDE / 2)?;
    let row = (row + place / PATCH_SIDE).checked_sub(PATCH_SIDE / 2)?;
    (column < size.width() && row < size.height()).then_some((row * size.width() + column) as u8)
}
