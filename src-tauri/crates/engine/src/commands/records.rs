//! Games that are over.

use play::Refusal;
use play::kinds::{AttemptRecord, SpeedSession};
use play::records::{Frame, RecordKey, Records};
use play::review::Review;
use puzzles::NamedGoal;

use super::define::commands;
use crate::engine::Engine;
use crate::job::{Job, JobResult};

commands!(
    /// The bests and averages at one size and goal.
    async fn records(engine: &Engine, size: RecordKey, goal: Option<NamedGoal>) -> Result<Records, Refusal> {
        Ok(engine.look_up(|session| session.records_to(size, goal.unwrap_or_default())))
    }

    /// The boards of a game whose moves were kept. Empty if there is no such game.
    async fn replay(engine: &Engine, id: String) -> Result<Vec<Frame>, Refusal> {
        Ok(engine.look_up(|session| session.replay(&id)))
    }

    /// The session of the Speed preset at one size and goal. Only its latest attempts are listed, unless `all`.
    async fn speed_session(
        engine: &Engine,
        size: RecordKey,
        goal: NamedGoal,
        all: bool,
    ) -> Result<SpeedSession, Refusal> {
        Ok(engine.look_up(|session| session.speed_session(size, goal, all)))
    }

    /// One attempt of that session. `None` for any other game.
    async fn speed_attempt(engine: &Engine, id: String) -> Result<Option<AttemptRecord>, Refusal> {
        Ok(engine.look_up(|session| session.speed_attempt(&id)))
    }

    /// Where the game on the board lost moves. `None` unless it is won.
    async fn review(engine: &Engine) -> Result<Option<Review>, Refusal> {
        let Some(line) = engine.look_up(|session| session.line_to_review()) else { return Ok(None) };
        let job = Job::Review(line);
        let Some(JobResult::Review(review)) = engine.run(job).await else { return Err(Refusal::Cancelled) };
        Ok(Some(review))
    }
);
