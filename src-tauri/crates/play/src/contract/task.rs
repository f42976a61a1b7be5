//! What a puzzle's method asks of a learner at one position.

use serde::Serialize;
use ts_rs::TS;

/// Its words are the puzzle's own, and its places are as the puzzle's board counts them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Task {
    /// The part of the method that it belongs to.
    pub part: &'static str,
    pub aim: &'static str,
    /// The pieces in hand.
    pub pieces: Vec<u8>,
    /// Those of them that may move only when the cue says so.
    pub minded: Vec<u8>,
    /// Each piece that is being sent somewhere, with its places from here to there.
    pub routes: Vec<(u8, Vec<u8>)>,
    /// The small step that comes first.
    pub cue: &'static str,
    /// The piece in hand that moves next.
    pub mover: u8,
    /// A place that must be emptied before it can.
    pub vacate: Option<u8>,
    /// The pieces that are home for good.
    pub settled: Vec<u8>,
    /// How many rows, or the like, those complete.
    #[serde(skip)]
    pub milestones: usize,
    /// The piece that the method moves next.
    #[serde(skip)]
    pub next: u8,
    /// The method's moves to achieve the aim.
    #[serde(skip)]
    pub moves_left: usize,
    /// Compared in order. Each of the method's moves lowers it.
    #[serde(skip)]
    pub distance: Vec<usize>,
}

impl Task {
    pub(crate) fn has_aim_of(&self, other: &Self) -> bool {
        self.aim == other.aim && self.pieces == other.pieces
    }

    /// Whether a move from `before` to here is as good as the method's, which need not be the only one.
    pub(crate) fn is_nearer_than(&self, before: &Self) -> bool {
        self.distance < before.distance || (self.has_aim_of(before) && self.moves_left < before.moves_left)
    }
}
