//! The score of each step that a board in a beam may take.

use crate::bits::scatter;
use crate::slide::Slide;
use crate::slide::solver::path::{DIRECTIONS, Directions};
use crate::slide::solver::score::{Board, Evaluation, NOWHERE, Scorer};

/// The score of a step that may not be taken.
pub(crate) const BARRED: i32 = i32::MAX;
/// The score of a step to the goal, which no beam may drop.
pub(crate) const SOLVED: i32 = i32::MIN;

/// The steps that the blank may take from a board. Choosing among them reads nothing else, so a
/// layer keeps these apart from its boards.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    /// Only to skip boards seen lately. A collision costs a candidate, never a wrong answer.
    hash: u32,
    blank: u8,
    /// For each step: where the blank goes, the tile there, and the evaluation and the score after it.
    pub cells: [u8; DIRECTIONS],
    tiles: [u8; DIRECTIONS],
    pub evaluations: [Evaluation; DIRECTIONS],
    pub scores: [i32; DIRECTIONS],
}

/// What is known of a board from the step that led to it.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    hash: u32,
    evaluation: Evaluation,
    came_from: u8,
}

impl Arrival {
    pub(super) fn at_start(start: &Slide, scorer: Scorer) -> Self {
        let evaluation = Evaluation { cost: 0, front: scorer.finishing.front(start.tiles()) };
        Self { hash: 0, evaluation, came_from: NOWHERE }
    }
}

impl Outlook {
    /// The board is left as it was.
    #[inline(always)]
    pub(super) fn of<const CELLS: usize>(
        board: &mut Board<CELLS>,
        arrival: Arrival,
        scorer: Scorer,
        pressure: i32,
    ) -> Self {
        let Arrival { hash, evaluation, came_from } = arrival;
        let finishing = scorer.finishing;
        let cells = finishing.geometry.neighbours(board.blank);
        let may_enter = |cell| finishing.is_open(evaluation.front, cell) & (cell != came_from);
        let steps = Directions::that(|direction| may_enter(cells[direction]));
        let changes = board.changes(scorer.costs, steps);
        let mut outlook = Self {
            hash,
            blank: board.blank,
            cells,
            tiles: [0; DIRECTIONS],
            evaluations: [evaluation; DIRECTIONS],
            scores: [BARRED; DIRECTIONS],
        };
        for direction in steps.iter() {
            let cell = cells[direction];
            let cost = evaluation.cost + changes[direction];
            let front = finishing.after(evaluation.front, &mut board.tiles, cell, board.blank);
            let score = cost + finishing.cost(front, cell, pressure);
            outlook.tiles[direction] = board.tiles[usize::from(cell)];
            outlook.evaluations[direction] = Evaluation { cost, front };
            outlook.scores[direction] = if finishing.is_goal(front) { SOLVED } else { score };
        }
        outlook
    }

    #[inline(always)]
    pub(super) fn hash_after(&self, direction: usize) -> u32 {
        let tile = self.tiles[direction];
        self.hash ^ zobrist_key(tile, self.cells[direction]) ^ zobrist_key(tile, self.blank)
    }

    #[inline(always)]
    pub(super) fn arrival(&self, direction: usize, hash: u32) -> Arrival {
        Arrival { hash, evaluation: self.evaluations[direction], came_from: self.blank }
    }
}

#[inline(always)]
pub(crate) fn zobrist_key(tile: u8, cell: u8) -> u32 {
    scatter((u64::from(tile) << u8::BITS) | u64::from(cell)) as u32
}
