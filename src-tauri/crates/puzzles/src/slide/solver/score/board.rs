//! A board in the form that is scored.

use prefetch_index::prefetch_index;

use super::costs::{Costs, Notes, SUMMARY_UNITS};
use crate::slide::Slide;
use crate::slide::solver::path::{DIRECTIONS, Directions};

/// A network reads its notes several at a time, and so past their end.
pub(crate) const SPARE_CELLS: usize = 5;
const CACHE_LINE: usize = 64;

/// `CELLS` includes the spare ones.
#[derive(Clone, Copy)]
pub(crate) struct Board<const CELLS: usize> {
    pub tiles: [u8; CELLS],
    pub blank: u8,
    notes: Notes<[[u8; 2]; CELLS]>,
}

impl<const CELLS: usize> Board<CELLS> {
    /// The goal must have its tiles in order and its blank last.
    pub(crate) fn new(start: &Slide, costs: &dyn Costs) -> Self {
        let mut board = Self {
            tiles: [0; CELLS],
            blank: start.blank() as u8,
            notes: Notes { summary: [0; SUMMARY_UNITS], classes: [[0; 2]; CELLS] },
        };
        board.tiles[..start.tiles().len()].copy_from_slice(start.tiles());
        for (&tile, cell) in start.tiles().iter().zip(0..).filter(|&(&tile, _)| tile != 0) {
            costs.note(&mut board.notes, tile, tile - 1, cell);
        }
        board
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self) {
        prefetch_lines(&self.notes.summary);
        prefetch_lines(&self.notes.classes);
        prefetch_lines(&self.tiles);
        prefetch_index(self.tiles.as_slice(), CELLS - 1);
    }

    /// Slides the tile on a cell into the blank.
    #[inline(always)]
    pub(crate) fn slide(&mut self, costs: &dyn Costs, cell: u8) {
        costs.note(&mut self.notes, self.tiles[usize::from(cell)], cell, self.blank);
        self.tiles.swap(self.blank.into(), cell.into());
        self.blank = cell;
    }

    #[inline(always)]
    pub(crate) fn changes(&self, costs: &dyn Costs, steps: Directions) -> [i32; DIRECTIONS] {
        costs.changes(&self.tiles, &self.notes, self.blank, steps)
    }
}

#[inline(always)]
fn prefetch_lines<T>(items: &[T]) {
    for index in (0..items.len()).step_by(CACHE_LINE / size_of::<T>()) {
        prefetch_index(items, index);
    }
}
