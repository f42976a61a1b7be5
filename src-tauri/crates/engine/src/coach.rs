//! Runs the searches that the session is waiting for, and hands it the answers.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use play::review::Line;
use play::{Answer, Question, Session};

use crate::job::{Job, JobResult};
use crate::live::{LiveSession, lock};
use crate::shell::Scheduler;
use crate::slot::Slot;
use crate::storage::Autosave;

pub(crate) struct CoachWorker {
    live: Arc<LiveSession>,
    autosave: Arc<Autosave>,
    scheduler: Arc<dyn Scheduler>,
    search: Slot,
    asked: Mutex<Asked>,
}

#[derive(Default)]
struct Asked {
    /// That of the search that is running.
    question: Option<Question>,
    /// The file names of the slow tables that the shell has been asked for.
    tables: HashSet<&'static str>,
}

impl CoachWorker {
    pub(crate) fn new(
        live: Arc<LiveSession>,
        autosave: Arc<Autosave>,
        scheduler: Arc<dyn Scheduler>,
    ) -> Self {
        let search = Slot::new(scheduler.clone());
        Self { live, autosave, scheduler, search, asked: Mutex::default() }
    }

    /// Starts the search that the session is waiting for, and cancels any other.
    pub(crate) fn consult(self: &Arc<Self>, session: &mut Session) {
        if let Some(line) = session.take_line_to_appraise() {
            self.appraise(line);
        }
        let mut asked = lock(&self.asked);
        if let Some(file) = session.table_file()
            && asked.tables.insert(file.file_name)
        {
            self.scheduler.prepare_tables(file);
        }
        let question = session.question();
        if asked.question == question {
            return;
        }
        asked.question.clone_from(&question);
        let Some(question) = question else { return self.search.cancel() };
        let coach = self.clone();
        self.search.claim().start(Job::Coach(question.clone()), move |result| {
            if let JobResult::Coach(answer) = result {
                coach.learn(&question, answer);
            }
        });
    }

    /// Nothing waits for it or cancels it.
    fn appraise(self: &Arc<Self>, line: Line) {
        let (coach, game) = (self.clone(), line.game());
        Slot::new(self.scheduler.clone()).claim().start(Job::Appraise(line), move |result| {
            if let JobResult::Appraise(appraisal) = result {
                coach.live.with(|session, _| session.learn_appraisal(game, appraisal));
                coach.autosave.note_change();
            }
        });
    }

    fn learn(self: &Arc<Self>, question: &Question, answer: Answer) {
        self.live.with(|session, context| {
            // A move may have got in between the end of the search and this lock.
            if lock(&self.asked).question.take_if(|asked| asked == question).is_none() {
                return;
            }
            if session.learn(answer, context) {
                self.autosave.note_change();
                self.live.push(session.view(context));
            }
            self.consult(session);
        });
    }
}
