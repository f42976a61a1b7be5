//! Starts the engine on the player's folder, and has it save before the app ends.

use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use engine::{Engine, Surroundings};
use tauri::plugin::{self, TauriPlugin};
use tauri::{AppHandle, Manager, RunEvent, Wry};

use crate::folder::{Folder, close_plugin};
use crate::threads::{SystemClock, Threads};

/// A stalled disk must not hang the app.
const WAIT_FOR_LAST_SAVE: Duration = Duration::from_secs(5);

/// A plugin starts before the window does, so the page can't ask for a save that is not yet open.
pub(crate) fn open_at_launch() -> TauriPlugin<Wry> {
    let open = |app: &AppHandle, _| {
        let folder = Folder { app: app.clone(), path: app.path().app_data_dir()? };
        // It fails where there is no copy, as at most first launches.
        #[cfg(target_os = "android")]
        let _ = engine::restore_cloud_copy(&folder, &cloud_folder(app)?);
        let clock = SystemClock { began: Instant::now() };
        let threads = Threads { tables: Arc::default(), cache: app.path().app_cache_dir().ok() };
        let surroundings =
            Surroundings { locale: sys_locale::get_locale(), link_address: host::link_address().to_owned() };
        app.manage(Engine::start(Arc::new(clock), Arc::new(folder), Arc::new(threads), surroundings));
        Ok(())
    };
    plugin::Builder::new("saves").setup(open).build()
}

/// The one folder that Android's Auto Backup may take.
#[cfg(target_os = "android")]
pub(crate) fn cloud_folder(app: &AppHandle) -> tauri::Result<Folder> {
    Ok(Folder { app: app.clone(), path: app.path().app_data_dir()?.join("cloud") })
}

/// Plugins hear of the exit in order, and the engine must be out of the store plugin before that does.
pub(crate) fn save_at_exit() -> TauriPlugin<Wry> {
    let save = |app: &AppHandle, event: &RunEvent| {
        if matches!(event, RunEvent::Exit) && !save_before_leaving(app, close_plugin) {
            // The store plugin might wait for the stalled write for ever.
            std::process::exit(0);
        }
    };
    plugin::Builder::new("save-at-exit").on_event(save).build()
}

/// Saves, and then does `last_step`. Returns false if it gave up waiting for them.
pub(crate) fn save_before_leaving(app: &AppHandle, last_step: fn()) -> bool {
    let (done, is_done) = mpsc::channel();
    let app = app.clone();
    tauri::async_runtime::spawn_blocking(move || {
        if let Some(engine) = app.try_state::<Engine>() {
            engine.save_now();
        }
        last_step();
        done.send(())
    });
    is_done.recv_timeout(WAIT_FOR_LAST_SAVE).is_ok()
}
