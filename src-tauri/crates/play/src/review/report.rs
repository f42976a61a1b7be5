use serde::Serialize;
use ts_rs::TS;

use crate::kinds::{Board, Contrast};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Review {
    /// Whether every distance is proven. Otherwise some are only the solver's solutions.
    pub exact: bool,
    pub moments: Vec<Moment>,
    /// Whether it is of the puzzle with the spare that the player added, as if from the start.
    pub spare: bool,
    /// How many mistakes can be tried again. Those that were taken back count too.
    pub mistakes: usize,
}

/// A position of the player's line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Moment {
    pub board: Board,
    /// The moves made to get here.
    pub moves: u32,
    /// `None` where the solver found no solution.
    pub to_go: Option<u32>,

    /// Set where the move played is proven to be wasteful.
    pub waste: Option<Waste>,
    /// The better move would only have taken the one before back.
    pub takes_back: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Waste {
    #[serde(flatten)]
    pub contrast: Contrast,
    /// How many moves it added. `None` if it left no solution.
    pub cost: Option<u32>,
}
