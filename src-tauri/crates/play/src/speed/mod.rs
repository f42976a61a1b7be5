//! Sliding against the clock: records, and the Speed preset with its sessions.
//!
//! It reads the results, so it lies above `library` and apart from the rest of `slide`.

mod attempts;
mod averages;
mod preset;
mod records;
mod session;
mod splits;

pub use attempts::AttemptFault;
pub(crate) use preset::{Speed, SpeedAction, SpeedView};
pub use records::Records;
pub(crate) use records::best_averages;
pub use session::{AttemptRecord, SpeedSession};
