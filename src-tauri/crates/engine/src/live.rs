//! The session, joined to the clock and to the page that watches it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use play::{Context, Session, View};
use puzzles::search::Budget;

use crate::shell::Clock;
use crate::wire::Channel;

pub(crate) struct LiveSession {
    session: Mutex<Session>,
    pub clock: Arc<dyn Clock>,
    watcher: Mutex<Option<Channel<View>>>,
}

/// A panic elsewhere must not take the game down with it.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl LiveSession {
    pub(crate) fn new(session: Session, clock: Arc<dyn Clock>) -> Self {
        Self { session: Mutex::new(session), clock, watcher: Mutex::new(None) }
    }

    /// Nothing slow may run in here, so the context's budget is already spent.
    pub(crate) fn with<T>(&self, work: impl FnOnce(&mut Session, &Context) -> T) -> T {
        let mut session = lock(&self.session);
        let context = Context {
            now: self.clock.now(),
            today: self.clock.today(),
            seed: self.clock.seed(),
            budget: Budget::new(&|| 1.0),
        };
        work(&mut session, &context)
    }

    pub(crate) fn watch(&self, watcher: Channel<View>) -> View {
        *lock(&self.watcher) = Some(watcher);
        self.with(|session, context| session.view(context))
    }

    /// Sends the page a view that it did not ask for.
    pub(crate) fn push(&self, view: View) {
        if let Some(watcher) = &*lock(&self.watcher) {
            watcher.send(&view);
        }
    }
}
