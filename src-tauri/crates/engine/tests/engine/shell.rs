use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use engine::{Callback, Chore, Clock, Done, Job, JobResult, Scheduler};
use puzzles::search::{Budget, TableFile, Tables};

pub(crate) const TODAY: u32 = 20_000;

/// A clock and a scheduler that do nothing until the test says so.
#[derive(Default)]
pub(crate) struct TestShell(Mutex<State>);

#[derive(Default)]
pub(crate) struct State {
    pub now: u64,
    pub last_seed: u64,
    /// Each with the time at which it is due.
    pub timers: Vec<(u64, Callback)>,
    pub chores: Vec<(Chore, Callback)>,
    pub jobs: Vec<WaitingJob>,
    pub tables_asked_for: Vec<&'static str>,
}

pub(crate) struct WaitingJob {
    pub job: Job,
    done: Done,
    is_stopped: Arc<AtomicBool>,
}

impl WaitingJob {
    pub(crate) fn is_stopped(&self) -> bool {
        self.is_stopped.load(Relaxed)
    }

    /// Runs it to the end even if it was stopped, as a shell that can't interrupt a job does.
    pub(crate) fn run(self) {
        self.run_within(Budget::untimed());
    }

    /// Returns the rest of it. The result comes back as JSON, as it does from a browser's worker.
    pub(crate) fn run_within(mut self, budget: Budget) -> Option<Self> {
        let (result, rest) = self.job.run(&Tables::default(), budget);
        (self.done)(JobResult::unpack(&result.pack().unwrap()).unwrap());
        Some(Self { job: rest?, ..self })
    }
}

impl TestShell {
    pub(crate) fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    /// Turns the clock, and fires each timer that comes due. The chores that those ask for only wait.
    pub(crate) fn pass(&self, milliseconds: u64) {
        let end = self.state().now + milliseconds;
        while let Some(timer) = self.next_timer_by(end) {
            timer();
        }
        self.state().now = end;
    }

    fn next_timer_by(&self, end: u64) -> Option<Callback> {
        let mut state = self.state();
        state.timers.sort_by_key(|(due, _)| *due);
        let (due, timer) = state.timers.extract_if(.., |(due, _)| *due <= end).next()?;
        state.now = state.now.max(due);
        Some(timer)
    }

    /// Runs the chores of one kind until none is waiting, and returns how many that was.
    pub(crate) fn run(&self, chore: Chore) -> usize {
        let next = || self.state().chores.extract_if(.., |(waiting, _)| *waiting == chore).next();
        std::iter::from_fn(next).map(|(_, callback)| callback()).count()
    }

    pub(crate) fn take_jobs(&self) -> Vec<WaitingJob> {
        std::mem::take(&mut self.state().jobs)
    }

    #[track_caller]
    pub(crate) fn take_only_job(&self) -> WaitingJob {
        let mut jobs = self.take_jobs();
        assert_eq!(jobs.len(), 1, "one job is waiting");
        jobs.remove(0)
    }
}

impl Clock for TestShell {
    fn now(&self) -> u64 {
        self.state().now
    }

    fn today(&self) -> u32 {
        TODAY
    }

    fn seed(&self) -> u64 {
        let mut state = self.state();
        state.last_seed += 1;
        // Clear of the ids of the results that tests write.
        state.last_seed + 1_000_000
    }

    fn after(&self, delay: Duration, callback: Callback) {
        let due = self.now() + delay.as_millis() as u64;
        self.state().timers.push((due, callback));
    }
}

impl Scheduler for TestShell {
    fn chore(&self, chore: Chore, callback: Callback) {
        self.state().chores.push((chore, callback));
    }

    fn job(&self, job: Job, done: Done) -> Callback {
        let (json, file) = job.pack().unwrap();
        let job = Job::unpack(&json, file.to_vec()).unwrap();
        let is_stopped = Arc::<AtomicBool>::default();
        self.state().jobs.push(WaitingJob { job, done, is_stopped: is_stopped.clone() });
        Box::new(move || is_stopped.store(true, Relaxed))
    }

    fn prepare_tables(&self, file: &'static TableFile) {
        self.state().tables_asked_for.push(file.file_name);
    }
}
