//! One game: its history, its clock and where it came from.

mod event;
mod history;
mod state;
mod stopwatch;

pub(crate) use event::Event;
pub(crate) use history::{History, Step};
pub use state::ClockReading;
pub(crate) use state::{Game, SavedGame};
