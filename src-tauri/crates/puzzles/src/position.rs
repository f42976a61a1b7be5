use serde::{Deserialize, Serialize};

use ts_rs::TS;

use crate::Puzzle;
use crate::search::{Budget, Outcome};
use crate::slide::{self, Slide, Tables};
use crate::water::{self, Pour, Water};

/// A move of either puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(untagged)]
pub enum Move {
    Pour(Pour),
    Tile(u8),
}

/// A valid position of either puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Position {
    Water(Water),
    Slide(Slide),
}

impl Position {
    /// Runs the best solver for this puzzle.
    pub fn solve(&self, tables: &Tables, budget: &Budget) -> Outcome<Move> {
        match self {
            Self::Water(water) => water::solve(water, budget).map(Move::Pour),
            Self::Slide(slide) => slide::solve(slide, tables, budget).map(Move::Tile),
        }
    }

    pub fn water(&self) -> Option<&Water> {
        if let Self::Water(water) = self { Some(water) } else { None }
    }

    pub fn slide(&self) -> Option<&Slide> {
        if let Self::Slide(slide) = self { Some(slide) } else { None }
    }
}

impl Puzzle for Position {
    type Move = Move;

    fn moves(&self) -> Vec<Move> {
        match self {
            Self::Water(water) => water.moves().into_iter().map(Move::Pour).collect(),
            Self::Slide(slide) => slide.moves().into_iter().map(Move::Tile).collect(),
        }
    }

    fn play(&mut self, action: Move) -> Option<u32> {
        match (self, action) {
            (Self::Water(water), Move::Pour(pour)) => water.play(pour),
            (Self::Slide(slide), Move::Tile(tile)) => slide.play(tile),
            _ => None,
        }
    }

    fn is_solved(&self) -> bool {
        match self {
            Self::Water(water) => water.is_solved(),
            Self::Slide(slide) => slide.is_solved(),
        }
    }

    fn lower_bound(&self) -> usize {
        match self {
            Self::Water(water) => water.lower_bound(),
            Self::Slide(slide) => slide.manhattan(),
        }
    }

    fn cells(&self) -> usize {
        match self {
            Self::Water(water) => water.cells(),
            Self::Slide(slide) => slide.cells(),
        }
    }

    fn canonical(&self) -> Self {
        self.water().map_or_else(|| self.clone(), |water| Self::Water(water.canonical()))
    }
}
