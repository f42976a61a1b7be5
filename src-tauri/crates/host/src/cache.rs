//! The solvers' slow tables on disk.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use puzzles::TABLE_FILES;
use puzzles::search::{TableFile, Tables};

use crate::whole_file::write_whole;

/// Where the desktop app keeps its cache, which is Tauri's `app_cache_dir`.
pub fn default_folder() -> Option<PathBuf> {
    Some(dirs::cache_dir()?.join("io.tubesandtiles.game"))
}

/// Loads one set of tables, if the cache holds it whole.
pub fn load_file(wanted: &TableFile, tables: &Tables, folder: &Path) -> bool {
    File::open(folder.join(wanted.file_name)).is_ok_and(|mut file| (wanted.load)(tables, &mut file))
}

/// Builds one set of tables and caches it. It is in use even if the cache can't be written.
pub fn build_file(wanted: &TableFile, tables: &Tables, folder: &Path) -> io::Result<()> {
    (wanted.build)(tables, &mut io::sink())?;
    // Another process may be reading or building too, so the file appears whole or not at all.
    write_whole(&folder.join(wanted.file_name), |file| (wanted.build)(tables, file))
}

/// [`load_file`] for every puzzle's tables.
pub fn load(tables: &Tables, folder: &Path) -> bool {
    TABLE_FILES.iter().all(|wanted| load_file(wanted, tables, folder))
}

/// [`build_file`] for every puzzle's tables.
pub fn build(tables: &Tables, folder: &Path) -> io::Result<()> {
    TABLE_FILES.iter().try_for_each(|wanted| build_file(wanted, tables, folder))
}
