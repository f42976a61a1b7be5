//! Commands for the player's own puzzles.

use std::time::Duration;

use host::Deadline;
use play::Refusal;
use play::editor::{Entry, Guide};
use puzzles::Draft;
use puzzles::water::Pour;

use tauri::ipc::Request;
use tokio::task::block_in_place;

use crate::commands::{Shared, bytes_of};

const TIME_TO_GUIDE: Duration = Duration::from_secs(1);

/// Reads a text or a screenshot. Nothing changes until the page puts the entry in the editor.
#[tauri::command]
pub(crate) async fn import(request: Request<'_>) -> Result<Entry, Refusal> {
    let imported = block_in_place(|| host::import::read(&bytes_of(&request), false))?;
    Ok(Entry { doubtful: imported.doubtful, ..imported.reading.into() })
}

/// What to do next to uncover the editor's puzzle, after the pours `made`.
#[tauri::command]
pub(crate) async fn guide(engine: Shared<'_>, made: Vec<Pour>) -> Result<Guide, Refusal> {
    let entry = engine.look_up(|session| session.entry().clone());
    Ok(block_in_place(|| Deadline::after(TIME_TO_GUIDE).run(|budget| entry.guide(&made, &budget)))?)
}

#[tauri::command]
pub(crate) async fn share(engine: Shared<'_>) -> Result<Option<play::Shared>, Refusal> {
    Ok(engine.look_up(|session| session.share()))
}

/// The position on the board, which counts as help. `None` while it has hidden layers.
#[tauri::command]
pub(crate) async fn take_position(engine: Shared<'_>) -> Result<Option<Draft>, Refusal> {
    let draft = engine.with_session(|session, context| session.take_position(context.now));
    engine.writer.wake();
    Ok(draft)
}
