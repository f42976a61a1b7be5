//! A tube's size and its special rule. What each kind of special tube allows, and how it is written
//! in JSON and in words.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Special {
    /// Neither gives nor takes until all of a colour lies in tubes that are full of it. Then it is
    /// an ordinary tube.
    Locked { colour: u8 },
    /// Takes, and never gives.
    Fixed,
    /// Takes one colour alone.
    Only { colour: u8 },
    /// Neither gives nor takes, and no pour opens it: it is behind a curtain, or has to be bought.
    Covered,
}

impl Special {
    /// The colour that the rule names.
    pub(super) fn colour(mut self) -> Option<u8> {
        self.colour_mut().copied()
    }

    pub(super) fn colour_mut(&mut self) -> Option<&mut u8> {
        match self {
            Self::Locked { colour } | Self::Only { colour } => Some(colour),
            Self::Fixed | Self::Covered => None,
        }
    }

    /// What follows `tube 3` in a text. `None` if its colour has no name.
    pub(super) fn in_words<'a>(self, name: impl Fn(u8) -> Option<&'a str>) -> Option<String> {
        Some(match self {
            Self::Locked { colour } => format!("is locked until {} is done", name(colour)?),
            Self::Fixed => "is fixed".to_owned(),
            Self::Only { colour } => format!("only takes {}", name(colour)?),
            Self::Covered => "is covered".to_owned(),
        })
    }
}

/// A tube apart from what it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub struct Vessel {
    pub capacity: usize,
    pub special: Option<Special>,
}

impl Vessel {
    pub fn plain(capacity: usize) -> Self {
        Self { capacity, special: None }
    }

    pub fn gives(self) -> bool {
        match self.special {
            Some(Special::Locked { .. } | Special::Fixed | Special::Covered) => false,
            Some(Special::Only { .. }) | None => true,
        }
    }

    pub fn takes(self, poured: u8) -> bool {
        match self.special {
            Some(Special::Locked { .. } | Special::Covered) => false,
            Some(Special::Only { colour }) => colour == poured,
            Some(Special::Fixed) | None => true,
        }
    }

    pub fn is_covered(self) -> bool {
        self.special == Some(Special::Covered)
    }

    /// Whether even its top layer may be out of sight in another game.
    pub(super) fn is_shut(self) -> bool {
        match self.special {
            Some(Special::Locked { .. } | Special::Covered) => true,
            Some(Special::Fixed | Special::Only { .. }) | None => false,
        }
    }

    /// The colour whose completion unlocks it.
    pub(super) fn key_colour(self) -> Option<u8> {
        match self.special? {
            Special::Locked { colour } => Some(colour),
            Special::Fixed | Special::Only { .. } | Special::Covered => None,
        }
    }
}

/// An entry of the JSON key `special`. A colour is given as the tubes give it: by number or by name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpecialTube {
    /// Counted from 1.
    pub tube: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub locked_by: Option<Value>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub fixed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub only: Option<Value>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub covered: bool,
}

impl SpecialTube {
    pub(super) fn new(tube: usize, special: Special, write_colour: impl Fn(u8) -> Value) -> Self {
        let plain = Self { tube, ..Self::default() };
        match special {
            Special::Locked { colour } => Self { locked_by: Some(write_colour(colour)), ..plain },
            Special::Fixed => Self { fixed: true, ..plain },
            Special::Only { colour } => Self { only: Some(write_colour(colour)), ..plain },
            Special::Covered => Self { covered: true, ..plain },
        }
    }

    /// The colour that it names, as it was given.
    pub fn colour(&self) -> Option<&Value> {
        let Self { tube: _, locked_by, fixed: _, only, covered: _ } = self;
        locked_by.as_ref().or(only.as_ref())
    }

    /// The rule, or what is wrong with the entry.
    pub(super) fn special(
        &self,
        find_colour: impl Fn(&Value) -> Option<u8>,
    ) -> Result<Special, &'static str> {
        let colour = |given| find_colour(given).ok_or("names a colour that the level does not have");
        let Self { tube: _, locked_by, fixed, only, covered } = self;
        match (locked_by, fixed, only, covered) {
            (Some(key), false, None, false) => Ok(Special::Locked { colour: colour(key)? }),
            (None, true, None, false) => Ok(Special::Fixed),
            (None, false, Some(only), false) => Ok(Special::Only { colour: colour(only)? }),
            (None, false, None, true) => Ok(Special::Covered),
            _ => Err("must have just one of `locked_by`, `fixed`, `only` and `covered`"),
        }
    }
}
