//! What the page may call. Each command is async, so that none runs on the main thread.

use std::sync::Arc;

use play::{Action, Refusal, View};
use tauri::State;
use tauri::ipc::Channel;

use crate::engine::Engine;

type Shared<'a> = State<'a, Arc<Engine>>;

/// Returns the view, and sends later ones that no action asked for, such as the coach's.
#[tauri::command]
pub(crate) async fn watch(engine: Shared<'_>, channel: Channel<View>) -> Result<View, Refusal> {
    Ok(engine.watch(move |view| drop(channel.send(view))))
}

#[tauri::command]
pub(crate) async fn act(engine: Shared<'_>, action: Action) -> Result<View, Refusal> {
    // Dealing a level may take a while.
    tokio::task::block_in_place(|| engine.act(action))
}
