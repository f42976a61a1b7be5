//! The engine's store: the files of one folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, UNIX_EPOCH};

use engine::{Blob, Details, Fill, Store};
use play::save::Entries;
use tauri::AppHandle;
use tauri_plugin_store::StoreExt;

/// A virus scanner may lock a file for a moment.
const TRIES_TO_OPEN: usize = 10;
const TIME_BETWEEN_TRIES: Duration = Duration::from_millis(50);

pub(crate) struct Folder {
    pub app: AppHandle,
    pub path: PathBuf,
}

impl Store for Folder {
    fn names(&self) -> Vec<String> {
        let files = fs::read_dir(&self.path).into_iter().flatten().flatten();
        files.filter_map(|file| file.file_name().into_string().ok()).collect()
    }

    fn details(&self, name: &str) -> io::Result<Details> {
        let file = fs::metadata(self.path.join(name))?;
        let written_at = file.modified()?.duration_since(UNIX_EPOCH).unwrap_or_default();
        Ok(Details { bytes: file.len(), written_at })
    }

    fn open(&self, name: &str) -> io::Result<Box<dyn Blob>> {
        Ok(Box::new(open_patiently(&self.path.join(name))?))
    }

    fn write_whole(&self, name: &str, fill: Fill) -> io::Result<()> {
        host::write_whole(&self.path.join(name), fill)
    }

    fn overwrite(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        overwrite(&self.path.join(name), bytes)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.path.join(from), self.path.join(to))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.path.join(name))
    }

    fn scratch(&self) -> io::Result<Box<dyn Blob>> {
        fs::create_dir_all(&self.path)?;
        Ok(Box::new(tempfile::tempfile_in(&self.path)?))
    }

    fn read_entries(&self, name: &str) -> io::Result<Entries> {
        self.through_plugin(name, Entries::new(), |file| {
            file.reload().map(|()| file.entries().into_iter().collect())
        })
    }

    fn write_entries(&self, name: &str, entries: Entries) -> io::Result<()> {
        self.through_plugin(name, entries, tauri_plugin_store::Store::save)
    }
}

impl Folder {
    /// No file stays open, or the plugin would write it again at exit.
    fn through_plugin<T>(
        &self,
        name: &str,
        entries: Entries,
        work: impl FnOnce(&tauri_plugin_store::Store<tauri::Wry>) -> tauri_plugin_store::Result<T>,
    ) -> io::Result<T> {
        let _inside = enter_plugin();
        let file = self
            .app
            .store_builder(self.path.join(name))
            .create_new()
            .disable_auto_save()
            .defaults(entries)
            .serialize(|entries| Ok(serde_json::to_vec(entries)?))
            .build()
            .map_err(io::Error::other)?;
        let result = work(&file);
        file.close_resource();
        result.map_err(|error| match error {
            // Unwrapped, so that the player is told the cause.
            tauri_plugin_store::Error::Io(error) => io::Error::other(error),
            error => io::Error::other(error),
        })
    }
}

/// The store plugin takes its two locks in one order to open a file, and in the other to close it. So
/// two threads inside it can deadlock.
fn enter_plugin() -> MutexGuard<'static, ()> {
    static INSIDE: Mutex<()> = Mutex::new(());
    INSIDE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Keeps every thread out of the store plugin from now on, as it takes its locks once more at exit.
pub(crate) fn close_plugin() {
    std::mem::forget(enter_plugin());
}

/// The error is `NotFound` only if nothing has that name, so a link to an unplugged drive is not a first run.
fn open_patiently(path: &Path) -> io::Result<File> {
    let mut tries_left = TRIES_TO_OPEN;
    loop {
        match File::open(path) {
            Ok(file) => return Ok(file),
            Err(error) if path.symlink_metadata().is_err() => {
                return Err(io::Error::new(ErrorKind::NotFound, error));
            }
            Err(error) if tries_left == 0 => return Err(io::Error::other(error)),
            Err(_) => std::thread::sleep(TIME_BETWEEN_TRIES),
        }
        tries_left -= 1;
    }
}

/// Emptying the file first would make some file systems flush it.
fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
    file.write_all(bytes)?;
    file.set_len(bytes.len() as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(unix)]
    #[test]
    fn a_link_to_an_absent_drive_is_not_taken_for_an_absent_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("save.json");
        assert_eq!(open_patiently(&path).unwrap_err().kind(), ErrorKind::NotFound);
        std::os::unix::fs::symlink(folder.path().join("drive/save.json"), &path).unwrap();
        assert_ne!(open_patiently(&path).unwrap_err().kind(), ErrorKind::NotFound);
    }

    #[test]
    fn a_whole_write_goes_to_a_tmp_file_and_replaces_nothing_if_it_fails() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/photo.jpg");
        host::write_whole(&path, |out| out.write_all(b"old")).unwrap();
        let names = || {
            let files = fs::read_dir(folder.path().join("new")).unwrap();
            files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect::<Vec<_>>()
        };
        let written = host::write_whole(&path, |out| {
            out.write_all(b"half")?;
            assert!(names().iter().any(|name| name.starts_with(".tmp")));
            Err(ErrorKind::StorageFull.into())
        });
        assert!(written.is_err());
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(names(), ["photo.jpg"]);
    }

    #[test]
    fn overwriting_leaves_nothing_of_a_longer_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("label.json");
        overwrite(&path, b"a long label").unwrap();
        overwrite(&path, b"short").unwrap();
        assert_eq!(fs::read(path).unwrap(), b"short");
    }
}
