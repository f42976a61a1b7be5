//! The browser's shell around `engine`, as one WebAssembly module. `site` has its JavaScript.
//!
//! One worker holds the engine, and others run its jobs. They share no memory, so that the site needs no
//! special headers.

#![cfg(target_arch = "wasm32")]

mod commands;
mod host;
mod job_runner;
mod scheduler;
mod store;

pub use commands::WebEngine;
pub use job_runner::JobRunner;
