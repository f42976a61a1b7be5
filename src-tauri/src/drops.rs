//! Files dropped on the window. WebKitGTK hides them from the page, so their bytes go round by Rust.
//!
//! Only `tauri.linux.conf.json` turns these events on: on Windows and macOS they would take every drop
//! from the page, text too.

use std::fs::File;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use play::Refusal;
use serde_json::json;
use tauri::async_runtime::spawn_blocking;
use tauri::ipc::{Channel, InvokeResponseBody};
use tauri::{DragDropEvent, Manager, State, Window, WindowEvent};

#[derive(Default)]
pub(crate) struct Drops(Mutex<Option<Channel>>);

impl Drops {
    fn channel(&self) -> MutexGuard<'_, Option<Channel>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Sends the bytes of each dropped file, or a refusal.
#[tauri::command]
pub(crate) fn watch_drops(drops: State<'_, Drops>, channel: Channel) {
    *drops.channel() = Some(channel);
}

pub(crate) fn pass_on_drop(window: &Window, event: &WindowEvent) {
    if let WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) = event
        && let Some(path) = paths.first().cloned()
        && let Some(channel) = window.state::<Drops>().channel().clone()
    {
        spawn_blocking(move || channel.send(contents(&path)));
    }
}

fn contents(path: &Path) -> InvokeResponseBody {
    match File::open(path).and_then(|file| import::bounded_bytes(file, |_| false)) {
        Ok(bytes) => InvokeResponseBody::Raw(bytes),
        Err(error) => {
            InvokeResponseBody::Json(json!(Refusal::FileNotRead { detail: error.to_string() }).to_string())
        }
    }
}
