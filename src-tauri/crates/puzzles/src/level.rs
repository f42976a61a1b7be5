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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Difficulty {
    /// In how many of 100 games a sensible player without lookahead gets stuck.
    pub stuck: u8,
    /// From 10 to 100, shown in tenths.
    pub rating: u8,
}
