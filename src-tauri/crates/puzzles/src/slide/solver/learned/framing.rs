//! How one size of board lies in the network's frame, and its classes in a board's notes, as tables.

use super::shape::{View, class, frame_cell};
use crate::slide::Size;
use crate::slide::solver::score::{Geometry, Notes, SLOTS, slot};

/// The *patch* is the square around the blank that holds every window of cells that a step can change.
pub(super) const PATCH_SIDE: usize = 2 * View::Cells.side() + 1;
/// The *block* is the square around a tile's home that holds every window of homes that sees the tile.
const BLOCK_SIDE: usize = 2 * View::Homes.side() - 1;
/// The notes have the class on each cell, and then that of each home's tile. These come first, for the
/// patch to overhang.
const LEADING_NOTES: usize = PATCH_SIDE / 2;

/// The classes in a row of a square. Those off the board are 0.
pub(super) type Strip = [u8; 8];

/// Where the classes around a cell are in the notes.
#[derive(Clone, Copy)]
pub(super) struct Square<const SIDE: usize> {
    starts: [u8; SIDE],
    /// All ones in the bytes that are on the board.
    masks: [u64; SIDE],
}

#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub in_frame: u8,
    /// For each spot, the window that has this cell on it.
    pub windows: [u8; View::Cells.spots()],
    pub patch: Square<PATCH_SIDE>,
}

#[derive(Clone, Copy)]
pub(super) struct Tile {
    /// In the frame.
    pub home: u8,
    /// For each spot, the window that has its home on it.
    pub windows: [u8; View::Homes.spots()],
    pub block: Square<BLOCK_SIDE>,
}

pub(super) struct Framing {
    pub size: Size,
    pub geometry: Geometry,
    cells: [Cell; SLOTS],
    tiles: [Tile; SLOTS],
    /// By cell, then by tile.
    classes: [[u8; SLOTS]; SLOTS],
}

impl Framing {
    pub(super) fn new(size: Size) -> Self {
        let mut framing = Self {
            size,
            geometry: Geometry::new(size),
            cells: [Cell::new(size, 0); SLOTS],
            tiles: [Tile::new(size, size.cells() - 1); SLOTS],
            classes: [[0; SLOTS]; SLOTS],
        };
        for tile in 1..size.cells() {
            framing.tiles[tile] = Tile::new(size, tile - 1);
        }
        for cell in 0..size.cells() {
            framing.cells[cell] = Cell::new(size, cell);
            for tile in 1..size.cells() {
                framing.classes[cell][tile] = class(frame_cell(size, tile - 1), frame_cell(size, cell)) as u8;
            }
        }
        framing
    }

    #[inline(always)]
    pub(super) fn cell(&self, cell: u8) -> &Cell {
        &self.cells[slot(cell)]
    }

    #[inline(always)]
    pub(super) fn tile(&self, tile: u8) -> &Tile {
        &self.tiles[slot(tile)]
    }

    #[inline(always)]
    pub(super) fn class(&self, tile: u8, cell: u8) -> u8 {
        self.classes[slot(cell)][slot(tile)]
    }

    /// Notes the class that a tile has on a cell, in both views. The blank's cell is never read.
    #[inline(always)]
    pub(super) fn note_class(&self, notes: &mut Notes, tile: u8, cell: u8) {
        let classes = notes.classes.as_flattened_mut();
        classes[LEADING_NOTES + usize::from(cell)] = self.class(tile, cell);
        classes[LEADING_NOTES + self.size.cells() + usize::from(tile) - 1] = self.class(tile, cell);
    }
}

impl Cell {
    fn new(size: Size, cell: usize) -> Self {
        let in_frame = frame_cell(size, cell);
        Self {
            in_frame: in_frame as u8,
            windows: std::array::from_fn(|spot| View::Cells.window_with(in_frame, spot) as u8),
            patch: Square::around(size, cell, LEADING_NOTES),
        }
    }
}

impl Tile {
    fn new(size: Size, home: usize) -> Self {
        let in_frame = frame_cell(size, home);
        Self {
            home: in_frame as u8,
            windows: std::array::from_fn(|spot| View::Homes.window_with(in_frame, spot) as u8),
            block: Square::around(size, home, LEADING_NOTES + size.cells()),
        }
    }
}

impl<const SIDE: usize> Square<SIDE> {
    /// The board's first cell is at `first_note`.
    fn around(size: Size, centre: usize, first_note: usize) -> Self {
        let reach = SIDE / 2;
        let (column, centre_row) = size.place(centre);
        let is_on_board = |place| (reach..size.width() + reach).contains(&(column + place));
        let mask = u64::from_le_bytes(std::array::from_fn(|place| u8::MAX * u8::from(is_on_board(place))));
        let mut square = Self { starts: [0; SIDE], masks: [0; SIDE] };
        for row in centre_row.saturating_sub(reach)..size.height().min(centre_row + reach + 1) {
            let strip = row + reach - centre_row;
            square.starts[strip] = (first_note + row * size.width() + column - reach) as u8;
            square.masks[strip] = mask;
        }
        square
    }

    #[inline(always)]
    pub(super) fn read(&self, notes: &Notes) -> [Strip; SIDE] {
        let mut strips = [Strip::default(); SIDE];
        for (row, strip) in strips.iter_mut().enumerate() {
            let start = usize::from(self.starts[row]);
            strip.copy_from_slice(&notes.classes.as_flattened()[start..start + size_of::<Strip>()]);
            *strip = (u64::from_le_bytes(*strip) & self.masks[row]).to_le_bytes();
        }
        strips
    }
}
