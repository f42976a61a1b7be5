use puzzles::{Move, Position};

use crate::rewards::Reward;

/// The colour and the number of the pieces that one move takes along.
pub(crate) type Carried = (u8, usize);

/// What a tap, drag or key on the board asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    Nothing,
    /// Picks a piece up, or with `None` puts it down.
    Select(Option<u8>),
    /// If the move is illegal, its piece is shown as refused.
    Move(Move),
    /// This piece or container has a rule of its own, such as a lock, which forbids what was asked.
    Blocked(u8),
}

/// What the shared code does for some puzzles only.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Features {
    /// A move can lose the game, so the coach warns and can rewind.
    pub dead_ends: bool,
    /// There is a method to teach.
    pub lessons: bool,
    /// A win gives its moves per second.
    pub pace: bool,
    /// What each of its journey's first chapters earns.
    pub rewards: &'static [&'static [Reward]],
}

/// A move in another maker's game, which may carry only some of the pieces that ours would.
pub(crate) struct MovePart {
    pub action: Move,
    pub carried: Carried,
    pub after: Position,
}
