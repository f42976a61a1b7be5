//! Crash-safe save files, on top of the store's quick writes, which a kill can cut short.

use std::io;
use std::sync::Arc;

use play::Notice;
use play::save::{Entries, Opened, Soundness};
use serde::de::DeserializeOwned;

use super::files::{exists, is_absence, unless_absent, write_bytes_whole};
use crate::shell::Store;

/// `NAME.json`, which is replaced at once and outlives a kill, with `NAME.previous.json` behind it,
/// which is synced and outlives a power cut.
pub(super) struct SaveFile {
    store: Arc<dyn Store>,
    current: String,
    /// Damaged files that must be set aside before anything is written.
    damaged: Vec<String>,
    /// It is from a newer version, or could not be read, so it may hold more than was loaded.
    untouchable: bool,
    is_ahead_of_previous: bool,
}

/// The slow part of a write: copying the current file to the previous, durably.
pub(super) struct Checkpoint {
    store: Arc<dyn Store>,
    current: String,
    previous: String,
}

impl Checkpoint {
    /// The current file is only ever replaced whole, so it may be written again meanwhile.
    pub(super) fn make(self) -> io::Result<()> {
        let bytes = self.store.read(&self.current)?;
        write_bytes_whole(&*self.store, &self.previous, &bytes)
    }
}

impl SaveFile {
    pub(super) fn new(store: Arc<dyn Store>, current: String) -> Self {
        Self { store, current, damaged: Vec::new(), untouchable: false, is_ahead_of_previous: false }
    }

    fn sibling(&self, label: &str) -> String {
        format!("{}.{label}.json", self.current.trim_end_matches(".json"))
    }

    /// `None` if there is no such file.
    fn open<T: DeserializeOwned>(&self, name: &str) -> Option<Opened<T>> {
        let is_absent = self.store.details(name).is_err_and(|error| is_absence(&error));
        (!is_absent).then(|| Opened::new(self.store.read_entries(name).unwrap_or_default()))
    }

    pub(super) fn load<T: DeserializeOwned>(&mut self) -> (Vec<T>, Option<Notice>) {
        // A file that is locked or forbidden is not damaged.
        if let Some(error) = self.store.open(&self.current).err().filter(|error| !is_absence(error)) {
            self.untouchable = true;
            return (Vec::new(), Some(Notice::Unreadable { cause: error.into() }));
        }
        let (temporary, previous) = (self.sibling("new"), self.sibling("previous"));
        let mut current = self.open(&self.current);
        if current.is_none() {
            // A crash before the rename leaves the newest save under its temporary name.
            current = self.open(&temporary).filter(|opened| opened.soundness != Soundness::Damaged);
            if current.is_some() {
                let _ = self.store.rename(&temporary, &self.current);
            }
        }
        let mut opened = match current {
            Some(opened) if opened.soundness == Soundness::Whole => return (opened.into_records(), None),
            Some(opened) if opened.soundness == Soundness::Newer => {
                self.untouchable = true;
                return (Vec::new(), Some(Notice::Newer));
            }
            Some(opened) => {
                self.damaged.push(self.current.clone());
                opened
            }
            None if self.has_checkpoint() => Opened::new(Entries::new()),
            None => return (Vec::new(), None),
        };
        let earlier = self.open(&previous);
        if earlier.as_ref().is_some_and(|earlier| earlier.soundness != Soundness::Whole) {
            self.damaged.push(previous);
        }
        let mended = earlier.is_some_and(|earlier| opened.mend(earlier));
        (opened.into_records(), Some(if mended { Notice::Recovered } else { Notice::Damaged }))
    }

    pub(super) fn is_untouchable(&self) -> bool {
        self.untouchable
    }

    pub(super) fn has_checkpoint(&self) -> bool {
        exists(&*self.store, &self.sibling("previous"))
    }

    pub(super) fn has_damage(&self) -> bool {
        !self.damaged.is_empty()
    }

    pub(super) fn write(&mut self, entries: Entries) -> io::Result<()> {
        if self.untouchable {
            return Ok(());
        }
        let temporary = self.sibling("new");
        self.store.write_entries(&temporary, entries)?;
        self.set_damage_aside()?;
        self.store.rename(&temporary, &self.current)?;
        self.is_ahead_of_previous = true;
        Ok(())
    }

    /// `None` unless it has been written since the last.
    pub(super) fn take_checkpoint(&mut self) -> Option<Checkpoint> {
        let checkpoint = Checkpoint {
            store: self.store.clone(),
            current: self.current.clone(),
            previous: self.sibling("previous"),
        };
        std::mem::take(&mut self.is_ahead_of_previous).then_some(checkpoint)
    }

    pub(super) fn remove(mut self) -> io::Result<()> {
        self.set_damage_aside()?;
        let versions = [self.sibling("new"), self.sibling("previous"), self.current.clone()];
        versions.iter().try_for_each(|name| unless_absent(self.store.remove(name)))
    }

    fn set_damage_aside(&mut self) -> io::Result<()> {
        while let Some(name) = self.damaged.last() {
            let mut names_aside = (1..).map(|number| self.sibling(&format!("damaged-{number}")));
            let free = names_aside.find(|aside| !exists(&*self.store, aside));
            unless_absent(self.store.rename(name, &free.unwrap_or_default()))?;
            self.damaged.pop();
        }
        Ok(())
    }
}
