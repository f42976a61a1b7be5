//! What the app and `tubetile` share: a search's clock, the table cache, the address of links, and writing a file whole.

pub mod cache;
mod deadline;
mod site;
mod whole_file;

pub use deadline::{Cancel, Deadline};
pub use site::link_address;
pub use whole_file::write_whole;
