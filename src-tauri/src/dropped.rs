//! Files dropped on the window. WebKitGTK hides them from the page, so their bytes go round by Rust.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::Mutex;

use play::Refusal;
use puzzles::notation::MAX_BYTES;
use serde_json::json;
use tauri::async_runtime::spawn_blocking;
use tauri::ipc::{Channel, InvokeResponseBody};
use tauri::{DragDropEvent, Manager, State, Window, WindowEvent};

use crate::engine::lock;

/// More than a picture of 40 megapixels takes.
const MAX_PICTURE_BYTES: u64 = 200_000_000;

#[derive(Default)]
pub(crate) struct Drops(Mutex<Option<Channel>>);

/// Sends the bytes of each dropped file, or a refusal.
#[tauri::command]
pub(crate) async fn watch_drops(drops: State<'_, Drops>, channel: Channel) -> Result<(), Refusal> {
    *lock(&drops.0) = Some(channel);
    Ok(())
}

pub(crate) fn notice(window: &Window, event: &WindowEvent) {
    if let WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) = event
        && let Some(path) = paths.first().cloned()
        && let Some(channel) = lock(&window.state::<Drops>().0).clone()
    {
        let refusal =
            |error: io::Error| json!(Refusal::FileNotRead { detail: error.to_string() }).to_string();
        spawn_blocking(move || {
            channel.send(
                read(path).map_err(refusal).map_or_else(InvokeResponseBody::Json, InvokeResponseBody::Raw),
            )
        });
    }
}

/// Stops just past the limit for a text, unless it is a picture.
fn read(path: PathBuf) -> io::Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    (&file).take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if host::import::is_picture(&bytes) {
        file.take(MAX_PICTURE_BYTES).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
