//! A board of up to 16 cells in one word. A tile is stored as the cell that it belongs in.

use crate::rating::{MOVE_COST, Step, Viewpoint};
use crate::slide::{Goal, Size, Slide};

const MOST_CELLS: usize = 16;
const CELL_BITS: usize = 4;
const CELL_MASK: u64 = (1 << CELL_BITS) - 1;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Board {
    tiles: u64,
    size: Size,
    blank: u8,
    /// The sum of every tile's distance from home.
    distance: u8,
}

impl Board {
    pub(super) fn solved(size: Size) -> Self {
        let blank = size.cells() - 1;
        let tiles = (0..blank).map(|cell| (cell as u64) << (cell * CELL_BITS)).sum();
        Self { tiles, size, blank: blank as u8, distance: 0 }
    }

    /// `None` if the board has too many cells.
    pub(super) fn of(slide: &Slide) -> Option<Self> {
        let size = Some(slide.size()).filter(|size| size.cells() <= MOST_CELLS)?;
        let tiles = slide.journeys().map(|(cell, home)| (home as u64) << (cell * CELL_BITS)).sum();
        Some(Self { tiles, size, blank: slide.blank() as u8, distance: slide.manhattan() as u8 })
    }

    /// With the usual goal.
    pub(super) fn to_slide(self) -> Slide {
        let number = |cell| if cell == usize::from(self.blank) { 0 } else { self.tile(cell) as u8 + 1 };
        let tiles = (0..self.size.cells()).map(number).collect();
        Slide::from_tiles(tiles, Goal::blank_last(self.size))
    }

    pub(super) fn distance(self) -> usize {
        self.distance.into()
    }

    /// The boards that are one move away.
    pub(super) fn neighbours(self) -> impl Iterator<Item = Self> {
        self.size.neighbours(self.blank.into()).map(move |cell| self.with_blank_at(cell))
    }

    fn tile(self, cell: usize) -> u64 {
        (self.tiles >> (cell * CELL_BITS)) & CELL_MASK
    }

    fn with_blank_at(self, cell: usize) -> Self {
        let blank = usize::from(self.blank);
        let tile = self.tile(cell);
        let home = tile as usize;
        let distance = self.distance() + self.size.distance(blank, home) - self.size.distance(cell, home);
        let tiles = self.tiles ^ (tile << (cell * CELL_BITS)) ^ (tile << (blank * CELL_BITS));
        Self { tiles, size: self.size, blank: cell as u8, distance: distance as u8 }
    }
}

impl Viewpoint for Board {
    const WIDEST: f64 = 64.0;
    const BEGINNER_NOISE: f64 = 3.5;

    fn for_each_step(&self, mut visit: impl FnMut(Step, Self)) {
        for next in self.neighbours() {
            let cost = MOVE_COST * i32::from(next.distance);
            visit(Step { cost, solves: next.distance == 0, reveals: false }, next);
        }
    }
}
