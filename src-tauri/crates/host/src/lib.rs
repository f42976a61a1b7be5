//! What the app and `tubetile` share: a search's clock and the table cache.

pub mod cache;
mod deadline;

pub use deadline::{Cancel, Deadline};
