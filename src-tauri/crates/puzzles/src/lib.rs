//! Rules, solvers and generators of the puzzles, with their JSON, their links and their written forms.
//!
//! Each puzzle implements [`Puzzle`] in a folder of its own. [`Position`], [`Move`] and [`Draft`] hold
//! those of any puzzle. Reading what other people write is the job of the crate `import`.
//!
//! Nothing here reads a file, a clock or a global generator: time and cancellation arrive in a
//! [`search::Budget`], and randomness as a seed.

mod any;
mod bits;
mod commonest;
mod digits;
mod invalid;
pub mod json;
mod level;
pub mod link;
mod out_of_range;
mod puzzle;
mod random;
pub mod rating;
pub mod search;
pub mod slide;
pub mod water;

pub use any::{Draft, Kind, Move, Position, TABLE_FILES};
pub use commonest::commonest;
pub use invalid::{Invalid, SearchQuantity};
pub use level::{Difficulty, Par};
pub use out_of_range::OutOfRange;
pub use puzzle::Puzzle;
pub use random::Random;
