//! The types in which a puzzle's folder speaks to the code that all puzzles share.
//!
//! They say "piece" for a layer or a tile, and "container" for a tube.

mod board;
mod editing;
mod lab;
mod mode;
mod task;

pub(crate) use board::{Carried, Features, Intent, MovePart};
pub(crate) use editing::{Annotations, OtherGame, Spot, Tally};
pub use lab::{Heuristics, Topic};
pub(crate) use lab::{NO_HEURISTIC, Sample, Subject};
pub(crate) use mode::{CommonMode, Deal, ModeTraits, Source};
pub use task::Task;
