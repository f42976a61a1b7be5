//! The ways to begin a game of Water Sort.

use puzzles::search::Budget;
use puzzles::water::quick::{self, Hardness, Rules};
use puzzles::water::tactics::Tactic;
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
    Free {
        choice: FreeChoice,
    },
    Custom {
        recipe: Recipe,
    },
    Lesson {
        tactic: Tactic,
    },
}

/// What a game of Free play is to be like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct FreeChoice {
    pub hardness: Hardness,
    pub rules: Rules,
}

/// The highest open level of each series, and the options of the last free and custom games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct WaterBookmarks {
    pub level: u32,
    pub mystery: u32,
    pub free: FreeChoice,
    pub recipe: Recipe,
}

impl Default for WaterBookmarks {
    fn default() -> Self {
        Self { level: 1, mystery: 1, free: FreeChoice::default(), recipe: Recipe::default() }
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
            Self::Free { choice } => ModeTraits {
                hides_pieces: choice.rules.contains(Rule::Hidden),
                ..ModeTraits::of(Source::Random)
            },
            Self::Custom { .. } => ModeTraits::of(Source::Random),
            Self::Lesson { .. } => ModeTraits { is_aside: true, ..ModeTraits::of(Source::Lesson) },
        }
    }

    pub(crate) fn deal(self, random: &mut Random, budget: &Budget) -> Result<Deal, Refusal> {
        Ok(match self {
            Self::Level { number } => measured(campaign::level(number)),
            // A par would say something of the hidden layers.
            Self::Mystery { number } => Deal::without_par(Position::Water(campaign::mystery(number).water)),
            Self::Twist { number } => {
                let twist = twist::level(number);
                let rating = quick::rate(&twist.water, self.traits().hides_pieces, twist.par.moves);
                Deal::rated(Position::Water(twist.water), twist.par, rating)
            }
            Self::Free { choice } => rated(quick::free(choice.hardness, choice.rules, random, budget)),
            Self::Custom { recipe } => measured(generate(&recipe, random, budget).map_err(Refusal::Unmet)?),
            Self::Lesson { tactic } => Deal::without_par(Position::Water(tactic.lesson())),
        })
    }

    pub(crate) fn bookmark(self, bookmarks: &mut WaterBookmarks) {
        match self {
            Self::Level { number } => bookmarks.level = number,
            Self::Mystery { number } => bookmarks.mystery = number,
            Self::Twist { .. } | Self::Lesson { .. } => {}
            Self::Free { choice } => bookmarks.free = choice,
            Self::Custom { recipe } => bookmarks.recipe = recipe,
        }
    }

    pub(crate) fn reached(self, bookmarks: &WaterBookmarks) -> u32 {
        match self {
            Self::Level { .. } | Self::Twist { .. } => bookmarks.level,
            Self::Mystery { .. } => bookmarks.mystery,
            Self::Free { .. } | Self::Custom { .. } | Self::Lesson { .. } => 1,
        }
    }

    pub(crate) fn with_number(self, number: u32) -> Self {
        match self {
            Self::Level { .. } | Self::Twist { .. } => Self::Level { number },
            Self::Mystery { .. } => Self::Mystery { number },
            Self::Free { .. } | Self::Custom { .. } | Self::Lesson { .. } => self,
        }
    }

    /// Whether beginning a game in this mode ends one in the other, though they differ.
    pub(crate) fn replaces(self, other: Self) -> bool {
        match self {
            Self::Free { .. } => matches!(other, Self::Free { .. }),
            Self::Custom { .. } => matches!(other, Self::Custom { .. }),
            Self::Level { .. } | Self::Mystery { .. } | Self::Twist { .. } | Self::Lesson { .. } => false,
        }
    }

    pub(crate) fn twist_after(self) -> Option<Self> {
        let Self::Level { number } = self else { return None };
        twist::following(number).map(|number| Self::Twist { number })
    }

    /// The rules that set a level apart.
    pub(crate) fn rules(self) -> Vec<Rule> {
        match self {
            Self::Twist { number } => twist::outline(number).rules,
            Self::Free { choice } => choice.rules.iter().collect(),
            Self::Level { .. } | Self::Mystery { .. } | Self::Custom { .. } | Self::Lesson { .. } => {
                Vec::new()
            }
        }
    }

    pub(crate) fn teaches(self) -> Option<Rule> {
        let Self::Twist { number } = self else { return None };
        twist::outline(number).teaches
    }
}

pub(crate) fn daily(day: u32) -> Deal {
    measured(campaign::daily(day))
}

fn measured(Level { water, par, difficulty }: Level) -> Deal {
    Deal { difficulty: Some(difficulty), ..Deal::with_par(Position::Water(water), par) }
}

pub(crate) fn rated(quick::Rated { water, hidden, par, rating }: quick::Rated) -> Deal {
    Deal { hides_pieces: hidden, ..Deal::rated(Position::Water(water), par, rating) }
}
