use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What sets a twist apart from a numbered level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    /// A move carries one piece.
    Balls,
    /// The tubes are of different sizes.
    Sizes,
    /// A tube is shut until a colour is finished.
    Locked,
    /// A tube takes, and never gives.
    Fixed,
    /// A tube takes one colour alone.
    Only,
    /// A layer is seen only once it has been on top. A position knows nothing of this: the game does.
    Hidden,
}
