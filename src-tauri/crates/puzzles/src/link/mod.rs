//! A puzzle, and perhaps its sender's win, in the part of an address that follows `#`.
//!
//! Links are a stored format, which `docs/links.md` describes.

mod contents;
mod fault;
mod frame;

pub use contents::{Link, SenderWin};
pub use fault::LinkFault;
pub use frame::{APP_ADDRESS, find_codes};
