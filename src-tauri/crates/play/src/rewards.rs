//! What the chapters look like, and what they earn.

use puzzles::Kind;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::kinds;

/// Each is a folder of `ui/worlds`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum World {
    Dusk,
    Laboratory,
    Beach,
    Teahouse,
    Aurora,
    Garden,
    Plain,
}

/// What closes a finished container.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Stopper {
    #[default]
    Cork,
    Gem,
    Acorn,
    Shell,
    Star,
    Crown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Reward {
    /// To choose for any game.
    World {
        world: World,
    },
    Stopper {
        stopper: Stopper,
    },
    Trophy,
}

/// The chapters go round these.
const CHAPTER_WORLDS: [World; 6] =
    [World::Dusk, World::Laboratory, World::Beach, World::Teahouse, World::Aurora, World::Garden];

/// Every player has these.
pub(crate) const GIFTS: [Reward; 3] = [
    Reward::World { world: World::Dusk },
    Reward::World { world: World::Plain },
    Reward::Stopper { stopper: Stopper::Cork },
];

/// For the first chapters, in order. A reward that has been earned is never moved.
pub(crate) const PRIZES: [Reward; 10] = [
    Reward::Stopper { stopper: Stopper::Gem },
    Reward::World { world: World::Laboratory },
    Reward::World { world: World::Beach },
    Reward::World { world: World::Teahouse },
    Reward::World { world: World::Aurora },
    Reward::World { world: World::Garden },
    Reward::Stopper { stopper: Stopper::Acorn },
    Reward::Stopper { stopper: Stopper::Shell },
    Reward::Stopper { stopper: Stopper::Star },
    Reward::Stopper { stopper: Stopper::Crown },
];

impl World {
    pub(crate) fn of_chapter(chapter: u32) -> Self {
        CHAPTER_WORLDS[chapter.saturating_sub(1) as usize % CHAPTER_WORLDS.len()]
    }
}

impl Reward {
    pub(crate) fn of_chapter(kind: Kind, chapter: u32) -> Self {
        let prize = PRIZES.get(chapter.saturating_sub(1) as usize).copied();
        let is_of_use =
            |prize: &Self| kinds::features(kind).stoppers || !matches!(prize, Self::Stopper { .. });
        prize.filter(is_of_use).unwrap_or(Self::Trophy)
    }
}
