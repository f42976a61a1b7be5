use puzzles::search::Budget;
use puzzles::slide::Slide;
use puzzles::slide::quick::{self, Rated};
use puzzles::{Puzzle, Random};

use super::player::Table;
use super::pool::Dealt;

/// Depth and slips, from the weakest to the strongest.
pub(super) const PLAYERS: [(usize, usize); 7] = [(1, 12), (2, 3), (4, 1), (8, 0), (12, 0), (15, 0), (18, 0)];

impl Table for Slide {
    type Position = Self;

    fn position(&self) -> &Self {
        self
    }

    fn play(&mut self, tile: u8) {
        Puzzle::play(self, tile);
    }
}

pub(super) fn deal(rating: u16, last: Option<&Slide>, random: &mut Random) -> Dealt<Slide> {
    let Rated { slide, par, rating } = quick::deal(rating, last, random, &Budget::untimed());
    let look = format!("{:?}", slide.size());
    Dealt { table: slide, par: par.moves, rating, look }
}
