//! The editor: its entry, the changes to it and the way back from each.

use import::Note;
use puzzles::{Draft, Invalid, Kind, Move};
use serde::Deserialize;
use ts_rs::TS;

use super::entry::Entry;
use super::undo::{Cause, UndoStack, UndoStep};
use crate::contract::{Annotations, Spot};
use crate::follow::{Following, KeptSolutions, Turn, Unsolved};
use crate::kinds::{self, Edit};

/// Each that changes something is one step of undo.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Change {
    Undo,
    /// Accepts what a picture left unclear.
    Confirm,
    /// Accepts one of those spots.
    Accept {
        spot: Spot,
    },
    Clear,
    /// Begins a draft of another puzzle.
    Blank {
        game: Kind,
    },
    /// Notes the moves made so far in the other game.
    Made {
        made: Vec<Move>,
        /// How many pieces the last of them was seen to move.
        moved: Option<usize>,
    },
    /// A hidden piece stayed behind in the last of those moves.
    Stayed,
    /// That move was made again, and has now moved so many pieces in all.
    Repeated {
        moved: usize,
    },
    /// A hidden piece went along with that move, which has moved so many in all.
    Carried {
        moved: usize,
        /// One that came to light before may be in sight still, so it says nothing of the game's rule.
        was_unseen: bool,
    },
    #[serde(untagged)]
    Edit(Edit),
}

/// A copy is cheap.
#[derive(Clone)]
pub(crate) struct Editor {
    entry: Entry,
    pub(super) undo: UndoStack,
    /// They outlast the entries that they solve.
    solutions: KeptSolutions,
    /// The last draft that Solve failed on.
    pub(super) unsolved: Option<(Draft, Unsolved)>,
}

impl Editor {
    pub(crate) fn new(saved: Option<Entry>, steps: Vec<UndoStep>, solutions: KeptSolutions) -> Self {
        let entry = saved.and_then(|entry| entry.checked().ok());
        Self {
            entry: entry.unwrap_or_else(Self::first_entry),
            undo: UndoStack::new(steps),
            solutions,
            unsolved: None,
        }
    }

    fn first_entry() -> Entry {
        Entry::new(kinds::blank_draft(Kind::ALL[0]))
    }

    pub(crate) fn entry(&self) -> &Entry {
        &self.entry
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.entry == Self::first_entry()
    }

    pub(crate) fn undo_steps(&self) -> impl Iterator<Item = &UndoStep> {
        self.undo.steps()
    }

    /// The pictures of the entry and of all that undo can bring back, the latest first.
    pub(crate) fn pictures(&self) -> Vec<String> {
        let entries = std::iter::once(&self.entry).chain(self.undo.entries());
        let mut pictures: Vec<_> = entries.filter_map(|entry| entry.picture.clone()).collect();
        pictures.dedup();
        pictures
    }

    pub(crate) fn following(&self) -> Option<&Following> {
        self.solutions.current.as_ref()
    }

    pub(crate) fn solutions_set_aside(&self) -> impl Iterator<Item = &Following> {
        self.solutions.set_aside()
    }

    /// Returns whether a solution was found. Solving a puzzle again keeps the player's place in it.
    pub(crate) fn follow(&mut self, found: Result<Following, Unsolved>) -> bool {
        self.unsolved = found.as_ref().err().map(|&why| (self.entry.draft.clone(), why));
        let Ok(fresh) = found else { return false };
        self.solutions.follow(fresh);
        true
    }

    /// Returns whether there is a solution to show.
    pub(crate) fn turn(&mut self, turn: Turn) -> bool {
        match (turn, &mut self.solutions.current) {
            (Turn::To { page }, Some(following)) => following.turn_to(page),
            (Turn::Stop, following) => *following = None,
            _ => {}
        }
        self.following().is_some()
    }

    pub(crate) fn replace(&mut self, entry: Entry) -> Result<(), Invalid> {
        self.step_to(entry, Cause::Replacement)
    }

    fn step_to(&mut self, entry: Entry, cause: Cause) -> Result<(), Invalid> {
        // A blank editor is no puzzle to come back to.
        let cause = if cause == Cause::Replacement && self.is_blank() { Cause::Edit } else { cause };
        let before = std::mem::replace(&mut self.entry, entry.checked()?);
        if before != self.entry {
            self.undo.push(before, cause);
        }
        Ok(())
    }

    pub(crate) fn change(&mut self, change: Change) -> Result<(), Invalid> {
        let mut entry = self.entry.clone();
        match change {
            Change::Undo => {
                self.undo();
                Ok(())
            }
            Change::Confirm => self.step_to(Entry { doubtful: Vec::new(), ..entry }, Cause::Edit),
            Change::Accept { spot } => {
                entry.doubtful.retain(|&doubt| doubt != spot);
                self.step_to(entry, Cause::Edit)
            }
            Change::Clear => self.replace(Entry::new(kinds::cleared(&entry.draft))),
            Change::Blank { game } => self.replace(Entry::new(kinds::blank_draft(game))),
            Change::Made { made, moved } => {
                entry.notes.retain(|note| *note != Note::ProbesForgotten);
                if made.is_empty() {
                    entry.go_back();
                }
                entry.other_game.made = made;
                entry.other_game.moved = moved;
                self.step_to(entry, Cause::Guide)
            }
            Change::Stayed => {
                entry.other_game.hidden_stay = Some(true);
                self.step_to(entry, Cause::Guide)
            }
            Change::Repeated { moved } => {
                entry.other_game.moved = Some(moved);
                entry.other_game.repeats = entry.other_game.repeats.saturating_add(1);
                self.step_to(entry, Cause::Guide)
            }
            Change::Carried { moved, was_unseen } => {
                entry.other_game.moved = Some(moved);
                if was_unseen {
                    entry.other_game.hidden_stay.get_or_insert(false);
                }
                self.step_to(entry, Cause::Guide)
            }
            Change::Edit(edit) => self.edit(entry, edit),
        }
    }

    /// A puzzle that comes back brings the player's place in its solution with it.
    fn undo(&mut self) {
        let is_other_puzzle = self.undo.last_cause() == Some(Cause::Replacement);
        let Some(entry) = self.undo.pop() else { return };
        if is_other_puzzle && let Ok(position) = entry.position_after(&entry.other_game.made) {
            self.solutions.resume(|kept| kept.begins_at(&position));
        }
        self.entry = entry;
    }

    fn edit(&mut self, mut entry: Entry, edit: Edit) -> Result<(), Invalid> {
        let is_discovery = kinds::is_discovery(&entry.draft, edit, &entry.other_game);
        let annotations = Annotations { notes: &mut entry.notes, doubtful: &mut entry.doubtful };
        kinds::edit(&mut entry.draft, edit, &entry.other_game, annotations);
        if is_discovery {
            return self.step_to(entry, Cause::Guide);
        }
        if entry.draft != self.entry.draft {
            entry.forget_moves();
        }
        self.step_to(entry, Cause::Edit)
    }
}
