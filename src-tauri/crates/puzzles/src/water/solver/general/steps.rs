//! How the exact search gets from one position to the next.

use super::bound::Bound;
use super::level::Tubes;

pub(super) struct Step<'a> {
    /// The position that it leads to, unsorted.
    pub child: &'a mut Tubes,
    pub moves: u16,
    /// The child's bound.
    pub to_go: u16,
    /// The step need not be tried unless the solution may exceed the parent's bound by this many moves.
    pub slack: u16,
}

pub(super) trait Steps {
    /// Visits the steps that a shortest solution may need from a position whose bound is `to_go`,
    /// the most promising last.
    fn for_each(&mut self, tubes: &Tubes, to_go: u16, visit: impl FnMut(Step));
}

/// Every pour is a step.
impl Steps for Bound<'_> {
    fn for_each(&mut self, tubes: &Tubes, parent_to_go: u16, mut visit: impl FnMut(Step)) {
        self.for_each_child(tubes, |child, to_go| {
            visit(Step { child, moves: 1, to_go, slack: (1 + to_go).saturating_sub(parent_to_go) });
        });
    }
}
