//! Rules, solvers and generators for Water Sort and the sliding number puzzle.
//!
//! Nothing here reads a file, a clock or a global generator: time and cancellation arrive in a
//! [`search::Budget`], and randomness as a seed.

mod bits;
mod draft;
mod invalid;
pub mod notation;
mod position;
mod puzzle;
mod random;
pub mod search;
pub mod slide;
pub mod water;

pub use draft::{Draft, Paint, WaterDraft};
pub use invalid::{Invalid, Quantity};
pub use position::{Move, Position};
pub use puzzle::Puzzle;
pub use random::Random;
