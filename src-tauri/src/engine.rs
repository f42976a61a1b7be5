//! The session, joined to the real clock, the coach's thread and the disk.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use host::Deadline;
use play::{Action, Context, Refusal, Session, View};

use crate::coach::Coach;
use crate::store::Files;
use crate::writer::Writer;

/// Leaves time to tell the player within three seconds that a custom level can't be made.
const TIME_TO_DEAL: Duration = Duration::from_millis(2500);

type Watcher = Box<dyn Fn(View) + Send>;

pub(crate) struct Engine {
    session: Mutex<Session>,
    began: Instant,
    watcher: Mutex<Option<Watcher>>,
    pub coach: Coach,
    pub writer: Writer,
}

/// A panic elsewhere must not take the game down with it.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Engine {
    pub(crate) fn start(files: Arc<dyn Files>, saves: &Path, cache: Option<PathBuf>) -> Arc<Self> {
        let (writer, session) = Writer::open(files, saves);
        let engine = Arc::new(Self {
            session: Mutex::new(session),
            began: Instant::now(),
            watcher: Mutex::new(None),
            coach: Coach::new(cache),
            writer,
        });
        tauri::async_runtime::spawn(engine.clone().keep_saving());
        engine
    }

    pub(crate) fn watch(&self, watcher: impl Fn(View) + Send + 'static) -> View {
        *lock(&self.watcher) = Some(Box::new(watcher));
        self.with_session(|session, context| session.view(context))
    }

    pub(crate) fn act(self: &Arc<Self>, action: Action) -> Result<View, Refusal> {
        self.with_session(|session, context| {
            session.act(action, context)?;
            self.writer.report_to(session);
            self.writer.wake();
            self.consult(session);
            Ok(session.view(context))
        })
    }

    /// Runs a query. If that is the first to load the finished games, it may bring news of them.
    pub(crate) fn look_up<T>(&self, query: impl FnOnce(&mut Session) -> T) -> T {
        self.with_session(|session, context| {
            let answer = query(session);
            if self.writer.report_to(session) {
                self.push(session.view(context));
            }
            answer
        })
    }

    /// Sends the page a view that it did not ask for.
    pub(crate) fn push(&self, view: View) {
        if let Some(watcher) = &*lock(&self.watcher) {
            watcher(view);
        }
    }

    pub(crate) fn with_session<T>(&self, work: impl FnOnce(&mut Session, &Context) -> T) -> T {
        let mut session = lock(&self.session);
        let today = chrono::Local::now().date_naive().to_epoch_days().max(0) as u32;
        let now = self.began.elapsed().as_millis() as u64;
        Deadline::after(TIME_TO_DEAL)
            .run(|budget| work(&mut session, &Context { now, today, seed: rand::random(), budget }))
    }
}
