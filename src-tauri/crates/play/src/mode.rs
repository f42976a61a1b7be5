use puzzles::Position;
use puzzles::slide::Size;
use puzzles::water::Recipe;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Water,
    Slide,
}

impl Kind {
    pub(crate) fn of(position: &Position) -> Self {
        if position.water().is_some() { Self::Water } else { Self::Slide }
    }
}

/// Where a puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Mode {
    Level {
        number: u32,
    },
    Mystery {
        number: u32,
    },
    /// The day is counted from 1970-01-01.
    Daily {
        game: Kind,
        day: u32,
    },
    Custom {
        recipe: Recipe,
    },
    Scramble {
        size: Size,
    },
    /// Brought by the player.
    Own {
        game: Kind,
    },
}

impl Mode {
    /// Whether it is dealt anew each time, rather than the same for everyone.
    pub(crate) fn is_random(self) -> bool {
        matches!(self, Self::Custom { .. } | Self::Scramble { .. })
    }

    pub(crate) fn is_mystery(self) -> bool {
        matches!(self, Self::Mystery { .. })
    }

    /// Whether beginning a game in one mode ends a game in the other.
    pub(crate) fn replaces(self, other: Self) -> bool {
        self == other || matches!((self, other), (Self::Custom { .. }, Self::Custom { .. }))
    }
}
