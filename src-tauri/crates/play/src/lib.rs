//! Games in progress: history, clock, coach, records and the save format.
//!
//! A [`Session`] takes an [`Action`] and yields a [`View`]. It reads no file, clock or global
//! generator: those arrive in a [`Context`].

mod action;
mod clock;
mod coach;
pub mod editor;
mod event;
mod game;
pub mod lab;
mod ledger;
mod mode;
mod progress;
pub mod records;
pub mod review;
pub mod save;
mod session;
mod settings;
mod table;
pub mod view;

pub use action::{Action, Context, Refusal, Request};
pub use coach::{Answer, Question};
pub use ledger::Finished;
pub use mode::{Kind, Mode};
pub use session::{Session, Shared, Summary};
pub use settings::Settings;
pub use view::{Notice, View};
