//! The stars that a number of moves earns.

use serde::Serialize;
use ts_rs::TS;

pub(crate) const MOST_STARS: u8 = 3;
/// Two stars allow par and this share of it more, or `LEAST_GRACE` moves if that is larger.
const GRACE_DIVISOR: usize = 4;
const LEAST_GRACE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Grade {
    pub stars: u8,
    /// The most moves that earn as many.
    pub until: Option<usize>,
}

pub(crate) fn grade(moves: u32, par: usize) -> Grade {
    let good = par.saturating_add((par / GRACE_DIVISOR).max(LEAST_GRACE));
    match moves as usize {
        moves if moves <= par => Grade { stars: MOST_STARS, until: Some(par) },
        moves if moves <= good => Grade { stars: 2, until: Some(good) },
        _ => Grade { stars: 1, until: None },
    }
}
