//! One game: its history, its clock and where it came from.

mod event;
mod history;
mod rival;
mod state;
mod stopwatch;

pub(crate) use event::Event;
pub(crate) use history::{History, Step, puzzle_key};
pub use rival::RivalStep;
pub(crate) use rival::{Placing, Rival, WinScore};
pub use state::ClockReading;
pub(crate) use state::{Game, SavedGame};
