//! A board in a beam of pushes, with the score of each push that it may take.

use super::axis::Axis;
use crate::slide::solver::beam::{BARRED, MOST_CELLS, SOLVED, zobrist_key};
use crate::slide::solver::path::Directions;
use crate::slide::solver::score::{Board, Evaluation, Scorer};
use crate::slide::{Direction, MAX_SIDE, Slide};

/// The most tiles that share a row or a column with the blank.
const PUSHES: usize = MAX_SIDE - 1;

/// What is known of a board before it is made.
#[derive(Clone, Copy, Default)]
pub(super) struct Push {
    pub evaluation: Evaluation,
    /// Only to skip boards seen lately. A collision costs a candidate, never a wrong answer.
    pub hash: u32,
    pub stroke: Stroke,
}

/// The way that the blank goes, as a place in `Direction::ALL`, and how many cells.
#[derive(Clone, Copy, Default)]
pub(super) struct Stroke {
    direction: u8,
    length: u8,
}

impl Stroke {
    pub(super) fn cells(self, scorer: Scorer, blank: u8) -> impl Iterator<Item = u8> {
        let direction = Direction::ALL[usize::from(self.direction)];
        scorer.finishing.geometry.ray(blank, direction).take(self.length.into())
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    board: Board<MOST_CELLS>,
    /// Of its pushes.
    axis: Axis,
    pub pushes: [Push; PUSHES],
    pub scores: [i32; PUSHES],
}

impl Node {
    pub(super) fn root(start: &Slide, axis: Axis, scorer: Scorer, pressure: i32) -> Self {
        let mut root = Self {
            board: Board::new(start, scorer.costs),
            axis,
            pushes: [Push::default(); PUSHES],
            scores: [BARRED; PUSHES],
        };
        let evaluation = Evaluation { cost: 0, front: scorer.finishing.front(start.tiles()) };
        root.look_ahead(scorer, Push { evaluation, ..Push::default() }, pressure);
        root
    }

    /// Turns into the child that one of its pushes leads to.
    pub(super) fn push(&mut self, scorer: Scorer, push: Push, pressure: i32) {
        for cell in push.stroke.cells(scorer, self.board.blank) {
            self.board.slide(scorer.costs, cell);
        }
        self.axis = self.axis.other();
        self.look_ahead(scorer, push, pressure);
    }

    /// Scores each push that may follow the `last`. A longer push adds one step to a shorter one.
    fn look_ahead(&mut self, scorer: Scorer, last: Push, pressure: i32) {
        let finishing = scorer.finishing;
        self.scores = [BARRED; PUSHES];
        let mut count = 0;
        for direction in self.axis.directions() {
            let mut board = self.board;
            let mut push = Push { stroke: Stroke { direction: direction as u8, length: 0 }, ..last };
            for cell in finishing.geometry.ray(board.blank, direction) {
                if !finishing.is_open(push.evaluation.front, cell) {
                    break;
                }
                push.lengthen(scorer, &mut board, cell);
                let Evaluation { cost, front } = push.evaluation;
                let score = cost + finishing.cost(front, cell, pressure);
                self.pushes[count] = push;
                self.scores[count] = if finishing.is_goal(front) { SOLVED } else { score };
                count += 1;
            }
        }
    }
}

impl Push {
    /// Takes in the tile on `cell`, and slides it into the blank.
    fn lengthen(&mut self, scorer: Scorer, board: &mut Board<MOST_CELLS>, cell: u8) {
        let direction = usize::from(self.stroke.direction);
        let step = Directions::that(|other| other == direction);
        let blank = board.blank;
        let tile = board.tiles[usize::from(cell)];
        self.evaluation.cost += board.changes(scorer.costs, step)[direction];
        self.evaluation.front = scorer.finishing.after(self.evaluation.front, &mut board.tiles, cell, blank);
        self.hash ^= zobrist_key(tile, cell) ^ zobrist_key(tile, blank);
        self.stroke.length += 1;
        board.slide(scorer.costs, cell);
    }
}
