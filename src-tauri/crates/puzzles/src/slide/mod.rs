//! The sliding number puzzle.

mod bounds;
mod discipline;
mod draft;
mod fault;
mod goal;
pub mod ladder;
mod link;
pub mod method;
mod named_goal;
mod one_row;
mod position;
pub mod quick;
pub mod rows;
mod scramble;
mod setup;
mod size;
mod solver;
mod standard;
mod steering;
mod writing;

pub use discipline::{Discipline, MARATHON_BOARDS};
pub use draft::SlideDraft;
pub use fault::{SlideFault, SlideQuantity};
pub use goal::Goal;
pub use named_goal::NamedGoal;
pub use one_row::solve_row;
pub use position::Slide;
pub use scramble::{daily, scramble};
pub use setup::{GOAL_KEY, Setup};
pub use size::{Direction, MAX_SIDE, MIN_SIDE, Size};
pub use solver::{LARGE_TABLES, prepare_pushes, solve, solve_in_pushes};
#[doc(hidden)]
pub use solver::{Stage, solve_by_tuned_score, train};
