//! A puzzle that the player is entering.

mod changes;
mod entry;
mod solving;
mod undo;
mod view;

pub use changes::Change;
pub(crate) use changes::Editor;
pub use entry::Entry;
pub(crate) use undo::UndoStep;
pub use view::EditorView;
