use serde::{Deserialize, Serialize};

use super::{Goal, Size, SlideFault};
use crate::json::{JsonCause, JsonFault};

/// The goal's key in JSON, by which an error names it.
pub const GOAL_KEY: &str = "goal";

/// The keys of a board's JSON but for the goal, unchecked.
#[derive(Serialize, Deserialize)]
pub struct Setup {
    pub width: usize,
    pub height: usize,
    /// In reading order, with 0 for the blank.
    pub tiles: Vec<u32>,
}

/// The JSON form of a board with any goal.
#[derive(Serialize, Deserialize)]
pub(super) struct SlideJson {
    #[serde(flatten)]
    pub setup: Setup,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<Vec<u32>>,
}

impl Goal {
    /// The tiles are in reading order, with 0 for the blank.
    pub fn new(size: Size, tiles: &[u32]) -> Result<Self, SlideFault> {
        let tiles = arrangement(size, tiles)
            .map_err(|fault| JsonFault::bad_key(GOAL_KEY, JsonCause::GoalTiles, fault))?;
        Ok(Self::from_tiles(size, &tiles))
    }

    pub(super) fn from_json(size: Size, tiles: Option<Vec<u32>>) -> Result<Self, SlideFault> {
        tiles.map_or(Ok(Self::blank_last(size)), |tiles| Self::new(size, &tiles))
    }

    pub(super) fn to_json(&self) -> Option<Vec<u32>> {
        self.tiles_unless_blank_last().as_deref().map(numbers)
    }
}

pub(super) fn check_count(size: Size, tiles: &[u32]) -> Result<(), SlideFault> {
    if tiles.len() == size.cells() {
        return Ok(());
    }
    Err(SlideFault::TileCount { width: size.width(), height: size.height(), found: tiles.len() })
}

/// Checks that each tile and the blank appear once.
pub(super) fn arrangement(size: Size, tiles: &[u32]) -> Result<Vec<u8>, SlideFault> {
    check_count(size, tiles)?;
    if let Some(&tile) = tiles.iter().find(|&&tile| tile as usize >= size.cells()) {
        return Err(SlideFault::StrayTile { tile, highest: size.cells() - 1 });
    }
    let doubled = (1..tiles.len()).find(|&cell| tiles[..cell].contains(&tiles[cell]));
    let missing = (0..size.cells() as u32).find(|tile| !tiles.contains(tile));
    if let (Some(cell), Some(missing)) = (doubled, missing) {
        return Err(SlideFault::DoubledTile { tile: tiles[cell], missing });
    }
    Ok(tiles.iter().map(|&tile| tile as u8).collect())
}

pub(super) fn numbers(tiles: &[u8]) -> Vec<u32> {
    tiles.iter().map(|&tile| tile.into()).collect()
}

impl SlideJson {
    pub(super) fn new(tiles: Vec<u32>, goal: &Goal) -> Self {
        let size = goal.size();
        Self { setup: Setup { width: size.width(), height: size.height(), tiles }, goal: goal.to_json() }
    }
}
