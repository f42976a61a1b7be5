//! Deals new games. The rounds that may come next are dealt while the player is busy with the one before.

use std::sync::{Arc, Mutex};

use play::{NewGame, PendingDeal, Refusal, RoundOrder};

use crate::job::{Job, JobResult};
use crate::json::Json;
use crate::live::lock;
use crate::shell::{Clock, Scheduler};
use crate::slot::Slot;

pub(crate) struct Dealer {
    clock: Arc<dyn Clock>,
    scheduler: Arc<dyn Scheduler>,
    /// The deal that the player is waiting for.
    awaited: Slot,
    ahead: Mutex<Vec<Ahead>>,
}

struct Ahead {
    order: RoundOrder,
    job: Slot,
    dealt: Arc<Mutex<Option<NewGame>>>,
}

impl Drop for Ahead {
    fn drop(&mut self) {
        self.job.cancel();
    }
}

impl Dealer {
    pub(crate) fn new(clock: Arc<dyn Clock>, scheduler: Arc<dyn Scheduler>) -> Self {
        Self { clock, awaited: Slot::new(scheduler.clone()), scheduler, ahead: Mutex::default() }
    }

    /// It cancels any deal that is still running.
    pub(crate) async fn deal(&self, pending: PendingDeal) -> Result<NewGame, Json<Refusal>> {
        let claim = self.awaited.claim();
        if let Some(new) = self.take_dealt(&pending) {
            return Ok(new);
        }
        match claim.run(Job::Deal { pending, seed: self.clock.seed() }).await {
            Some(JobResult::Deal(dealt)) => Ok(*dealt?),
            _ => Err(Refusal::Cancelled.into()),
        }
    }

    pub(crate) fn cancel(&self) {
        self.awaited.cancel();
    }

    /// Starts on those of the orders that are new, and forgets any others.
    pub(crate) fn deal_ahead(&self, orders: Vec<RoundOrder>) {
        let mut ahead = lock(&self.ahead);
        ahead.retain(|one| orders.contains(&one.order));
        for order in orders {
            if ahead.iter().all(|one| one.order != order) {
                ahead.push(self.start(order));
            }
        }
    }

    fn start(&self, order: RoundOrder) -> Ahead {
        let job = Slot::new(self.scheduler.clone());
        let dealt = Arc::new(Mutex::new(None));
        let place = dealt.clone();
        job.claim().start(
            Job::Deal { pending: order.clone().into(), seed: self.clock.seed() },
            move |result| {
                if let JobResult::Deal(Ok(new)) = result {
                    *lock(&place) = Some(*new);
                }
            },
        );
        Ahead { order, job, dealt }
    }

    fn take_dealt(&self, pending: &PendingDeal) -> Option<NewGame> {
        let ahead = std::mem::take(&mut *lock(&self.ahead));
        let wanted = ahead.iter().find(|one| Some(&one.order) == pending.as_round())?;
        lock(&wanted.dealt).take()
    }
}
