//! Hints, lessons, warnings and solutions for the game on the board.

mod blunder;
mod findings;
mod help;
mod judge;
mod question;
mod tutor;

pub(crate) use findings::Finding;
pub(crate) use help::{Coach, Help, Watch};
pub(crate) use judge::{Judge, is_proven};
pub use question::{Answer, Question};
pub(crate) use tutor::Lesson;
