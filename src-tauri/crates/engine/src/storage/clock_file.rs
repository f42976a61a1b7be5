//! The running clock, between saves.
//!
//! It is overwritten in place and never synced, so the system keeps it in memory and puts it on
//! the disk only now and then. That outlives a kill, and does not wear the disk.

use std::io;

use play::ClockReading;

use crate::shell::Store;

const NAME: &str = "clock.json";
/// Longer than any reading. Cutting a file short would make some file systems flush it.
const LENGTH: usize = 128;

pub(super) fn read(store: &dyn Store) -> Option<ClockReading> {
    serde_json::from_slice(&store.read(NAME).ok()?).ok()
}

pub(super) fn write(store: &dyn Store, reading: ClockReading) -> io::Result<()> {
    let text = format!("{:LENGTH$}", serde_json::to_string(&reading)?);
    store.overwrite(NAME, text.as_bytes())
}
