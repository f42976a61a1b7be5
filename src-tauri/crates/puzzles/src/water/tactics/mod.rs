//! Why a pour is good or bad. Each answer is a fact about the position, and about no hidden layer.

mod tactic;

pub use tactic::Tactic;
