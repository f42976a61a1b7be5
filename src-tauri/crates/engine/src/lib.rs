//! The whole game behind the page: its commands, their searches, and what is saved and when.
//!
//! A shell, such as the Tauri app, starts an [`Engine`] with a [`Clock`], a [`Store`] and a
//! [`Scheduler`], and hands each of the page's commands to [`Engine::call`].
//!
//! The engine must also run on a browser's one thread, so it starts no thread, opens no file and
//! reads no clock of its own. `clippy.toml` forbids the calls that would.

#![forbid(clippy::disallowed_methods, clippy::disallowed_types)]

mod coach;
mod commands;
mod dealer;
mod engine;
mod job;
mod json;
mod links;
mod live;
mod reading;
mod shell;
mod slot;
mod storage;
mod wire;

pub use commands::{CommandVisitor, visit_commands};
pub use engine::Engine;
pub use job::{Job, JobResult};
pub use json::Json;
pub use shell::{Blob, Callback, Chore, Clock, Details, Done, Fill, Scheduler, Store, Surroundings};
pub use storage::{is_expendable, restore_cloud_copy};
pub use wire::{Bytes, CallError, Payload, Reply, Sink};
