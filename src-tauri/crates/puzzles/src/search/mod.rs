//! What every solver is given and what it returns.

mod budget;
mod outcome;
pub mod textbook;

pub use budget::Budget;
pub use outcome::{Outcome, Verdict};
