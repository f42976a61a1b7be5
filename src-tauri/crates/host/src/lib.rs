//! What the app and `tubetile` share: a search's clock and the table cache.

pub mod cache;
mod deadline;
mod whole_file;

pub use deadline::{Cancel, Deadline};
pub use whole_file::write_whole;
