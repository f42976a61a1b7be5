//! The steps that bring the files up to date with the session. `autosave` says when each is taken.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};

use play::{Context, FileCause, Session};

use super::archive::Archive;
use super::backups::Backups;
use super::clock_file;
use super::incoming::Incoming;
use super::pictures::Pictures;
use super::profile::Profile;
use crate::live::{LiveSession, lock};
use crate::shell::{Clock, Store};

pub(crate) struct Saver {
    pub(super) live: Arc<LiveSession>,
    pub(super) store: Arc<dyn Store>,
    /// Held for the whole of a write, so that an older state never lands on a newer one.
    pub(super) profile: Mutex<Profile>,
    pub(super) archive: Arc<Archive>,
    /// Held for the whole of a sync, for the same reason.
    pub(super) syncing: Mutex<()>,
    pub(super) incoming: Mutex<Option<Incoming>>,
    pub pictures: Arc<Pictures>,
    pub backups: Backups,
}

impl Saver {
    pub(crate) fn open(store: Arc<dyn Store>, clock: Arc<dyn Clock>) -> (Arc<Self>, Arc<LiveSession>) {
        let (profile, session) = Profile::open(store.clone());
        let live = Arc::new(LiveSession::new(session, clock));
        let saver = Self {
            live: live.clone(),
            store: store.clone(),
            archive: profile.archive.clone(),
            pictures: profile.pictures.clone(),
            profile: Mutex::new(profile),
            syncing: Mutex::default(),
            incoming: Mutex::default(),
            backups: Backups::new(store),
        };
        (Arc::new(saver), live)
    }

    pub(super) fn report_stall(&self, is_stalled: bool, session: &mut Session, context: &Context) {
        session.report_stall(is_stalled);
        self.live.push(session.view(context));
    }

    /// Reads the long history away from the session's lock, so that the first win need not wait.
    /// Returns whether that changed the session.
    pub(super) fn read_results(&self) -> bool {
        self.archive.read_pages();
        // An import must not come between taking the results and handing them on.
        let profile = lock(&self.profile);
        let (log, has_changed) = self.live.with(|session, context| {
            let serial = session.view(context).serial;
            let log = session.load_results();
            self.archive.take_notices().into_iter().for_each(|notice| session.notify(notice));
            let view = session.view(context);
            let has_changed = view.serial != serial;
            if has_changed {
                self.live.push(view);
            }
            (log, has_changed)
        });
        if !profile.is_untouchable() {
            self.archive.adopt(log);
        }
        has_changed
    }

    /// Returns whether the clock is running.
    pub(super) fn write_clock(&self) -> bool {
        let profile = lock(&self.profile);
        let reading = self.live.with(|session, context| session.clock_reading(context.now));
        if let Some(reading) = reading.filter(|_| !profile.is_untouchable()) {
            // The next save says so, if the disk is at fault.
            let _ = clock_file::write(&*self.store, reading);
        }
        reading.is_some()
    }

    /// Returns whether everything would now outlive a kill.
    pub(crate) fn write_now(&self) -> bool {
        self.write(&mut lock(&self.profile))
    }

    pub(super) fn write(&self, profile: &mut Profile) -> bool {
        let Some(unsaved) = self.live.with(|session, context| session.take_unsaved(context.now)) else {
            return true;
        };
        // A fault of our own must be told and tried again, like one of the disk.
        let failure = match catch_unwind(AssertUnwindSafe(|| profile.write(&unsaved))) {
            Ok(written) => written.err().map(FileCause::from),
            Err(_) => Some(FileCause::Unknown),
        };
        let is_written = failure.is_none();
        self.live.with(|session, context| {
            if session.saved(&unsaved, failure) {
                self.live.push(session.view(context));
            }
        });
        is_written
    }

    /// Makes what has been written outlive a power cut. What fails is tried again after the next write.
    pub(crate) fn sync_now(&self) {
        let _syncing = lock(&self.syncing);
        let checkpoints = lock(&self.profile).take_checkpoints();
        let _ = self.archive.sync();
        for checkpoint in checkpoints {
            let _ = checkpoint.make();
        }
    }
}
