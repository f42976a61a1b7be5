//! What is known about the positions of one game.

use std::collections::{HashMap, HashSet};

use puzzles::search::{Outcome, Verdict};
use puzzles::{Move, Position, Puzzle};

const REMEMBERED_POSITIONS: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    /// The finding after `next` always has fewer moves left, so following them can't circle.
    Way {
        next: Move,
        left: u32,
        proven: bool,
    },
    Lost,
    GaveUp,
}

#[derive(Default)]
pub(crate) struct Findings {
    searched: HashMap<Position, Finding>,
    /// The positions whose every move has been looked into.
    surveyed: HashSet<Position>,
}

impl Findings {
    pub(crate) fn at(&self, position: &Position) -> Option<Finding> {
        self.searched.get(position).copied()
    }

    /// The solution that the findings make up, as far as they go.
    pub(crate) fn way_from(&self, position: &Position) -> Vec<Move> {
        let mut position = position.clone();
        let mut moves = Vec::new();
        while let Some(Finding::Way { next, .. }) = self.at(&position) {
            moves.push(next);
            position.play(next);
        }
        moves
    }

    pub(crate) fn is_lost(&self, position: &Position) -> bool {
        self.at(position) == Some(Finding::Lost)
    }

    pub(super) fn is_surveyed(&self, position: &Position) -> bool {
        self.surveyed.contains(position)
    }

    pub(super) fn note_surveyed(&mut self, position: Position) {
        self.surveyed.insert(position);
    }

    /// Whether a search has ended here without a solution.
    pub(super) fn is_hopeless(&self, position: &Position) -> bool {
        matches!(self.at(position), Some(Finding::Lost | Finding::GaveUp))
    }

    pub(super) fn forget_failures(&mut self) {
        self.searched.retain(|_, finding| *finding != Finding::GaveUp);
    }

    pub(super) fn make_room(&mut self) {
        if self.searched.len() > REMEMBERED_POSITIONS {
            *self = Self::default();
        }
    }

    pub(super) fn learn_outcome(&mut self, position: Position, outcome: &Outcome<Move>) {
        let finding = match &outcome.verdict {
            Verdict::Solved(moves) => return self.learn_way(position, moves, outcome.is_optimal()),
            Verdict::Unsolvable => Finding::Lost,
            Verdict::GaveUp => Finding::GaveUp,
        };
        self.searched.insert(position, finding);
    }

    pub(crate) fn learn_best(&mut self, position: Position, next: Move, left: u32) {
        self.searched.insert(position, Finding::Way { next, left, proven: true });
    }

    pub(crate) fn learn_way(&mut self, mut position: Position, moves: &[Move], proven: bool) {
        let mut steps = Vec::new();
        for &next in moves {
            steps.push((position.clone(), next));
            position.play(next);
        }
        let mut left = 0;
        for (position, next) in steps.into_iter().rev() {
            left += 1;
            match self.at(&position) {
                Some(Finding::Way { left: known, proven: sure, .. }) if sure || known < left => left = known,
                _ => drop(self.searched.insert(position, Finding::Way { next, left, proven })),
            }
        }
    }
}
