//! The ways to begin a game of Water Sort.

use puzzles::search::Budget;
use puzzles::water::twist::{self, Rule};
use puzzles::water::{Level, Recipe, campaign, generate};
use puzzles::{Position, Random};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::contract::{Deal, ModeTraits, Source};
use crate::refusal::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum WaterMode {
    Level {
        number: u32,
    },
    Mystery {
        number: u32,
    },
    /// An optional level between two numbered ones. Its series is theirs.
    Twist {
        number: u32,
    },
    Custom {
        recipe: Recipe,
    },
}

/// The highest open level of each series, and the last custom game's options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct WaterBookmarks {
    pub level: u32,
    pub mystery: u32,
    pub recipe: Recipe,
}

impl Default for WaterBookmarks {
    fn default() -> Self {
        Self { level: 1, mystery: 1, recipe: Recipe::default() }
    }
}

impl WaterBookmarks {
    pub(crate) fn as_far_as(self, other: &Self) -> Self {
        Self { level: self.level.max(other.level), mystery: self.mystery.max(other.mystery), ..self }
    }

    pub(crate) fn mode(&self) -> WaterMode {
        WaterMode::Level { number: self.level }
    }
}

impl WaterMode {
    pub(crate) fn traits(self) -> ModeTraits {
        let numbered = |number| ModeTraits::of(Source::Numbered(number));
        match self {
            Self::Level { number } => ModeTraits { is_tutorial: number == 1, ..numbered(number) },
            Self::Mystery { number } => ModeTraits { hides_pieces: true, ..numbered(number) },
            Self::Twist { number } => {
                let outline = twist::outline(number);
                let hides_pieces = outline.rules.contains(&Rule::Hidden);
                ModeTraits { hides_pieces, ..ModeTraits::of(Source::Twist { after: outline.after }) }
            }
            Self::Custom { .. } => ModeTraits::of(Source::Random),
        }
    }

    pub(crate) fn deal(self, random: &mut Random, budget: &Budget) -> Result<Deal, Refusal> {
        Ok(match self {
            Self::Level { number } => rated(campaign::level(number)),
            // A par would say something of the hidden layers.
            Self::Mystery { number } => Deal::without_par(Position::Water(campaign::mystery(number).water)),
            Self::Twist { number } => {
                let twist = twist::level(number);
                Deal::with_par(Position::Water(twist.water), twist.par)
            }
            Self::Custom { recipe } => rated(generate(&recipe, random, budget).map_err(Refusal::Unmet)?),
        })
    }

    pub(crate) fn bookmark(self, bookmarks: &mut WaterBookmarks) {
        match self {
            Self::Level { number } => bookmarks.level = number,
            Self::Mystery { number } => bookmarks.mystery = number,
            Self::Twist { .. } => {}
            Self::Custom { recipe } => bookmarks.recipe = recipe,
        }
    }

    pub(crate) fn reached(self, bookmarks: &WaterBookmarks) -> u32 {
        match self {
            Self::Level { .. } | Self::Twist { .. } => bookmarks.level,
            Self::Mystery { .. } => bookmarks.mystery,
            Self::Custom { .. } => 1,
        }
    }

    pub(crate) fn with_number(self, number: u32) -> Self {
        match self {
            Self::Level { .. } | Self::Twist { .. } => Self::Level { number },
            Self::Mystery { .. } => Self::Mystery { number },
            Self::Custom { .. } => self,
        }
    }

    /// Whether beginning a game in this mode ends one in the other, though they differ.
    pub(crate) fn replaces(self, other: Self) -> bool {
        match self {
            Self::Custom { .. } => matches!(other, Self::Custom { .. }),
            Self::Level { .. } | Self::Mystery { .. } | Self::Twist { .. } => false,
        }
    }

    pub(crate) fn twist_after(self) -> Option<Self> {
        match self {
            Self::Level { number } => twist::following(number).map(|number| Self::Twist { number }),
            Self::Mystery { .. } | Self::Twist { .. } | Self::Custom { .. } => None,
        }
    }

    /// The rules that set a level apart, and any that it introduces.
    pub(crate) fn outline(self) -> Option<twist::Outline> {
        match self {
            Self::Twist { number } => Some(twist::outline(number)),
            Self::Level { .. } | Self::Mystery { .. } | Self::Custom { .. } => None,
        }
    }
}

pub(crate) fn daily(day: u32) -> Deal {
    rated(campaign::daily(day))
}

fn rated(Level { water, par, difficulty }: Level) -> Deal {
    Deal { start: Position::Water(water), par: Some(par), difficulty: Some(difficulty) }
}
