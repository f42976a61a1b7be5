use import::Note;
use puzzles::Move;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A place in a draft, counted from 0: a container and a piece in it, or a row and a column.
pub(crate) type Spot = (usize, usize);

/// What the editor shows beside a draft, which an edit must keep true.
pub(crate) struct Annotations<'a> {
    pub notes: &'a mut Vec<Note>,
    pub doubtful: &'a mut Vec<Spot>,
}

/// A count of a draft's pieces.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Tally {
    /// Each colour in use, with its pieces and the pieces that it needs.
    pub counts: Vec<(u8, usize, usize)>,
    /// The unknown pieces that the counts don't decide.
    pub unknowns: usize,
}

/// What the player has done in the game that a draft was copied from, to uncover its hidden pieces.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct OtherGame {
    pub made: Vec<Move>,
    /// How many pieces the last of those moves was seen to carry.
    pub moved: Option<usize>,
    /// How often a move had to be made again, because a hidden piece stayed behind.
    pub repeats: usize,
    /// Whether a move there leaves hidden pieces behind. `None` until one has shown it.
    pub hidden_stay: Option<bool>,
}
