use engine::Job;
use wasm_bindgen::prelude::*;
use web::{Client, run_job};

/// As that of the module `jobs`, for deals alone.
#[wasm_bindgen(js_name = runJob)]
pub fn run(json: &str, file: Vec<u8>, client: &Client) -> Result<(), JsError> {
    run_job(Job::unpack(json, file)?, client, |job, budget| Some((job.deal(&budget)?, None))).map(drop)
}
