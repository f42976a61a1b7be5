//! The home screen, the maps and what they lead to.

use play::journey::{CalendarDay, ChapterMap, Wardrobe};
use play::{HomeBoard, Refusal};
use puzzles::Kind;

use super::define::commands;
use crate::engine::Engine;
use crate::job::{Job, JobResult};
use crate::json::Json;

commands!(
    /// With no `number`, the chapter that the player is in. `None` past the end of the map.
    async fn chapter(
        engine: &Engine,
        game: Kind,
        number: Option<u32>,
    ) -> Result<Option<ChapterMap>, Refusal> {
        Ok(engine.look_up(|session| session.chapter(game, number)))
    }

    /// The looks that stars earn.
    async fn wardrobe(engine: &Engine) -> Result<Wardrobe, Refusal> {
        Ok(engine.look_up(|session| session.wardrobe()))
    }

    /// Up to a month of daily puzzles, from the day `first`.
    async fn calendar(
        engine: &Engine,
        game: Kind,
        first: u32,
        days: u32,
    ) -> Result<Vec<CalendarDay>, Refusal> {
        Ok(engine.live.with(|session, context| session.calendar(game, first, days, context.today)))
    }

    /// The board that opening a game leads to.
    async fn home_board(engine: &Engine, game: Kind) -> Result<Json<Option<HomeBoard>>, Refusal> {
        let pending = match engine.look_up(|session| session.home_board(game)) {
            Ok(board) => return Ok(Some(board).into()),
            Err(pending) => pending,
        };
        let job = Job::HomeBoard { pending, seed: engine.live.clock.seed() };
        let Some(JobResult::HomeBoard(board)) = engine.run(job).await else { return Err(Refusal::JobLost) };
        Ok(board)
    }
);
