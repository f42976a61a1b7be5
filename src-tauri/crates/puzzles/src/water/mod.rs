//! Water Sort.

pub mod campaign;
mod difficulty;
mod generate;
mod position;
mod setup;
mod solver;
mod stacks;
pub mod uncover;

pub use difficulty::Difficulty;
pub use generate::{Level, Par, Recipe, Unmet, generate};
pub use position::{Finish, Pour, Water};
pub use setup::Setup;
pub use solver::solve;

pub const MAX_TUBES: usize = 32;
pub const MAX_COLOURS: usize = 20;
pub const MAX_CAPACITY: usize = 16;
