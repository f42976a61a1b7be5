//! What is saved and when. `docs/saves.md` lists the files.

mod archive;
mod autosave;
mod backups;
mod clock_file;
mod cloud_copy;
mod files;
mod incoming;
mod pictures;
mod profile;
mod save_file;
mod saver;
mod transfer;

pub(crate) use autosave::Autosave;
pub(crate) use backups::Backup;
pub use cloud_copy::restore_cloud_copy;
pub use pictures::is_expendable;
pub(crate) use saver::Saver;
