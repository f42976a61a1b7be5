//! What the app and `tubetile` share: a search's clock, the table cache, and writing a file whole.

pub mod cache;
mod deadline;
mod whole_file;

pub use deadline::{Cancel, Deadline};
pub use whole_file::write_whole;
