//! The file of finished games. It may be long, so it is read once, and not at launch.

use std::sync::{Mutex, MutexGuard, Once};

use play::{Finished, Notice};

use crate::engine::lock;
use crate::store::SaveFile;

pub(crate) struct FinishedFile {
    file: Mutex<SaveFile>,
    once: Once,
    games: Mutex<Vec<Finished>>,
    notice: Mutex<Option<Notice>>,
}

impl FinishedFile {
    pub(crate) fn new(file: SaveFile) -> Self {
        Self { file: Mutex::new(file), once: Once::new(), games: Mutex::default(), notice: Mutex::default() }
    }

    /// The file, read first if need be: only then is it known whether it may be written over.
    pub(crate) fn open(&self) -> MutexGuard<'_, SaveFile> {
        self.once.call_once_force(|_| {
            let (games, notice) = lock(&self.file).load();
            (*lock(&self.games), *lock(&self.notice)) = (games, notice);
        });
        lock(&self.file)
    }

    pub(crate) fn take_games(&self) -> Vec<Finished> {
        drop(self.open());
        std::mem::take(&mut lock(&self.games))
    }

    /// What reading the file found, if the player must be told.
    pub(crate) fn take_notice(&self) -> Option<Notice> {
        lock(&self.notice).take()
    }
}
