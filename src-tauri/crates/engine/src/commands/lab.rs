//! The solver lab.

use play::lab::{Example, LabOrder, Report, Trace, examples, heuristics};
use play::{Heuristics, Refusal};
use puzzles::search::textbook::{Algorithm, Limits};
use puzzles::{Draft, Kind};

use super::define::commands;
use crate::engine::Engine;
use crate::job::{Job, JobResult};
use crate::json::Json;
use crate::wire::Channel;

commands!(
    /// Starts the searches, in place of any that are running, and returns at once. With no
    /// `heuristic`, they use the puzzle's default one.
    async fn lab(
        engine: &Engine,
        draft: Draft,
        limits: Limits,
        heuristic: Option<String>,
        channel: Channel<Json<Vec<Report>>>,
    ) -> Result<(), Refusal> {
        let order = LabOrder::new(draft.position()?, heuristic.unwrap_or_default(), limits)?;
        let claim = engine.lab.claim();
        claim.clone().start(Job::Lab(order), move |result| {
            let JobResult::Lab(reports) = result else { return };
            let is_watched = channel.send(&reports);
            if !is_watched {
                claim.end();
            }
        });
        Ok(())
    }

    /// Stops the searches and their reports.
    async fn cancel_lab(engine: &Engine) -> Result<(), Refusal> {
        engine.lab.cancel();
        Ok(())
    }

    /// The first steps of one search, each with its frontier.
    async fn lab_trace(
        _: &Engine,
        draft: Draft,
        limits: Limits,
        algorithm: Algorithm,
        heuristic: Option<String>,
    ) -> Result<Trace, Refusal> {
        let start = draft.position()?;
        Ok(Trace::record(&start, &heuristic.unwrap_or_default(), algorithm, limits)?)
    }

    /// The heuristics that a puzzle offers.
    async fn lab_heuristics(_: &Engine, game: Kind) -> Result<Heuristics, Refusal> {
        Ok(heuristics(game))
    }

    /// The tiny puzzles that each make one point.
    async fn lab_examples(_: &Engine) -> Result<Vec<Example>, Refusal> {
        Ok(examples()?)
    }
);
