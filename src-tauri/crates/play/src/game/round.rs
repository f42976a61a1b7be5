//! A game that is passed or failed, once. The player may play on after failing.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::quiz::Quiz;
use crate::kinds::{Mode, Tag};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Round {
    /// It counts for the player's rating.
    Rated,
    /// So does this, and it is one of those that place the player. Numbers count from 1.
    Placement {
        number: u32,
    },
    Streak {
        number: u32,
    },
    /// It shows a rule that is new to the player.
    Introduction {
        tag: Tag,
    },
    /// An earlier mistake, which is over with its first move.
    Retry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum RoundEnd {
    Passed,
    Helped,
    OutOfMoves,
    DeadEnd,
    WrongMove,
    GivenUp,
}

/// The mistakes of one game, as they are gone through.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Drill {
    /// Of the one on the board, counted from 1.
    pub number: usize,
    pub rest: Vec<Quiz>,
    /// What was to follow that game.
    pub then: Mode,
}

impl Round {
    /// Whether it must be won unaided, within the allowance of moves, and without getting stuck.
    pub(crate) fn is_strict(self) -> bool {
        matches!(self, Self::Rated | Self::Placement { .. } | Self::Streak { .. })
    }

    pub(crate) fn is_rated(self) -> bool {
        matches!(self, Self::Rated | Self::Placement { .. })
    }
}
