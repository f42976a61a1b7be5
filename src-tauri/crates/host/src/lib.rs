//! What the solvers need from the machine, shared by the app and `tubetile`.

pub mod cache;
mod deadline;

pub use deadline::{Cancel, Deadline};
