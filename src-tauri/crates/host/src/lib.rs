//! What the app and `tubetile` share: a search's clock, the table cache and the reading of files.

pub mod cache;
mod deadline;
pub mod import;

pub use deadline::{Cancel, Deadline};
