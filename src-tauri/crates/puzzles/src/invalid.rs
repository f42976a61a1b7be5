use serde::Serialize;
use thiserror::Error;
use ts_rs::TS;

use crate::OutOfRange;
use crate::slide::SlideFault;
use crate::water::WaterFault;

/// Why a description is not a puzzle. In JSON it is a `code` with its values, whichever enum has it.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Invalid {
    #[error("it is already solved")]
    AlreadySolved,
    #[error(transparent)]
    OutOfRange(OutOfRange<SearchQuantity>),
    #[error(transparent)]
    #[serde(untagged)]
    Water(#[from] WaterFault),
    #[error(transparent)]
    #[serde(untagged)]
    Slide(#[from] SlideFault),
}

/// The limits that a user sets on a textbook search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum SearchQuantity {
    #[error("the node limit")]
    Nodes,
    #[error("the depth limit")]
    Depth,
}

impl SearchQuantity {
    pub fn check(self, found: usize, min: usize, max: usize) -> Result<(), Invalid> {
        OutOfRange::check(self, found, min, max).map_err(Invalid::OutOfRange)
    }
}
