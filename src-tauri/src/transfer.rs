//! Export and import of all progress. The player picks the files; the page never names one.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use play::{Refusal, Session, Summary};
use tauri::ipc::{Request, Response};
use tauri::{AppHandle, State};
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FsExt, OpenOptions};
use tokio::task::block_in_place;

use crate::commands::{Shared, bytes_of};
use crate::store::write_whole;

/// What each import replaced, as `backup-1.json` and so on.
pub(crate) struct Backups(pub PathBuf);

impl Backups {
    /// The latest, if there is one, and the place for the next.
    fn latest_and_next(&self) -> (Option<PathBuf>, PathBuf) {
        let number = |path: &Path| path.file_stem()?.to_str()?.strip_prefix("backup-")?.parse::<u32>().ok();
        let files = std::fs::read_dir(&self.0).into_iter().flatten().flatten();
        let latest = files.filter_map(|file| number(&file.path())).max().map(u64::from);
        let path = |number: u64| self.0.join(format!("backup-{number}.json"));
        (latest.map(path), path(latest.unwrap_or(0) + 1))
    }
}

/// Asks where to put the file. Returns false if the player thinks better of it.
#[tauri::command]
pub(crate) async fn export_progress(app: AppHandle, engine: Shared<'_>) -> Result<bool, Refusal> {
    let name = format!("tubes-and-tiles-{}.json", chrono::Local::now().date_naive());
    let export = || -> io::Result<bool> {
        let Some(path) = app.dialog().file().set_file_name(name).blocking_save_file() else {
            return Ok(false);
        };
        let bytes = engine.with_session(|session, context| session.export(context.now));
        match path.as_path().filter(|_| cfg!(desktop)) {
            Some(path) => write_whole(path, &bytes)?,
            // A phone lends the one file, not its folder, and only the plugin can open it.
            None => {
                let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
                app.fs().open(path, options)?.write_all(&bytes)?;
            }
        }
        Ok(true)
    };
    block_in_place(export).map_err(|error| Refusal::ExportNotWritten { detail: error.to_string() })
}

/// The progress now, and that in the file whose bytes are the payload.
#[tauri::command]
pub(crate) async fn compare_progress(
    engine: Shared<'_>,
    request: Request<'_>,
) -> Result<[Summary; 2], Refusal> {
    let mut incoming = block_in_place(|| Session::from_export(&bytes_of(&request)))?;
    Ok([engine.look_up(Session::summary), incoming.summary()])
}

#[tauri::command]
pub(crate) async fn import_progress(
    engine: Shared<'_>,
    backups: State<'_, Backups>,
    request: Request<'_>,
) -> Result<(), Refusal> {
    block_in_place(|| {
        let incoming = Session::from_export(&bytes_of(&request))?;
        if engine.writer.has_untouchable_files() {
            return Err(Refusal::SaveUntouchable);
        }
        engine.with_session(|session, context| {
            write_whole(&backups.latest_and_next().1, &session.export(context.now))
                .map_err(|error| Refusal::BackupNotWritten { detail: error.to_string() })?;
            session.replace_with(incoming);
            engine.consult(session);
            engine.push(session.view(context));
            engine.writer.wake();
            Ok(())
        })
    })
}

/// The progress from before the last import, as an export. No bytes if there has been none.
#[tauri::command]
pub(crate) async fn last_backup(backups: State<'_, Backups>) -> Result<Response, Refusal> {
    let bytes = backups.latest_and_next().0.and_then(|path| std::fs::read(path).ok());
    Ok(Response::new(bytes.unwrap_or_default()))
}
