//! The boards of one depth, and the making of their children.

use prefetch_index::prefetch_index;

use super::outlook::Outlook;
use crate::slide::solver::path::DIRECTIONS;
use crate::slide::solver::score::{Board, Scorer};

/// A wide layer outgrows the cache, so a child's memory is asked for this many children before it is made.
const LOOKAHEAD: usize = 8;

/// A child that is yet to be made.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    parent: u32,
    direction: u8,
    pub hash: u32,
}

impl Choice {
    #[inline(always)]
    pub(super) fn new(parent: usize, direction: usize, hash: u32) -> Self {
        Self { parent: parent as u32, direction: direction as u8, hash }
    }

    #[inline(always)]
    pub(super) fn parent(self) -> usize {
        self.parent as usize
    }

    #[inline(always)]
    pub(super) fn direction(self) -> usize {
        usize::from(self.direction) % DIRECTIONS
    }
}

pub(super) struct Layer<const CELLS: usize> {
    pub boards: Vec<Board<CELLS>>,
    pub outlooks: Vec<Outlook>,
}

impl<const CELLS: usize> Layer<CELLS> {
    pub(super) fn with_capacity(nodes: usize) -> Self {
        Self { boards: Vec::with_capacity(nodes), outlooks: Vec::with_capacity(nodes) }
    }

    /// Writes a board and an outlook for each choice.
    pub(super) fn make_children(
        &self,
        choices: &[Choice],
        boards: &mut [Board<CELLS>],
        outlooks: &mut [Outlook],
        scorer: Scorer,
        pressure: i32,
    ) {
        for (child, &choice) in choices.iter().enumerate() {
            if let Some(later) = choices.get(child + LOOKAHEAD) {
                self.prefetch(later.parent());
                boards[child + LOOKAHEAD].prefetch();
                prefetch_index(&*outlooks, child + LOOKAHEAD);
            }
            let parent = &self.outlooks[choice.parent()];
            let board = &mut boards[child];
            *board = self.boards[choice.parent()];
            board.slide(scorer.costs, parent.cells[choice.direction()]);
            let arrival = parent.arrival(choice.direction(), choice.hash);
            outlooks[child] = Outlook::of(board, arrival, scorer, pressure);
        }
    }

    #[inline(always)]
    fn prefetch(&self, index: usize) {
        self.boards[index].prefetch();
        prefetch_index(&self.outlooks, index);
        // An outlook ends in the cache line where the next begins.
        prefetch_index(&self.outlooks, index + 1);
    }
}
