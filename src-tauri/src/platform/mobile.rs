//! What only a phone needs.

use engine::Engine;
use tauri::{Builder, Manager, Window, WindowEvent, Wry};

use super::waking::is_return;
use crate::saves;

pub(crate) fn builder() -> Builder<Wry> {
    Builder::default().plugin(tauri_plugin_haptics::init()).on_window_event(follow_suspension)
}

/// A suspended app may be ended without warning, and its page frozen before it can say a word.
fn follow_suspension(window: &Window, event: &WindowEvent) {
    let Some(engine) = window.try_state::<Engine>() else { return };
    if matches!(event, WindowEvent::Suspended) {
        engine.pause();
        saves::save_before_leaving(window.app_handle(), || {});
        #[cfg(target_os = "android")]
        if let Ok(cloud) = saves::cloud_folder(window.app_handle()) {
            let app = window.app_handle().clone();
            tauri::async_runtime::spawn_blocking(move || app.state::<Engine>().refresh_cloud_copy(&cloud));
        }
    } else if is_return(event) {
        engine.resend_view();
    }
}
