//! The tiles as the page draws them, and what a tap or an arrow key means.

use puzzles::Move;
use puzzles::slide::{Direction, NamedGoal, Size, Slide};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::rewards::REWARDS;
use super::settings::SlideSettings;
use crate::contract::{Features, Intent};

pub(crate) const FEATURES: Features =
    Features { dead_ends: false, lessons: true, pace: true, rewards: REWARDS };

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct SlideBoard {
    pub size: Size,
    pub tiles: Vec<u8>,
    /// In the form of `tiles`, or `None` for reading order with the blank last.
    pub goal: Option<Vec<u8>>,
    /// `None` for an arrangement with no name.
    pub goal_name: Option<NamedGoal>,
    /// The tiles that can move each way, the one next to the blank first.
    pub lanes: Vec<(Direction, Vec<u8>)>,
}

impl SlideBoard {
    pub(crate) fn new(slide: &Slide) -> Self {
        let lane = |direction| (direction, slide.tiles_towards(direction).collect());
        Self {
            size: slide.size(),
            tiles: slide.tiles().to_vec(),
            goal: slide.goal().tiles_unless_blank_last(),
            goal_name: slide.goal().name(),
            lanes: Direction::ALL.map(lane).into(),
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum SlideInput {
    TapTile { tile: u8 },
    Arrow { direction: Direction },
}

impl SlideInput {
    pub(crate) fn intent(self, slide: &Slide, settings: &SlideSettings) -> Intent {
        let tile = match self {
            Self::TapTile { tile } => Some(tile),
            Self::Arrow { direction } => {
                let direction = if settings.invert_keys { direction.opposite() } else { direction };
                slide.tiles_towards(direction).next()
            }
        };
        tile.map_or(Intent::Nothing, |tile| Intent::Move(Move::Tile(tile)))
    }
}
