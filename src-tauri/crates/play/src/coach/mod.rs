//! Hints, lessons, warnings and solutions for the game on the board.

mod findings;
mod help;
mod question;
mod tutor;

pub(crate) use findings::Finding;
pub(crate) use help::{Coach, Help};
pub use question::{Answer, Question};
pub(crate) use tutor::Lesson;
