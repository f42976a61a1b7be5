use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use engine::{Blob, Details, Fill, Store};

/// The blobs that outlast a launch. Each has the number of the write that made it, in place of a date.
#[derive(Clone, Default)]
pub(crate) struct Folder(Arc<Mutex<Blobs>>);

type Blobs = BTreeMap<String, (Vec<u8>, u64)>;

impl Folder {
    pub(crate) fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self::default();
        files.iter().for_each(|(name, text)| folder.put(name, *text));
        folder
    }

    pub(crate) fn put(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        let mut files = self.0.lock().unwrap();
        let latest = files.values().map(|(_, write)| *write).max().unwrap_or(0);
        files.insert(name.to_owned(), (bytes.into(), latest + 1));
    }

    pub(crate) fn text(&self, name: &str) -> Option<String> {
        Some(String::from_utf8(self.0.lock().unwrap().get(name)?.0.clone()).unwrap())
    }

    pub(crate) fn delete(&self, name: &str) -> io::Result<Vec<u8>> {
        Ok(self.0.lock().unwrap().remove(name).ok_or(ErrorKind::NotFound)?.0)
    }

    pub(crate) fn names(&self) -> Vec<String> {
        self.0.lock().unwrap().keys().cloned().collect()
    }
}

/// One launch's use of a folder. It can die between any two steps, and leave half of a blob.
pub(crate) struct TestStore {
    folder: Folder,
    state: Mutex<State>,
}

#[derive(Default)]
pub(crate) struct State {
    /// After so many more, every step fails.
    pub steps_left: Option<usize>,
    pub failures: usize,
    pub syncs: usize,
    /// Not counting those that were synced.
    pub bytes_written: usize,
    /// It reports a whole blob as written, and keeps half.
    pub is_lying: bool,
    /// The blob that may not be opened.
    pub locked: Option<&'static str>,
}

impl TestStore {
    pub(crate) fn new(folder: &Folder) -> Self {
        Self { folder: folder.clone(), state: Mutex::default() }
    }

    pub(crate) fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub(crate) fn is_dead(&self) -> bool {
        self.state().steps_left == Some(0)
    }

    fn step(&self) -> io::Result<()> {
        let mut state = self.state();
        if state.steps_left == Some(0) {
            state.failures += 1;
            return Err(io::Error::other("killed"));
        }
        state.steps_left = state.steps_left.map(|left| left - 1);
        Ok(())
    }
}

impl Store for TestStore {
    fn names(&self) -> Vec<String> {
        self.folder.names()
    }

    fn details(&self, name: &str) -> io::Result<Details> {
        let files = self.folder.0.lock().unwrap();
        let (bytes, write) = files.get(name).ok_or(ErrorKind::NotFound)?;
        Ok(Details { bytes: bytes.len() as u64, written_at: Duration::from_millis(*write) })
    }

    fn open(&self, name: &str) -> io::Result<Box<dyn Blob>> {
        if self.state().locked == Some(name) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        let files = self.folder.0.lock().unwrap();
        Ok(Box::new(Cursor::new(files.get(name).ok_or(ErrorKind::NotFound)?.0.clone())))
    }

    fn write_whole(&self, name: &str, fill: Fill) -> io::Result<()> {
        self.step()?;
        self.state().syncs += 1;
        let mut bytes = Vec::new();
        fill(&mut bytes)?;
        if self.state().is_lying {
            bytes.truncate(bytes.len() / 2);
        }
        self.folder.put(name, bytes);
        Ok(())
    }

    fn overwrite(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.state().bytes_written += bytes.len();
        self.step()?;
        self.folder.put(name, &bytes[..bytes.len() / 2]);
        self.step()?;
        self.folder.put(name, bytes);
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.step()?;
        self.folder.put(to, self.folder.delete(from)?);
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.step()?;
        self.folder.delete(name).map(drop)
    }
}
