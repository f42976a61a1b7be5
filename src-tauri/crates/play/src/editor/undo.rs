//! The way back from each change to the editor's entry.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::entry::Entry;

const STEPS_KEPT: usize = 500;
/// So many replaced puzzles are kept, however much is done to the one in hand.
const PUZZLES_KEPT: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Cause {
    Edit,
    /// A move made in the other game, or a piece that it brought to light.
    Guide,
    /// Another puzzle took its place.
    Replacement,
}

/// What the entry was before a change.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct UndoStep {
    /// Rises with each step.
    pub(crate) number: u64,
    cause: Cause,
    before: Entry,
}

/// The latest step is last. A copy is cheap.
#[derive(Clone)]
pub(super) struct UndoStack(Vec<Arc<UndoStep>>);

impl UndoStack {
    pub(super) fn new(mut saved: Vec<UndoStep>) -> Self {
        saved.sort_by_key(|step| step.number);
        let checked =
            |step: UndoStep| Some(Arc::new(UndoStep { before: step.before.checked().ok()?, ..step }));
        Self(saved.into_iter().filter_map(checked).collect())
    }

    pub(super) fn steps(&self) -> impl Iterator<Item = &UndoStep> {
        self.0.iter().map(Arc::as_ref)
    }

    /// The latest first.
    pub(super) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.0.iter().rev().map(|step| &step.before)
    }

    pub(super) fn last_cause(&self) -> Option<Cause> {
        self.0.last().map(|step| step.cause)
    }

    pub(super) fn push(&mut self, before: Entry, cause: Cause) {
        let number = self.0.last().map_or(0, |last| last.number.saturating_add(1));
        self.0.push(Arc::new(UndoStep { number, cause, before }));
        if self.0.len() > STEPS_KEPT {
            self.0.remove(self.least_wanted());
        }
    }

    fn least_wanted(&self) -> usize {
        let puzzles = self.steps().filter(|step| step.cause == Cause::Replacement).count();
        let oldest_edit = self.steps().position(|step| step.cause != Cause::Replacement);
        oldest_edit.filter(|_| puzzles <= PUZZLES_KEPT).unwrap_or(0)
    }

    pub(super) fn pop(&mut self) -> Option<Entry> {
        self.0.pop().map(|step| Arc::unwrap_or_clone(step).before)
    }
}
