//! The save format, which `docs/saves.md` describes.

mod envelope;
mod export;
mod record;
mod stream;

pub use envelope::{Entries, Opened, Soundness};
pub use export::{Attachments, Snapshot, check_export_opening};
pub(crate) use export::{Export, read_export};
pub(crate) use record::{Loaded, SavedSettings, assemble};
pub use record::{Record, Unsaved, first_records, results_file};
