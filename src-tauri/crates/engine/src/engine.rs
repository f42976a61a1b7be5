//! Joins the parts, and passes each change of the session on to those who act on it.

use std::io::{self, Write};
use std::sync::Arc;

use play::{Action, Context, Refusal, ScreenName, Session, View};

use crate::coach::CoachWorker;
use crate::dealer::Dealer;
use crate::job::{Job, JobResult};
use crate::live::LiveSession;
use crate::shell::{Clock, Scheduler, Store, Surroundings};
use crate::slot::Slot;
use crate::storage::{Autosave, Saver};

/// One player's game. Any of its methods may wait for the [`Store`].
pub struct Engine {
    pub(crate) live: Arc<LiveSession>,
    pub(crate) saver: Arc<Saver>,
    pub(crate) surroundings: Surroundings,
    pub(crate) dealer: Dealer,
    pub(crate) lab: Slot,
    autosave: Arc<Autosave>,
    coach: Arc<CoachWorker>,
    scheduler: Arc<dyn Scheduler>,
}

impl Engine {
    /// Opens the save, and keeps it up to date from then on.
    pub fn start(
        clock: Arc<dyn Clock>,
        store: Arc<dyn Store>,
        scheduler: Arc<dyn Scheduler>,
        surroundings: Surroundings,
    ) -> Self {
        let (saver, live) = Saver::open(store, clock);
        let autosave = Autosave::start(saver.clone(), scheduler.clone());
        let coach = Arc::new(CoachWorker::new(live.clone(), autosave.clone(), scheduler.clone()));
        let dealer = Dealer::new(live.clock.clone(), scheduler.clone());
        let lab = Slot::new(scheduler.clone());
        Self { live, saver, surroundings, dealer, lab, autosave, coach, scheduler }
    }

    /// Writes all progress as one file, for the shell to put where the player says.
    pub fn export(&self, out: impl Write) -> io::Result<()> {
        self.saver.export(out)
    }

    /// Writes and syncs everything before it returns, for when the app may be about to end.
    pub fn save_now(&self) {
        self.saver.write_now();
        self.saver.sync_now();
    }

    /// Puts a small copy of the progress in `cloud`, for [`restore_cloud_copy`](crate::restore_cloud_copy).
    pub fn refresh_cloud_copy(&self, cloud: &dyn Store) -> io::Result<()> {
        self.saver.refresh_cloud_copy(cloud)
    }

    /// Stops the game's clock, for when the page may be frozen before it can say that it is hidden.
    pub fn pause(&self) {
        let _ = self.change(|session, context| session.act(Action::Show { visible: false }, context));
    }

    pub fn screen_name(&self) -> ScreenName {
        self.look_up(|session| session.screen_name())
    }

    /// For a shell whose engine starts again whenever its page does.
    pub fn return_to(&self, screen: ScreenName) {
        let _ = self.change(|session, context| session.act(Action::ReturnTo { screen }, context));
    }

    /// Sends the page the view as it stands. On seeing a pause, the page decides whether to end it.
    pub fn resend_view(&self) {
        self.live.with(|session, context| self.live.push(session.view(context)));
    }

    /// Changes the session, which is then saved and coached.
    pub(crate) fn change(
        &self,
        work: impl FnOnce(&mut Session, &Context) -> Result<(), Refusal>,
    ) -> Result<View, Refusal> {
        self.live.with(|session, context| {
            work(session, context)?;
            self.autosave.note_change();
            self.coach.consult(session);
            self.dealer.deal_ahead(session.rounds_ahead(context.today));
            Ok(session.view(context))
        })
    }

    /// For a change that no action asked for. The page is sent its view.
    pub(crate) fn announce_change(&self) {
        if let Ok(view) = self.change(|_, _| Ok(())) {
            self.live.push(view);
        }
    }

    pub(crate) fn look_up<T>(&self, query: impl FnOnce(&mut Session) -> T) -> T {
        self.live.with(|session, _| query(session))
    }

    /// Runs a job that nothing cancels. `None` if the shell loses it.
    pub(crate) async fn run(&self, job: Job) -> Option<JobResult> {
        Slot::new(self.scheduler.clone()).claim().run(job).await
    }
}
