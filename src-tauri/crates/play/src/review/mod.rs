//! A finished game measured against the solver.

mod appraisal;
mod judge;
mod line;
mod report;

pub use appraisal::Appraisal;
pub use line::{Line, Mistakes};
pub use report::{Moment, Review, Waste};
