use std::sync::Arc;

use super::following::Following;

/// As many as the editor can bring back.
const MOST_SET_ASIDE: usize = 50;

/// The solution in hand, and those that the player left partway for another.
#[derive(Clone)]
pub(crate) struct KeptSolutions {
    pub current: Option<Following>,
    /// The latest is last.
    set_aside: Vec<Arc<Following>>,
}

impl KeptSolutions {
    pub(crate) fn new(current: Option<Following>, set_aside: Vec<Following>) -> Self {
        Self {
            current: current.filter(Following::is_sound),
            set_aside: set_aside.into_iter().filter(Following::is_sound).map(Arc::new).collect(),
        }
    }

    pub(crate) fn set_aside(&self) -> impl Iterator<Item = &Following> {
        self.set_aside.iter().map(Arc::as_ref)
    }

    /// Takes up a solution, unless the player is partway through one of the same puzzle.
    pub(crate) fn follow(&mut self, fresh: Following) {
        if !self.resume(|kept| kept.solves_the_same(&fresh)) {
            self.replace_current(fresh);
        }
    }

    /// Takes up a solution that was left partway. Returns whether there is such a one.
    pub(crate) fn resume(&mut self, is_wanted: impl Fn(&Following) -> bool) -> bool {
        if self.current.as_ref().is_some_and(|current| current.is_partway() && is_wanted(current)) {
            return true;
        }
        let Some(place) = self.set_aside.iter().rposition(|kept| is_wanted(kept)) else { return false };
        let wanted = Arc::unwrap_or_clone(self.set_aside.remove(place));
        self.replace_current(wanted);
        true
    }

    fn replace_current(&mut self, next: Following) {
        let left = self.current.replace(next).filter(Following::is_partway);
        self.set_aside.extend(left.map(Arc::new));
        self.set_aside.drain(..self.set_aside.len().saturating_sub(MOST_SET_ASIDE));
    }
}
