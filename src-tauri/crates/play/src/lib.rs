//! Games in progress: history, clock, coach, editor, records and the save format.
//!
//! A [`Session`] takes an [`Action`] and yields a [`View`]. It reads no file, clock or global
//! generator: those arrive in a [`Context`].
//!
//! The modules are layers, which `docs/architecture.md` lists. `water` and `slide` hold what is
//! particular to each puzzle, and `kinds` hands every call to one of the two.

mod chapters;
mod coach;
mod context;
mod contract;
pub mod editor;
mod file_cause;
pub mod follow;
mod game;
pub mod journey;
mod kinds;
pub mod lab;
mod library;
mod notices;
mod playing;
pub mod records;
mod refusal;
pub mod review;
mod rewards;
pub mod save;
mod session;
mod settings;
pub mod slide;
pub mod speed;
mod water;

pub use coach::{Answer, Question};
pub use context::Context;
pub use contract::{Heuristics, Task, Topic};
pub use file_cause::FileCause;
pub use game::{ClockReading, RivalStep};
pub use kinds::{Board, Guide, Mode};
pub use library::{HomeBoard, NewGame, PendingDeal, Request, RoundOrder};
pub use notices::Notice;
pub use playing::{Advice, GameView, Outlook};
pub use refusal::Refusal;
pub use session::{Action, Comparison, ScreenName, Session, Summary, Survey, View};
pub use settings::Settings;
