//! The Tauri shell around `play`: commands, the save store and the window.

mod coach;
mod commands;
#[cfg(desktop)]
mod desktop;
mod dropped;
mod engine;
mod finished;
mod lab;
#[cfg(mobile)]
mod mobile;
mod own;
mod photo;
mod store;
mod transfer;
mod writer;

use std::sync::Arc;

#[cfg(desktop)]
use desktop as platform;
use engine::Engine;
#[cfg(mobile)]
use mobile as platform;
use tauri::plugin::{self, TauriPlugin};
use tauri::{AppHandle, Manager, RunEvent, Wry};

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let app = platform::builder()
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .plugin(saves())
        .manage(lab::Running::default())
        .manage(dropped::Drops::default())
        .on_window_event(dropped::notice)
        .invoke_handler(tauri::generate_handler![
            commands::watch,
            commands::act,
            commands::level_marks,
            commands::records,
            commands::replay,
            commands::review,
            commands::photo,
            commands::set_photo,
            own::import,
            own::guide,
            own::share,
            own::take_position,
            dropped::watch_drops,
            lab::lab,
            lab::cancel_lab,
            transfer::export_progress,
            transfer::compare_progress,
            transfer::import_progress,
            transfer::last_backup,
        ])
        .build(tauri::generate_context!());
    match app {
        Ok(app) => app.run(|app, event| {
            if let (RunEvent::ExitRequested { .. } | RunEvent::Exit, Some(engine)) =
                (event, app.try_state::<Arc<Engine>>())
            {
                engine.save_now();
            }
        }),
        Err(error) => {
            eprintln!("Tubes and Tiles could not start: {error}");
            std::process::exit(1);
        }
    }
}

/// A plugin starts before the window does, so the page can't ask for a save that is not yet open.
fn saves() -> TauriPlugin<Wry> {
    let open = |app: &AppHandle, _| {
        let (files, folder) = (Arc::new(store::PluginFiles(app.clone())), app.path().app_data_dir()?);
        app.manage(Engine::start(files, &folder, app.path().app_cache_dir().ok()));
        app.manage(photo::Photo::in_folder(folder.clone()));
        app.manage(transfer::Backups(folder));
        Ok(())
    };
    plugin::Builder::new("saves").setup(open).build()
}
