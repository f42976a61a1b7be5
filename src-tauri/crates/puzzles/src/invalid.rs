use serde::Serialize;
use thiserror::Error;
use ts_rs::TS;

/// Why a description is not a puzzle. Tubes are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Invalid {
    #[error("not a puzzle in JSON: {detail}")]
    Json { detail: String },
    #[error("{what} must be from {min} to {max}, not {found}")]
    OutOfRange { what: Quantity, min: usize, max: usize, found: usize },
    #[error("tube {tube} has {layers} layers but holds only {capacity}")]
    OverfullTube { tube: usize, layers: usize, capacity: usize },
    #[error("colour {colour} has {layers} layers, which can't fill whole tubes of {capacity}")]
    UnevenColour { colour: String, layers: usize, capacity: usize },
    #[error("a {width}x{height} board needs {} numbers, not {found}", width * height)]
    TileCount { width: usize, height: usize, found: usize },
    #[error("tile {tile} does not belong on a board whose highest tile is {highest}")]
    StrayTile { tile: u32, highest: usize },
    #[error("tile {tile} appears twice and {missing} is missing")]
    DoubledTile { tile: u32, missing: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Quantity {
    #[error("the capacity")]
    Capacity,
    #[error("the number of tubes")]
    Tubes,
    #[error("the number of spare tubes")]
    Spare,
    #[error("the number of colours")]
    Colours,
    #[error("the width")]
    Width,
    #[error("the height")]
    Height,
}

impl Quantity {
    pub(crate) fn check(self, found: usize, min: usize, max: usize) -> Result<(), Invalid> {
        if (min..=max).contains(&found) {
            Ok(())
        } else {
            Err(Invalid::OutOfRange { what: self, min, max, found })
        }
    }
}
