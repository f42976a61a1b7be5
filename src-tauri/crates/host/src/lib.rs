//! What the app and `tubetile` share: a search's clock, the table cache, and reading and writing files.

pub mod cache;
mod deadline;
pub mod import;
mod whole_file;

pub use deadline::{Cancel, Deadline};
pub use whole_file::write_whole;
