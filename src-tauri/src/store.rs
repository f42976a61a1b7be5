//! Crash-safe save files on top of the store plugin, which is not: it overwrites in place and
//! takes a damaged file for a first run.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use play::Notice;
use play::save::{Entries, Opened, Soundness};
use serde::de::DeserializeOwned;
use tauri::AppHandle;
use tauri_plugin_store::{Store, StoreExt};

/// Reads and writes a whole store file.
pub(crate) trait Files: Send + Sync {
    fn read(&self, path: &Path) -> io::Result<Entries>;
    fn write(&self, path: &Path, entries: Entries) -> io::Result<()>;
}

pub(crate) struct PluginFiles(pub AppHandle);

impl PluginFiles {
    /// No store stays open, or the plugin would write it again at exit.
    fn with_store<T>(
        &self,
        path: &Path,
        entries: Entries,
        work: impl FnOnce(&Store<tauri::Wry>) -> tauri_plugin_store::Result<T>,
    ) -> io::Result<T> {
        let builder = self.0.store_builder(path).create_new().disable_auto_save().defaults(entries);
        let store = builder
            .serialize(|entries| Ok(serde_json::to_vec(entries)?))
            .build()
            .map_err(io::Error::other)?;
        let result = work(&store);
        store.close_resource();
        result.map_err(io::Error::other)
    }
}

impl Files for PluginFiles {
    fn read(&self, path: &Path) -> io::Result<Entries> {
        self.with_store(path, Entries::new(), |store| {
            store.reload().map(|()| store.entries().into_iter().collect())
        })
    }

    fn write(&self, path: &Path, entries: Entries) -> io::Result<()> {
        self.with_store(path, entries, Store::save)
    }
}

/// `NAME.json`, with `NAME.previous.json` behind it.
pub(crate) struct SaveFile {
    files: Arc<dyn Files>,
    current: PathBuf,
    /// Damaged files that must be set aside before anything is written.
    damaged: Vec<PathBuf>,
    /// It is from a newer version, or could not be read, so it may hold more than was loaded.
    untouchable: bool,
}

impl SaveFile {
    pub(crate) fn new(files: Arc<dyn Files>, current: PathBuf) -> Self {
        Self { files, current, damaged: Vec::new(), untouchable: false }
    }

    fn sibling(&self, label: &str) -> PathBuf {
        self.current.with_extension(format!("{label}.json"))
    }

    /// `None` if there is no such file.
    fn open<T: DeserializeOwned>(&self, path: &Path) -> Option<Opened<T>> {
        path.try_exists().unwrap_or(true).then(|| Opened::new(self.files.read(path).unwrap_or_default()))
    }

    pub(crate) fn load<T: DeserializeOwned>(&mut self) -> (Vec<T>, Option<Notice>) {
        if let Some(error) = lasting_read_error(&self.current) {
            self.untouchable = true;
            return (Vec::new(), Some(Notice::Unreadable { detail: error.to_string() }));
        }
        let (temporary, previous) = (self.sibling("new"), self.sibling("previous"));
        let mut current = self.open(&self.current);
        if current.is_none() {
            // A crash between the two renames leaves the newest save under its temporary name.
            current = self.open(&temporary).filter(|opened| opened.soundness != Soundness::Damaged);
            if current.is_some() {
                let _ = fs::rename(&temporary, &self.current);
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
            None if previous.exists() => Opened::new(Entries::new()),
            None => return (Vec::new(), None),
        };
        let earlier = self.open(&previous);
        if earlier.as_ref().is_some_and(|earlier| earlier.soundness != Soundness::Whole) {
            self.damaged.push(previous);
        }
        let mended = earlier.is_some_and(|earlier| opened.mend(earlier));
        (opened.into_records(), Some(if mended { Notice::Recovered } else { Notice::Damaged }))
    }

    pub(crate) fn is_untouchable(&self) -> bool {
        self.untouchable
    }

    pub(crate) fn write(&mut self, entries: Entries) -> io::Result<()> {
        if self.untouchable {
            return Ok(());
        }
        let temporary = self.sibling("new");
        self.files.write(&temporary, entries)?;
        File::options().write(true).open(&temporary)?.sync_all()?;
        while let Some(path) = self.damaged.last() {
            let free =
                (1..).map(|number| self.sibling(&format!("damaged-{number}"))).find(|path| !path.exists());
            rename_if_present(path, &free.unwrap_or_default())?;
            self.damaged.pop();
        }
        rename_if_present(&self.current, &self.sibling("previous"))?;
        fs::rename(&temporary, &self.current)?;
        // Makes the renames durable. Windows can't open a folder, and journals them itself.
        if let Some(Ok(folder)) = self.current.parent().map(File::open) {
            let _ = folder.sync_all();
        }
        Ok(())
    }
}

/// Writes a file that is not a store, so that it appears whole or not at all.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

/// A file that is locked or forbidden is not damaged. A virus scanner lets go within a moment.
fn lasting_read_error(path: &Path) -> Option<io::Error> {
    let error = || File::open(path).err().filter(|_| path.symlink_metadata().is_ok());
    for _ in 0..10 {
        error()?;
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    error()
}

fn rename_if_present(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
        .or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

#[cfg(test)]
mod tests;
