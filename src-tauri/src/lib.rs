//! The Tauri shell around `play`: commands, the save store and the window.

mod coach;
mod commands;
mod dropped;
mod engine;
mod lab;
mod own;
mod photo;
mod store;
mod writer;

use std::sync::Arc;

use tauri::{DragDropEvent, Manager, RunEvent, WindowEvent};

use engine::Engine;

pub fn run() {
    let app = tauri::Builder::default()
        .plugin(tauri_plugin_store::Builder::new().build())
        .manage(lab::Running::default())
        .manage(dropped::Drops::default())
        .on_window_event(|window, event| {
            if let WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) = event
                && let Some(path) = paths.first()
            {
                window.state::<dropped::Drops>().pass_on(path.clone());
            }
        })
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
            dropped::watch_drops,
            own::guide,
            own::share,
            own::take_position,
            lab::lab,
            lab::cancel_lab
        ])
        .setup(|app| {
            let files = Arc::new(store::PluginFiles(app.handle().clone()));
            let paths = app.path();
            app.manage(photo::Photo::in_folder(paths.app_data_dir()?));
            app.manage(Engine::start(files, &paths.app_data_dir()?, paths.app_cache_dir().ok()));
            Ok(())
        })
        .build(tauri::generate_context!());
    match app {
        Ok(app) => app.run(|app, event| {
            if let (RunEvent::ExitRequested { .. }, Some(engine)) = (event, app.try_state::<Arc<Engine>>()) {
                engine.save_now();
            }
        }),
        Err(error) => {
            eprintln!("Tubes and Tiles could not start: {error}");
            std::process::exit(1);
        }
    }
}
