//! Short solutions for a goal with its blank away from the corners, by way of one that has it there.

use crate::Puzzle;
use crate::slide::{Direction, Goal, Slide, rows};

pub(super) struct Detour {
    /// The start, with a goal whose blank has walked on to the last cell.
    pub to_corner: Slide,
    /// The moves of that walk.
    walk: Vec<u8>,
}

impl Detour {
    pub(super) fn new(start: &Slide) -> Self {
        let mut end = Slide::at_goal(start.goal().clone());
        let mut walk = Vec::new();
        for direction in [Direction::Left, Direction::Up] {
            let lane: Vec<_> = end.tiles_towards(direction).collect();
            for tile in lane {
                end.play(tile);
                walk.push(tile);
            }
        }
        let goal = Goal::from_tiles(start.size(), end.tiles());
        Self { to_corner: Slide::from_tiles(start.tiles().to_vec(), goal), walk }
    }

    /// Turns a solution of `to_corner` into one of the start.
    pub(super) fn walk_back(&self, start: &Slide, mut moves: Vec<u8>) -> Vec<u8> {
        rows::append(&mut moves, self.walk.iter().rev().copied());
        // The way to the corner may lead through the goal itself, where a game ends.
        let mut board = start.clone();
        moves.into_iter().take_while(|&tile| !board.is_solved() && board.play(tile).is_some()).collect()
    }
}
