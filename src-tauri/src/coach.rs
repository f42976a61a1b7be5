//! Runs the coach's searches on a blocking thread, one at a time.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use host::{Cancel, Deadline, cache};
use play::{Question, Session};
use puzzles::slide::{Size, Tables};
use tauri::async_runtime::spawn_blocking;

use crate::engine::{Engine, lock};

pub(crate) struct Coach {
    pub tables: Tables,
    /// Taken when the large tables are first wanted.
    cache: Mutex<Option<PathBuf>>,
    running: Mutex<Option<(Question, Cancel)>>,
}

impl Coach {
    pub(crate) fn new(cache: Option<PathBuf>) -> Self {
        Self { tables: Tables::default(), cache: Mutex::new(cache), running: Mutex::new(None) }
    }
}

impl Engine {
    /// Starts the search that the session is waiting for, and cancels any other.
    pub(crate) fn consult(self: &Arc<Self>, session: &Session) {
        if session.slide_size() == Some(Size::FOUR) {
            self.fetch_large_tables();
        }
        let question = session.question();
        let mut running = lock(&self.coach.running);
        if running.as_ref().map(|(asked, _)| asked) == question.as_ref() {
            return;
        }
        if let Some((_, cancel)) = running.take() {
            cancel.cancel();
        }
        if let Some(question) = question {
            let (engine, cancel) = (self.clone(), Cancel::default());
            *running = Some((question.clone(), cancel.clone()));
            spawn_blocking(move || engine.search(question, &cancel));
        }
    }

    fn search(self: &Arc<Self>, question: Question, cancel: &Cancel) {
        let deadline = Deadline::after(question.allowance).or_when(cancel.clone());
        let answer = deadline.run(|budget| question.answer(&self.coach.tables, &budget.on_every_core()));
        self.with_session(|session, context| {
            if cancel.is_cancelled() {
                return;
            }
            *lock(&self.coach.running) = None;
            if session.learn(answer, context) {
                self.writer.wake();
                self.push(session.view(context));
            }
            self.consult(session);
        });
    }

    /// Until they are there, hints come from small tables.
    fn fetch_large_tables(self: &Arc<Self>) {
        let Some(folder) = lock(&self.coach.cache).take() else { return };
        let engine = self.clone();
        std::thread::spawn(move || {
            if !cache::load(&engine.coach.tables, &folder) {
                // Without a cache they are only built again next time.
                let _ = cache::build(&engine.coach.tables, &folder);
            }
        });
    }
}
