//! The sliding number puzzle.

mod position;
pub mod rows;
mod scramble;
mod setup;
mod size;
mod solver;

pub use position::Slide;
pub use scramble::{daily, scramble};
pub use setup::Setup;
pub use size::{Direction, Size};
pub use solver::{Tables, solve};

pub const MAX_SIDE: usize = 10;
