//! When the save is written. One chore writes each change at once, and another syncs behind it, so
//! what a kill loses does not depend on the disk's speed.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use super::saver::Saver;
use crate::live::lock;
use crate::shell::{Chore, Scheduler};

const RETRY_AFTER: Duration = Duration::from_secs(2);
const CLOCK_EVERY: Duration = Duration::from_secs(1);
/// Work that gets nowhere for this long has stalled. A slow disk can take seconds over a sync.
const WRITE_PATIENCE: Duration = Duration::from_secs(5);
const SYNC_PATIENCE: Duration = Duration::from_secs(30);

pub(crate) struct Autosave {
    saver: Arc<Saver>,
    scheduler: Arc<dyn Scheduler>,
    /// The session has more to write than the time on its clock.
    has_changes: AtomicBool,
    writing: Mutex<ChoreState>,
    syncing: Mutex<ChoreState>,
    reading: Mutex<ChoreState>,
}

/// A chore has one run at a time.
#[derive(Default)]
struct ChoreState {
    /// The number of the latest run, by which a timer knows that it is out of date.
    run: u64,
    is_running: bool,
    /// It was asked for again meanwhile. However often that was, one more run follows.
    is_wanted: bool,
    is_stalled: bool,
}

impl Autosave {
    pub(crate) fn start(saver: Arc<Saver>, scheduler: Arc<dyn Scheduler>) -> Arc<Self> {
        let [writing, syncing, reading] = <[Mutex<ChoreState>; 3]>::default();
        let autosave =
            Arc::new(Self { saver, scheduler, has_changes: false.into(), writing, syncing, reading });
        // Opening the save may have left something to put in order.
        autosave.note_change();
        autosave.request(Chore::Read);
        autosave
    }

    /// Returns at once.
    pub(crate) fn note_change(self: &Arc<Self>) {
        self.has_changes.store(true, SeqCst);
        self.request(Chore::Write);
    }

    /// Returns how soon to do it again, if nothing asks for it before.
    fn perform(self: &Arc<Self>, chore: Chore) -> Option<Duration> {
        match chore {
            Chore::Write if self.has_changes.swap(false, SeqCst) => {
                let is_written = self.saver.write_now();
                self.has_changes.fetch_or(!is_written, SeqCst);
                self.request(Chore::Sync);
                Some(if is_written { CLOCK_EVERY } else { RETRY_AFTER })
            }
            Chore::Write => self.saver.write_clock().then_some(CLOCK_EVERY),
            Chore::Sync => {
                self.saver.sync_now();
                None
            }
            Chore::Read => {
                if self.saver.read_results() {
                    self.note_change();
                }
                self.request(Chore::Sync);
                None
            }
        }
    }

    fn state(&self, chore: Chore) -> MutexGuard<'_, ChoreState> {
        lock(match chore {
            Chore::Write => &self.writing,
            Chore::Sync => &self.syncing,
            Chore::Read => &self.reading,
        })
    }

    fn request(self: &Arc<Self>, chore: Chore) {
        let mut state = self.state(chore);
        if state.is_running {
            state.is_wanted = true;
            return;
        }
        let run = state.run + 1;
        *state = ChoreState { run, is_running: true, ..ChoreState::default() };
        drop(state);
        let autosave = self.clone();
        self.scheduler.chore(chore, Box::new(move || autosave.run(chore, run)));
        self.watch_for_stall(chore, run);
    }

    fn run(self: &Arc<Self>, chore: Chore, run: u64) {
        // This run answers whatever was asked before it begins.
        self.state(chore).is_wanted = false;
        // A panic must not leave the chore marked as running for ever.
        let repeat_after = catch_unwind(AssertUnwindSafe(|| self.perform(chore))).unwrap_or_default();
        let ended = std::mem::replace(&mut *self.state(chore), ChoreState { run, ..ChoreState::default() });
        if ended.is_stalled {
            self.saver.live.with(|session, context| self.saver.report_stall(false, session, context));
        }
        if ended.is_wanted {
            self.request(chore);
        } else if let Some(delay) = repeat_after {
            self.after(delay, move |autosave| {
                if autosave.state(chore).run == run {
                    autosave.request(chore);
                }
            });
        }
    }

    /// The player is told for as long as a run is stalled, whatever the cause.
    fn watch_for_stall(self: &Arc<Self>, chore: Chore, run: u64) {
        let patience = match chore {
            Chore::Write => WRITE_PATIENCE,
            Chore::Sync | Chore::Read => SYNC_PATIENCE,
        };
        let pages_before = self.saver.archive.pages_handled();
        self.after(patience, move |autosave| {
            let is_stalled = autosave.saver.archive.pages_handled() == pages_before;
            if autosave.mark_stalled(chore, run, is_stalled) {
                autosave.watch_for_stall(chore, run);
            }
        });
    }

    /// Returns false if that run is over.
    fn mark_stalled(&self, chore: Chore, run: u64, is_stalled: bool) -> bool {
        // Under the session's lock, so that the end of the run can't be reported before its stall.
        self.saver.live.with(|session, context| {
            let mut state = self.state(chore);
            let is_running = state.is_running && state.run == run;
            if is_running && state.is_stalled != is_stalled {
                state.is_stalled = is_stalled;
                self.saver.report_stall(is_stalled, session, context);
            }
            is_running
        })
    }

    fn after(self: &Arc<Self>, delay: Duration, callback: impl FnOnce(&Arc<Self>) + Send + 'static) {
        let autosave = self.clone();
        self.saver.live.clock.after(delay, Box::new(move || callback(&autosave)));
    }
}
