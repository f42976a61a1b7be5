//! The way from the goal back to a board, which is as long as the way there but another search.
//!
//! The beams want a goal with its blank in a corner. So the board is the first on a known solution that has it there.

use crate::Puzzle;
use crate::slide::standard::Standard;
use crate::slide::{Goal, Slide, rows};

pub(super) struct Inverse {
    standard: Standard,
    /// The moves from the start to that board.
    opening: Vec<u8>,
}

impl Inverse {
    /// The start's goal must have its blank in a corner.
    pub(super) fn new(start: &Slide, solution: &[u8]) -> Self {
        let mut board = start.clone();
        let moves = solution.iter().copied();
        let opening =
            moves.take_while(|&tile| !has_blank_in_corner(&board) && board.play(tile).is_some()).collect();
        let backwards =
            Slide::from_tiles(start.goal().tiles(), Goal::from_tiles(start.size(), board.tiles()));
        Self { standard: Standard::of(&backwards), opening }
    }

    pub(super) fn board(&self) -> &Slide {
        &self.standard.board
    }

    /// Turns a solution of `board` into one of the start.
    pub(super) fn turned_round(&self, moves: &[u8]) -> Vec<u8> {
        let mut line = self.opening.clone();
        rows::append(&mut line, self.standard.originals(moves).into_iter().rev());
        line
    }
}

fn has_blank_in_corner(board: &Slide) -> bool {
    board.size().neighbours(board.blank()).count() == 2
}
