//! What is known of a level that has been dealt.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The length of a solution to aim for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Par {
    pub moves: usize,
    /// Otherwise it is only the best known.
    pub proven: bool,
}

impl Par {
    /// The most moves that count as a win at a par of `moves`: a quarter more, and two more at least.
    pub fn allowance(moves: usize) -> usize {
        moves.saturating_add((moves / 4).max(2))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Difficulty {
    /// In how many of 100 games a sensible player without lookahead gets stuck.
    pub stuck: u8,
    /// From 10 to 100, shown in tenths.
    pub rating: u8,
}
