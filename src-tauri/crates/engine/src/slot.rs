//! Jobs of which only the latest matters: the coach's search, the deal and the lab's race.

use std::sync::{Arc, Mutex};

use futures_channel::oneshot;

use crate::job::{Job, JobResult};
use crate::live::lock;
use crate::shell::{Callback, Scheduler};

/// Room for one job at a time.
#[derive(Clone)]
pub(crate) struct Slot {
    scheduler: Arc<dyn Scheduler>,
    holder: Arc<Mutex<Holder>>,
}

#[derive(Default)]
struct Holder {
    /// The number of the latest claim.
    claim: u64,
    stop_job: Option<Callback>,
}

impl Holder {
    fn pass_on(&mut self) {
        self.claim += 1;
        if let Some(stop_job) = self.stop_job.take() {
            stop_job();
        }
    }
}

/// The right to run a job in a slot, until the slot is next claimed or cancelled.
#[derive(Clone)]
pub(crate) struct Claim {
    slot: Slot,
    number: u64,
}

impl Slot {
    pub(crate) fn new(scheduler: Arc<dyn Scheduler>) -> Self {
        Self { scheduler, holder: Arc::default() }
    }

    /// Stops the job of the claim before.
    pub(crate) fn claim(&self) -> Claim {
        let mut holder = lock(&self.holder);
        holder.pass_on();
        Claim { slot: self.clone(), number: holder.claim }
    }

    pub(crate) fn cancel(&self) {
        self.claim();
    }
}

impl Claim {
    /// `done` is no longer called once the claim has ended.
    pub(crate) fn start(&self, job: Job, mut done: impl FnMut(JobResult) + Send + 'static) {
        let claim = self.clone();
        let done = move |result| {
            if claim.is_latest() {
                done(result);
            }
        };
        let mut holder = lock(&self.slot.holder);
        if holder.claim == self.number {
            holder.stop_job = Some(self.slot.scheduler.job(job, Box::new(done)));
        }
    }

    /// `None` if the claim ends first.
    pub(crate) async fn run(&self, job: Job) -> Option<JobResult> {
        let (sender, result) = oneshot::channel();
        let mut sender = Some(sender);
        self.start(job, move |found| {
            if let Some(sender) = sender.take() {
                drop(sender.send(found));
            }
        });
        result.await.ok()
    }

    /// Stops its job, and leaves that of any later claim alone.
    pub(crate) fn end(&self) {
        let mut holder = lock(&self.slot.holder);
        if holder.claim == self.number {
            holder.pass_on();
        }
    }

    fn is_latest(&self) -> bool {
        lock(&self.slot.holder).claim == self.number
    }
}
