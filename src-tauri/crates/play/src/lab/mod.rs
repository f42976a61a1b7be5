//! The solver lab: textbook searches, raced side by side or traced a step at a time.

mod examples;
mod race;
mod start;
mod trace;

pub use examples::{Example, examples};
pub use race::{Lab, LabOrder, Report};
pub use start::heuristics;
pub use trace::{TakingReason, Trace};

pub use crate::kinds::estimate;
