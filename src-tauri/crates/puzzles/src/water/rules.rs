//! The limits of a level, and the rules that hold for all of its tubes.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub const MAX_TUBES: usize = 32;
pub const MAX_CAPACITY: usize = 16;
/// The size of the palette.
pub const MAX_COLOURS: usize = 20;

/// A bit for each tube.
pub(super) type TubeSet = u32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Finish {
    /// Every tube ends empty or full of one colour.
    #[default]
    Strict,
    /// A tube of one colour need not be full.
    Loose,
}

/// How much one move carries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PourRule {
    /// As much of the top run as fits.
    #[default]
    Run,
    /// One piece, as in Ball Sort.
    One,
}

impl PourRule {
    pub(super) fn is_run(&self) -> bool {
        *self == Self::Run
    }
}
