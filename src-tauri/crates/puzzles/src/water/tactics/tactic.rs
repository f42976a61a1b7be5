use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A habit of good play, in the order of teaching.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Tactic {
    /// Pour onto the same colour before using an empty tube.
    KeepSpare,
    /// Take the chance to empty a tube.
    FreeTube,
    /// Of two tubes with the same top, pour the one that has more to gain.
    Direction,
    /// Give an empty tube to the colour that makes most room.
    ChooseColour,
    /// Pour only what fits whole.
    WholeRun,
    /// Pour onto a tube of one colour before one that has another beneath.
    ChooseTarget,
    /// Leave the room in a tube to the pour that needs it.
    SaveRoom,
}

impl Tactic {
    pub const ALL: [Self; 7] = [
        Self::KeepSpare,
        Self::FreeTube,
        Self::Direction,
        Self::ChooseColour,
        Self::WholeRun,
        Self::ChooseTarget,
        Self::SaveRoom,
    ];
}
