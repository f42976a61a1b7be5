//! Hints, lessons, warnings and solutions for the game on the board.

mod blunder;
mod findings;
mod help;
mod question;
mod tutor;

pub(crate) use findings::Finding;
pub(crate) use help::{Coach, Help, Watch};
pub use question::{Answer, Question};
pub(crate) use tutor::Lesson;
