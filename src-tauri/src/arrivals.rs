//! What comes to the page from outside it: links of the app's scheme, and files dropped on the window.
//!
//! WebKitGTK hides a dropped file from the page, so its bytes go round by Rust. Only `tauri.linux.conf.json`
//! turns those events on: on Windows and macOS they would take every drop from the page, text too.

use std::fs::File;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use play::Refusal;
use serde_json::json;
use tauri::async_runtime::spawn_blocking;
use tauri::ipc::{Channel, InvokeResponseBody};
use tauri::{AppHandle, DragDropEvent, Manager, Url, Window, WindowEvent};
use tauri_plugin_deep_link::DeepLinkExt;

#[derive(Default)]
pub(crate) struct Arrivals(Mutex<Option<Channel>>);

impl Arrivals {
    fn channel(&self) -> MutexGuard<'_, Option<Channel>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Sends each link, the bytes of each dropped file, or a refusal.
#[tauri::command]
pub(crate) async fn watch_arrivals(app: AppHandle, channel: Channel) {
    let is_reload = app.state::<Arrivals>().channel().replace(channel).is_some();
    if is_reload {
        return;
    }
    let handle = app.clone();
    app.deep_link().on_open_url(move |event| pass_on_link(&handle, &event.urls()));
    pass_on_link(&app, &app.deep_link().get_current().ok().flatten().unwrap_or_default());
    // An AppImage has no installer to do this. Without it, links can still be pasted.
    #[cfg(target_os = "linux")]
    if app.env().appimage.is_some() {
        spawn_blocking(move || app.deep_link().register_all());
    }
}

fn pass_on_link(app: &AppHandle, addresses: &[Url]) {
    if let (Some(address), Some(channel)) = (addresses.last(), &*app.state::<Arrivals>().channel()) {
        // It fails only once the page has gone.
        let _ = channel.send(InvokeResponseBody::Json(json!({ "link": address }).to_string()));
    }
}

pub(crate) fn pass_on_drop(window: &Window, event: &WindowEvent) {
    if let WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) = event
        && let Some(path) = paths.first().cloned()
        && let Some(channel) = window.state::<Arrivals>().channel().clone()
    {
        spawn_blocking(move || channel.send(contents(&path)));
    }
}

fn contents(path: &Path) -> InvokeResponseBody {
    match File::open(path).and_then(|file| import::bounded_bytes(file, |_| false)) {
        Ok(bytes) => InvokeResponseBody::Raw(bytes),
        Err(error) => {
            InvokeResponseBody::Json(json!(Refusal::FileNotRead { cause: error.into() }).to_string())
        }
    }
}
