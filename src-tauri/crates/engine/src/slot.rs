//! Jobs of which only the latest matters: the coach's search, the deal and the lab's race.

use std::sync::{Arc, Mutex};

use futures_channel::oneshot;

use crate::job::{Job, Outcome};
use crate::live::lock;
use crate::shell::{Runner, Task};

/// Room for one job at a time.
#[derive(Clone)]
pub(crate) struct Slot {
    runner: Arc<dyn Runner>,
    holder: Arc<Mutex<Holder>>,
}

#[derive(Default)]
struct Holder {
    /// The number of the latest claim.
    claim: u64,
    stop_job: Option<Task>,
}

/// The right to run jobs in a slot, one after another, until the slot is next claimed or cancelled.
#[derive(Clone)]
pub(crate) struct Claim {
    slot: Slot,
    number: u64,
}

impl Slot {
    pub(crate) fn new(runner: Arc<dyn Runner>) -> Self {
        Self { runner, holder: Arc::default() }
    }

    /// Stops the job of the claim before.
    pub(crate) fn claim(&self) -> Claim {
        let mut holder = lock(&self.holder);
        holder.claim += 1;
        if let Some(stop_job) = holder.stop_job.take() {
            stop_job();
        }
        Claim { slot: self.clone(), number: holder.claim }
    }

    pub(crate) fn cancel(&self) {
        self.claim();
    }
}

impl Claim {
    /// `done` is dropped uncalled if the claim has ended by the time that the job does.
    pub(crate) fn start(&self, job: Job, done: impl FnOnce(Outcome) + Send + 'static) {
        let claim = self.clone();
        let done = move |outcome| {
            if claim.is_latest() {
                done(outcome);
            }
        };
        let mut holder = lock(&self.slot.holder);
        if holder.claim == self.number {
            holder.stop_job = Some(self.slot.runner.job(job, Box::new(done)));
        }
    }

    /// `None` if the claim ends first.
    pub(crate) async fn run(&self, job: Job) -> Option<Outcome> {
        let (sender, outcome) = oneshot::channel();
        self.start(job, move |found| drop(sender.send(found)));
        outcome.await.ok()
    }

    fn is_latest(&self) -> bool {
        lock(&self.slot.holder).claim == self.number
    }
}
