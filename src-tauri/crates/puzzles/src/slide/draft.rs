use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::setup::{check_count, numbers};
use super::{Goal, NamedGoal, Size, Slide, SlideFault};

/// A board as someone has entered it. It may hold any numbers, but its goal is sound.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(into = "DraftJson", try_from = "DraftJson")]
#[ts(as = "DraftJson")]
pub struct SlideDraft {
    /// In reading order, with 0 for the blank.
    pub tiles: Vec<u32>,
    pub goal: Goal,
}

#[derive(Serialize, Deserialize, TS)]
struct DraftJson {
    size: Size,
    /// In reading order, with 0 for the blank.
    tiles: Vec<u32>,
    /// In the form of `tiles`. The default goal is left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    goal: Option<Vec<u32>>,
    /// Follows from `goal`, and is never read.
    #[serde(skip_deserializing)]
    goal_name: Option<NamedGoal>,
}

impl SlideDraft {
    /// With the default goal.
    pub fn new(size: Size, tiles: Vec<u32>) -> Self {
        Self { tiles, goal: Goal::blank_last(size) }
    }

    pub fn of(slide: &Slide) -> Self {
        Self { tiles: numbers(slide.tiles()), goal: slide.goal().clone() }
    }

    pub fn size(&self) -> Size {
        self.goal.size()
    }

    pub(crate) fn check_limits(&self) -> Result<(), SlideFault> {
        check_count(self.size(), &self.tiles)
    }

    /// A board of the wrong parity is still a position.
    pub fn position(&self) -> Result<Slide, SlideFault> {
        Slide::new(&self.tiles, self.goal.clone())
    }
}

impl From<SlideDraft> for DraftJson {
    fn from(SlideDraft { tiles, goal }: SlideDraft) -> Self {
        Self { size: goal.size(), tiles, goal: goal.to_json(), goal_name: goal.name() }
    }
}

impl TryFrom<DraftJson> for SlideDraft {
    type Error = SlideFault;

    fn try_from(DraftJson { size, tiles, goal, .. }: DraftJson) -> Result<Self, SlideFault> {
        Ok(Self { tiles, goal: Goal::from_json(size, goal)? })
    }
}
