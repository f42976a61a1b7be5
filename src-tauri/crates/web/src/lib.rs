//! The browser's shell around `engine`. `site` has its JavaScript.
//!
//! One worker holds the engine, and others run its jobs. They share no memory, so that the site needs no
//! special headers. There are two WebAssembly modules, so that a first game does not wait for the solvers
//! and the picture reader to arrive: `engine` plays and deals, and `jobs` does the rest. This is what they share.

use engine::{Job, JobResult};
use puzzles::search::Budget;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Whoever waits for a job.
    pub type Client;

    #[wasm_bindgen(method)]
    fn report(this: &Client, json: &str);

    #[wasm_bindgen(method, js_name = hasLeft)]
    fn has_left(this: &Client, now: f64) -> bool;

    /// In milliseconds.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

/// Does one allowance of a job's work, and reports its result. Returns the rest of the job, if that is still wanted.
pub fn run_job(
    job: Job,
    client: &Client,
    work: impl FnOnce(Job, Budget) -> Option<(JobResult, Option<Job>)>,
) -> Result<Option<Job>, JsError> {
    let began = now();
    let allowed = job.allowance().as_secs_f64() * 1000.0;
    let spent = || {
        let now = now();
        if client.has_left(now) { 1.0 } else { (now - began) / allowed }
    };
    let (result, rest) =
        work(job, Budget::new(&spent)).ok_or_else(|| JsError::new("not this module's job"))?;
    client.report(&result.pack()?);
    Ok(rest.filter(|_| !client.has_left(now())))
}
