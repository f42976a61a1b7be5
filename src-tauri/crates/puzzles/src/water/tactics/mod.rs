//! Why a pour is good or bad. Each answer is a fact about the position, and about no hidden layer.

mod flaw;
mod lessons;
mod reason;
mod sight;
mod tactic;

pub use flaw::{Flaw, contrast};
pub use reason::{Reason, reason};
pub use sight::{Mark, Sight};
pub use tactic::Tactic;
