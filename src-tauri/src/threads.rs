//! The engine's clock and scheduler: the system's time, and a thread for each piece of work.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use engine::{Callback, Chore, Clock, Done, Job, Scheduler};
use host::{Cancel, Deadline, cache};
use puzzles::search::{TableFile, Tables};
use tauri::async_runtime::{spawn, spawn_blocking};

pub(crate) struct SystemClock {
    pub began: Instant,
}

impl Clock for SystemClock {
    fn now(&self) -> u64 {
        self.began.elapsed().as_millis() as u64
    }

    fn today(&self) -> u32 {
        chrono::Local::now().date_naive().to_epoch_days().max(0) as u32
    }

    fn seed(&self) -> u64 {
        rand::random()
    }

    fn after(&self, delay: Duration, callback: Callback) {
        spawn(async move {
            tokio::time::sleep(delay).await;
            spawn_blocking(callback);
        });
    }
}

pub(crate) struct Threads {
    pub tables: Arc<Tables>,
    /// The folder of the slow tables. Without one, searches make do with the quick tables.
    pub cache: Option<PathBuf>,
}

impl Scheduler for Threads {
    fn chore(&self, _: Chore, callback: Callback) {
        spawn_blocking(callback);
    }

    fn job(&self, job: Job, mut done: Done) -> Callback {
        let cancel = Cancel::default();
        let canceller = cancel.clone();
        let tables = self.tables.clone();
        spawn_blocking(move || {
            let mut next = Some(job);
            while let Some(job) = next.filter(|_| !cancel.is_cancelled()) {
                let deadline = Deadline::after(job.allowance()).or_when(cancel.clone());
                let (result, rest) = deadline.run(|budget| job.run(&tables, budget));
                done(result);
                next = rest;
            }
        });
        Box::new(move || canceller.cancel())
    }

    fn prepare_tables(&self, file: &'static TableFile) {
        let Some(folder) = self.cache.clone() else { return };
        let tables = self.tables.clone();
        spawn_blocking(move || {
            if !cache::load(file, &tables, &folder) {
                // If they can't be cached, they are only built again next time.
                let _ = cache::build(file, &tables, &folder);
            }
        });
    }
}
