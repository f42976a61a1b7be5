//! The one task that writes the newest state to disk.

use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use play::Session;
use play::save::Unsaved;
use tauri::async_runtime::spawn_blocking;
use tokio::sync::Notify;

use crate::engine::{Engine, lock};
use crate::finished::FinishedFile;
use crate::store::{Files, SaveFile};

const RETRY_AFTER: Duration = Duration::from_secs(2);

pub(crate) struct Writer {
    /// Held for the whole of a write, so that an older state never lands on a newer one.
    save: Mutex<SaveFile>,
    finished: Arc<FinishedFile>,
    changed: Notify,
}

impl Writer {
    pub(crate) fn open(files: Arc<dyn Files>, folder: &Path) -> (Self, Session) {
        let mut save = SaveFile::new(files.clone(), folder.join("save.json"));
        let finished = Arc::new(FinishedFile::new(SaveFile::new(files, folder.join("finished.json"))));
        let (records, notice) = save.load();
        let file = finished.clone();
        let mut session = Session::restore(records, move || file.take_games());
        notice.into_iter().for_each(|notice| session.notify(notice));
        (Self { save: Mutex::new(save), finished, changed: Notify::new() }, session)
    }

    pub(crate) fn has_untouchable_files(&self) -> bool {
        lock(&self.save).is_untouchable() || self.finished.open().is_untouchable()
    }

    /// Reads the finished games in the background, so that the first win need not wait for them.
    fn read_ahead(&self) {
        let finished = self.finished.clone();
        spawn_blocking(move || drop(finished.open()));
    }

    pub(crate) fn wake(&self) {
        self.changed.notify_one();
    }

    /// Returns whether there was anything to tell.
    pub(crate) fn report_to(&self, session: &mut Session) -> bool {
        self.finished.take_notice().map(|notice| session.notify(notice)).is_some()
    }

    /// Finished games go first: if the save then fails, a win can be played again but not lost.
    fn write(&self, save: &mut SaveFile, unsaved: &Unsaved) -> io::Result<()> {
        if save.is_untouchable() {
            return Ok(());
        }
        let finished = unsaved.finished().map_or(Ok(()), |entries| self.finished.open().write(entries));
        finished.and_then(|()| save.write(unsaved.save()))
    }
}

impl Engine {
    pub(crate) async fn keep_saving(self: Arc<Self>) {
        self.writer.changed.notified().await;
        self.writer.read_ahead();
        loop {
            loop {
                let engine = self.clone();
                if spawn_blocking(move || engine.save_now()).await.unwrap_or(true) {
                    break;
                }
                let _ = tokio::time::timeout(RETRY_AFTER, self.writer.changed.notified()).await;
            }
            self.writer.changed.notified().await;
        }
    }

    /// Returns whether everything is now on disk.
    pub(crate) fn save_now(&self) -> bool {
        let mut save = lock(&self.writer.save);
        let Some(unsaved) = self.with_session(|session, context| session.take_unsaved(context.now)) else {
            return true;
        };
        let failure = self.writer.write(&mut save, &unsaved).err().map(|error| error.to_string());
        let saved = failure.is_none();
        self.with_session(|session, context| {
            if session.saved(&unsaved, failure) {
                self.push(session.view(context));
            }
        });
        saved
    }
}
