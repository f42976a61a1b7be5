use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// An arrangement of tiles that every size of board has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum NamedGoal {
    /// In reading order, with the blank last.
    #[default]
    #[serde(rename = "usual")]
    BlankLast,
    /// In reading order, after the blank.
    BlankFirst,
    /// Clockwise from the top left, with the blank at the inner end.
    Spiral,
    /// Every second row runs backwards, with the blank at the end.
    Snake,
}

impl NamedGoal {
    pub const ALL: &[Self] = &[Self::BlankLast, Self::BlankFirst, Self::Spiral, Self::Snake];

    /// Whatever its case, and whatever joins its words.
    pub fn from_name(name: &str) -> Option<Self> {
        let name = name.trim().to_lowercase().replace([' ', '-'], "_");
        Self::ALL.iter().copied().find(|goal| goal.to_string() == name)
    }

    /// Such as `"spiral" or "snake"`.
    pub fn choice_of(goals: &[Self]) -> String {
        let names: Vec<_> = goals.iter().map(|goal| format!("\"{goal}\"")).collect();
        names.join(" or ")
    }
}

/// Its name in JSON.
impl fmt::Display for NamedGoal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(out)
    }
}
