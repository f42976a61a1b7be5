//! What the page may call. Each command is async, so that none runs on the main thread.

use std::borrow::Cow;
use std::sync::Arc;
use std::time::Duration;

use host::Deadline;
use play::records::{Frame, LevelMark, Records};
use play::review::Review;
use play::{Action, Refusal, View};
use puzzles::slide::Size;
use serde::Deserialize;
use tauri::State;
use tauri::ipc::{Channel, InvokeBody, Request, Response};
use tokio::task::block_in_place;

use crate::engine::Engine;
use crate::photo::Photo;

const TIME_TO_REVIEW: Duration = Duration::from_secs(3);

pub(crate) type Shared<'a> = State<'a, Arc<Engine>>;

/// A command's whole payload as bytes. Android sends them as a JSON list.
pub(crate) fn bytes_of<'a>(request: &'a Request) -> Cow<'a, [u8]> {
    match request.body() {
        InvokeBody::Raw(bytes) => Cow::Borrowed(bytes),
        InvokeBody::Json(list) => Cow::Owned(Vec::deserialize(list).unwrap_or_default()),
    }
}

/// Returns the view, and sends later ones that no action asked for, such as the coach's.
#[tauri::command]
pub(crate) async fn watch(engine: Shared<'_>, channel: Channel<View>) -> Result<View, Refusal> {
    Ok(engine.watch(move |view| drop(channel.send(view))))
}

#[tauri::command]
pub(crate) async fn act(engine: Shared<'_>, action: Action) -> Result<View, Refusal> {
    // Dealing a level may take a while.
    block_in_place(|| engine.act(action))
}

#[tauri::command]
pub(crate) async fn level_marks(engine: Shared<'_>) -> Result<Vec<LevelMark>, Refusal> {
    Ok(engine.look_up(|session| session.level_marks()))
}

#[tauri::command]
pub(crate) async fn records(engine: Shared<'_>, size: Size) -> Result<Records, Refusal> {
    Ok(engine.look_up(|session| session.records(size)))
}

#[tauri::command]
pub(crate) async fn replay(engine: Shared<'_>, id: String) -> Result<Vec<Frame>, Refusal> {
    Ok(engine.look_up(|session| session.replay(&id)))
}

/// `None` unless the game on the board is won.
#[tauri::command]
pub(crate) async fn review(engine: Shared<'_>) -> Result<Option<Review>, Refusal> {
    let line = engine.look_up(|session| session.line_to_review());
    let review = |line: play::review::Line| {
        Deadline::after(TIME_TO_REVIEW)
            .run(|budget| line.review(&engine.coach.tables, &budget.on_every_core()))
    };
    Ok(block_in_place(|| line.map(review)))
}

/// No bytes if there is no photo.
#[tauri::command]
pub(crate) async fn photo(photo: State<'_, Photo>) -> Result<Response, Refusal> {
    Ok(Response::new(photo.read()))
}

#[tauri::command]
pub(crate) async fn set_photo(photo: State<'_, Photo>, jpeg: Vec<u8>) -> Result<(), Refusal> {
    photo.write(&jpeg).map_err(|error| Refusal::PhotoNotKept { detail: error.to_string() })
}
