use serde::Serialize;
use thiserror::Error;
use ts_rs::TS;

use crate::OutOfRange;
use crate::json::JsonFault;

/// Why some tubes are not a level. Tubes are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum WaterFault {
    #[error(transparent)]
    OutOfRange(OutOfRange<WaterQuantity>),
    #[error("tube {tube} has {layers} layers but holds only {capacity}")]
    OverfullTube { tube: usize, layers: usize, capacity: usize },
    #[error("colour {colour} has {layers} layer{}, which can't fill whole tubes of {capacity}", plural(*layers))]
    UnevenColour {
        /// The name that it came with, or else its `place` in the palette.
        colour: String,
        place: u8,
        layers: usize,
        capacity: usize,
    },
    #[error("colour {colour} has {layers} layer{}, which no choice of the tubes holds exactly", plural(*layers))]
    HomelessColour { colour: String, place: u8, layers: usize },
    #[error("the colours lack {lacking} layers, which {unknowns} unknown ones can't make up to whole tubes")]
    UnevenUnknowns { unknowns: usize, lacking: usize },
    #[error("{unknowns} layers are unknown: the app can guide you through uncovering them")]
    UnknownLayers { unknowns: usize },
    #[error("the rule of tube {tube} names a colour that the level does not have")]
    AbsentColour { tube: usize },
    #[error("tube {tube} can never open, as it holds the colour that unlocks it")]
    KeyLockedIn { tube: usize },
    #[error("the tubes {tubes:?} can never open, as each holds a colour that unlocks another")]
    LocksInCircle { tubes: Vec<usize> },
    #[error("tube {tube} never gives, so its colours can't be parted")]
    MixedFixedTube { tube: usize },
    #[error("tube {tube} is covered, and the level can't be won until it opens")]
    CoveredTube { tube: usize },
    #[error(transparent)]
    #[serde(untagged)]
    Json(#[from] JsonFault),
}

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum WaterQuantity {
    #[error("the capacity")]
    Capacity,
    #[error("the number of tubes")]
    Tubes,
    #[error("the number of spare tubes")]
    Spare,
    #[error("the number of colours")]
    Colours,
    #[error("the length of a colour's name")]
    Name,
}

impl WaterQuantity {
    pub fn check(self, found: usize, min: usize, max: usize) -> Result<(), WaterFault> {
        OutOfRange::check(self, found, min, max).map_err(WaterFault::OutOfRange)
    }
}
