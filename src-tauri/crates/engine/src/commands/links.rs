//! Making links, and reading them.

use play::{Refusal, RivalStep, Topic};
use puzzles::Kind;

use super::define::commands;
use crate::engine::Engine;
use crate::job::{Job, JobResult};
use crate::links::{LabPlace, LinkTarget, SharedLink};

commands!(
    /// Where the link in a text leads. `None` if it has no link of ours.
    async fn find_link(_: &Engine, text: String) -> Result<Option<LinkTarget>, Refusal> {
        Ok(LinkTarget::find(&text)?)
    }

    /// Of the puzzle on the board, with the player's win once there is one.
    async fn game_link(engine: &Engine) -> Result<Option<SharedLink>, Refusal> {
        let Some(link) = engine.look_up(|session| session.link()) else { return Ok(None) };
        Ok(Some(SharedLink::of_puzzle(&engine.surroundings.link_address, link)?))
    }

    /// Of the editor's puzzle.
    async fn entry_link(engine: &Engine) -> Result<SharedLink, Refusal> {
        let link = engine.look_up(|session| session.entry().link())?;
        Ok(SharedLink::of_puzzle(&engine.surroundings.link_address, link)?)
    }

    /// Of the first win of a day's puzzle.
    async fn daily_link(engine: &Engine, game: Kind, day: u32) -> Result<Option<SharedLink>, Refusal> {
        let link = match engine.look_up(|session| session.daily_link(game, day)) {
            None => return Ok(None),
            Some(Ok(link)) => link,
            Some(Err(pending)) => match engine.run(Job::Deal { pending, seed: 0 }).await {
                Some(JobResult::Deal(Ok(new))) => new.link(),
                _ => return Ok(None),
            },
        };
        Ok(Some(SharedLink::of_puzzle(&engine.surroundings.link_address, link)?))
    }

    /// Of one of the lab's examples, from its start or from a `place` in it.
    async fn lab_link(engine: &Engine, topic: Topic, place: Option<LabPlace>) -> Result<SharedLink, Refusal> {
        Ok(SharedLink::of_lab(&engine.surroundings.link_address, topic, place))
    }

    /// The moves of the link's sender. Empty until the player has won that puzzle too.
    async fn rival_steps(engine: &Engine) -> Result<Vec<RivalStep>, Refusal> {
        let steps = engine.live.with(|session, context| session.watch_rival(context.now));
        engine.announce_change();
        Ok(steps.unwrap_or_default())
    }
);
