use std::ops::Range;

use puzzles::{Draft, Move, Position, Puzzle};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::pages::pages;
use super::share::{Instruction, Share};
use crate::contract::{MovePart, Spot};
use crate::kinds::{self, Board, Paint};

/// A solution and the player's place in it. Its moves are saved, as another search may find others.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Following {
    start: Position,
    moves: Vec<Move>,
    /// The hidden pieces that the other game leaves behind. A move takes one more step for each.
    #[serde(default)]
    hidden: Vec<Spot>,
    /// How many of the steps have been made.
    done: usize,
    paints: Vec<Paint>,
    columns: Option<u8>,
    rows: Vec<usize>,
}

/// Why there is nothing to follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Unsolved {
    Lost,
    GaveUp,
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Turn {
    /// Shows the page that was open last.
    Resume,
    /// Counted from 0. After the last page comes the solved board.
    To { page: usize },
    /// Forgets the solution, and goes home.
    Stop,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct FollowView {
    /// As it stands before the moves of this page.
    pub board: Board,
    /// An index into the solution's pages, or their count once all are done.
    pub page: usize,
    pub solution: Share,
    pub paints: Vec<Paint>,
    pub columns: Option<u8>,
    /// How many containers stand in each row of the picture that it was read from.
    pub rows: Vec<usize>,
    /// Whether some step only repeats the one before, for a hidden piece that stayed behind.
    pub has_repeats: bool,
}

impl Following {
    pub(crate) fn new(
        start: Position,
        moves: Vec<Move>,
        hidden: Vec<Spot>,
        draft: &Draft,
        rows: Vec<usize>,
    ) -> Self {
        Self {
            start,
            moves,
            hidden,
            done: 0,
            paints: draft.paints().to_vec(),
            columns: draft.columns(),
            rows,
        }
    }

    /// Whether a saved one is still a solution.
    pub(crate) fn is_sound(&self) -> bool {
        self.start.after(&self.moves).is_some_and(|end| end.is_solved())
    }

    /// `None` if each move is one step.
    fn parts(&self) -> Option<Vec<MovePart>> {
        if self.hidden.is_empty() {
            return None;
        }
        Some(kinds::in_parts(&self.start, &self.hidden, &self.moves))
            .filter(|parts| parts.len() > self.moves.len())
    }

    fn step_count(&self) -> usize {
        self.parts().map_or(self.moves.len(), |parts| parts.len())
    }

    pub(crate) fn steps_done(&self) -> usize {
        self.done.min(self.step_count())
    }

    /// The steps made and all the steps, until the two are equal.
    pub(crate) fn progress(&self) -> Option<(usize, usize)> {
        let steps = self.step_count();
        (self.done < steps).then_some((self.done, steps))
    }

    pub(super) fn is_partway(&self) -> bool {
        self.done > 0 && self.progress().is_some()
    }

    pub(crate) fn begins_at(&self, position: &Position) -> bool {
        self.start == *position
    }

    pub(super) fn solves_the_same(&self, other: &Self) -> bool {
        self.start == other.start && self.hidden == other.hidden
    }

    pub(crate) fn turn_to(&mut self, page: usize) {
        self.done = start_of(&pages(self.step_count()), page);
    }

    pub(crate) fn view(&self) -> Option<FollowView> {
        let parts = self.parts();
        let pages = pages(parts.as_ref().map_or(self.moves.len(), Vec::len));
        let page = pages.partition_point(|steps| steps.end <= self.done);
        let done = start_of(&pages, page);
        let mut solution = Share::new(&self.start, &self.moves, done, &Paint::all_named(&self.paints));
        let position = match &parts {
            Some(parts) => {
                let step = |part: &MovePart| Instruction { action: part.action, carried: Some(part.carried) };
                solution.steps = parts.iter().map(step).collect();
                solution.pages = pages.iter().map(|steps| (steps.start, steps.end)).collect();
                parts[..done].last().map_or(&self.start, |part| &part.after).clone()
            }
            None => self.start.after(&self.moves[..done])?,
        };
        Some(FollowView {
            board: kinds::board(&position, &[]),
            page,
            solution,
            paints: self.paints.clone(),
            columns: self.columns,
            rows: self.rows.clone(),
            has_repeats: parts.is_some(),
        })
    }
}

/// After the last page, all the steps are done.
fn start_of(pages: &[Range<usize>], page: usize) -> usize {
    pages.get(page).map(|steps| steps.start).or(pages.last().map(|steps| steps.end)).unwrap_or(0)
}
