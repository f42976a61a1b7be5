//! What every solver is given and what it returns, and searches that suit any puzzle.

mod best_so_far;
mod budget;
mod outcome;
mod tables;
pub mod textbook;

pub use best_so_far::BestSoFar;
pub use budget::Budget;
pub use outcome::{Outcome, Verdict};
pub use tables::{TableFile, Tables};
