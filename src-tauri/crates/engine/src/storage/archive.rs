//! The results on disk. `finished.json` has the latest page, and each full page a file of its own,
//! so a win writes the same little however long the history is.

use std::collections::BTreeMap;
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, Once};

use play::Notice;
use play::records::{Finished, ResultLog};
use play::save::results_file;

use super::files::numbered_files;
use super::save_file::SaveFile;
use crate::live::lock;
use crate::shell::Store;

const NAME: &str = "finished";

pub(super) struct Archive {
    store: Arc<dyn Store>,
    /// Never held across a sync, as a win must not wait for one.
    recent: Mutex<Recent>,
    /// Held while a page is written and synced. It has the files that were not read whole.
    page_files: Mutex<BTreeMap<u64, SaveFile>>,
    reading: Once,
    /// What has been read, until the session takes it.
    games: Mutex<Vec<Finished>>,
    notices: Mutex<Vec<Notice>>,
    pages_handled: AtomicUsize,
}

struct Recent {
    file: SaveFile,
    log: Option<ResultLog>,
    /// The pages that are safe in their own files, and so are left out of this one. Each has the
    /// revision that its file holds.
    archived: BTreeMap<u64, u32>,
}

impl Recent {
    fn write(&mut self) -> io::Result<()> {
        let Some(log) = &self.log else { return Ok(()) };
        // The last page may still grow.
        if let Some(last) = log.page_numbers().next_back() {
            self.archived.remove(&last);
        }
        self.file
            .write(results_file(log, log.page_numbers().filter(|page| !self.archived.contains_key(page))))
    }
}

impl Archive {
    /// Reads `finished.json` alone, and returns its results.
    pub(super) fn open(store: Arc<dyn Store>) -> (Self, Vec<Finished>) {
        let mut file = SaveFile::new(store.clone(), format!("{NAME}.json"));
        let (games, notice) = file.load();
        let archive = Self {
            store,
            recent: Mutex::new(Recent { file, log: None, archived: BTreeMap::new() }),
            page_files: Mutex::default(),
            reading: Once::new(),
            games: Mutex::new(games.clone()),
            notices: Mutex::new(notice.into_iter().collect()),
            pages_handled: AtomicUsize::new(0),
        };
        (archive, games)
    }

    fn page_file(&self, page: u64) -> SaveFile {
        SaveFile::new(self.store.clone(), format!("{NAME}-{page}.json"))
    }

    /// Reads the full pages, once.
    pub(super) fn read_pages(&self) {
        self.reading.call_once_force(|_| {
            for page in numbered_files(&*self.store, NAME) {
                let mut file = self.page_file(page);
                let (games, notice) = file.load();
                lock(&self.games).extend(games);
                self.pages_handled.fetch_add(1, Relaxed);
                if (notice.is_none() && file.has_checkpoint()) || file.is_untouchable() {
                    lock(&self.recent).archived.insert(page, 0);
                }
                if let Some(notice) = notice {
                    lock(&self.notices).push(notice);
                    lock(&self.page_files).insert(page, file);
                }
            }
        });
    }

    /// Rises with each page that is read or written, which tells long work from stalled work.
    pub(super) fn pages_handled(&self) -> usize {
        self.pages_handled.load(Relaxed)
    }

    pub(super) fn take_games(&self) -> Vec<Finished> {
        self.read_pages();
        std::mem::take(&mut lock(&self.games))
    }

    /// What reading has found, that the player must be told.
    pub(super) fn take_notices(&self) -> Vec<Notice> {
        std::mem::take(&mut lock(&self.notices))
    }

    pub(super) fn has_untouchable_files(&self) -> bool {
        self.read_pages();
        let has_such_a_page = lock(&self.page_files).values().any(SaveFile::is_untouchable);
        has_such_a_page || lock(&self.recent).file.is_untouchable()
    }

    /// Takes the results as they were read, so that `sync` can put their files in order.
    pub(super) fn adopt(&self, log: ResultLog) {
        lock(&self.recent).log.get_or_insert(log);
    }

    pub(super) fn write(&self, log: &ResultLog) -> io::Result<()> {
        let mut recent = lock(&self.recent);
        recent.log = Some(log.clone());
        recent.write()
    }

    /// Moves the full pages to their own files, and makes what has been written durable.
    pub(super) fn sync(&self) -> io::Result<()> {
        let mut page_files = lock(&self.page_files);
        let mut has_moved_any = false;
        while let Some((log, page)) = self.next_page_to_write(&page_files) {
            let file = page_files.entry(page).or_insert_with(|| self.page_file(page));
            file.write(results_file(&log, [page]))?;
            file.take_checkpoint().map_or(Ok(()), |checkpoint| checkpoint.make())?;
            page_files.remove(&page);
            if log.page_numbers().next_back().is_some_and(|last| page < last) {
                lock(&self.recent).archived.insert(page, log.revision(page));
            }
            self.pages_handled.fetch_add(1, Relaxed);
            has_moved_any = true;
        }
        let mut recent = lock(&self.recent);
        if has_moved_any || recent.file.has_damage() {
            recent.write()?;
        }
        let checkpoint = recent.file.take_checkpoint();
        drop(recent);
        checkpoint.map_or(Ok(()), |checkpoint| checkpoint.make())
    }

    /// A full page that its file is behind on, or else any page whose file was not read whole.
    fn next_page_to_write(&self, page_files: &BTreeMap<u64, SaveFile>) -> Option<(ResultLog, u64)> {
        let recent = lock(&self.recent);
        let log = recent.log.as_ref().filter(|_| !recent.file.is_untouchable())?;
        let is_writable = |page: &u64| page_files.get(page).is_none_or(|file| !file.is_untouchable());
        let is_behind = |page: &u64| recent.archived.get(page) != Some(&log.revision(*page));
        let full_pages = log.page_numbers().rev().skip(1);
        let page = full_pages.filter(is_behind).chain(page_files.keys().copied()).find(is_writable)?;
        Some((log.clone(), page))
    }

    /// For an import. The pages are written one at a time, so that they are never all in memory as JSON.
    pub(super) fn replace(&self, log: &ResultLog) -> io::Result<()> {
        self.clear()?;
        self.adopt(log.clone());
        self.sync()?;
        self.write(log)
    }

    fn clear(&self) -> io::Result<()> {
        self.reading.call_once_force(|_| {});
        let mut page_files = lock(&self.page_files);
        lock(&self.recent).log = None;
        for page in numbered_files(&*self.store, NAME) {
            page_files.remove(&page).unwrap_or_else(|| self.page_file(page)).remove()?;
            self.pages_handled.fetch_add(1, Relaxed);
        }
        lock(&self.recent).archived.clear();
        Ok(())
    }
}
