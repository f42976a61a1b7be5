//! IDA* on the Manhattan distance, which is enough for short solutions and needs no tables.

use super::board::Board;

/// A board whose proof needs more nodes is not worth the wait.
const MOST_NODES: usize = 400_000;

#[derive(Default)]
pub(super) struct Proof {
    pub nodes: usize,
}

impl Proof {
    /// The fewest moves, unless that is over `longest` or too slow to prove.
    pub(super) fn par(&mut self, board: Board, longest: usize) -> Option<usize> {
        // Every solution has the parity of the distance.
        (board.distance()..=longest).step_by(2).find(|&moves| self.is_within(board, board, moves))
    }

    fn is_within(&mut self, board: Board, previous: Board, moves: usize) -> bool {
        self.nodes += 1;
        if board.distance() == 0 || self.nodes > MOST_NODES {
            return board.distance() == 0 && self.nodes <= MOST_NODES;
        }
        let mut onward = board.neighbours().filter(|&next| next != previous && next.distance() < moves);
        onward.any(|next| self.is_within(next, board, moves - 1))
    }
}
