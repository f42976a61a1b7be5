//! The stars that a number of moves earns.

use puzzles::Par;
use serde::Serialize;
use ts_rs::TS;

pub(crate) const MOST_STARS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Grade {
    pub stars: u8,
    /// The most moves that earn as many.
    pub until: Option<usize>,
}

impl Grade {
    /// At a dead end.
    pub(crate) const NONE: Self = Self { stars: 0, until: None };
}

pub(crate) fn grade(moves: u32, par: usize) -> Grade {
    let good = Par::allowance(par);
    match moves as usize {
        moves if moves <= par => Grade { stars: MOST_STARS, until: Some(par) },
        moves if moves <= good => Grade { stars: 2, until: Some(good) },
        _ => Grade { stars: 1, until: None },
    }
}
