//! The large 4×4 tables on disk.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use puzzles::slide::Tables;

const FILE: &str = "tables-4x4.bin";

/// Where the desktop app keeps its cache, which is Tauri's `app_cache_dir`.
pub fn default_folder() -> Option<PathBuf> {
    Some(dirs::cache_dir()?.join("io.tubesandtiles.game"))
}

/// Loads the tables, if the cache holds them whole.
pub fn load(tables: &Tables, folder: &Path) -> bool {
    File::open(folder.join(FILE)).is_ok_and(|mut file| tables.load_large(&mut file))
}

/// Builds the tables and caches them. They are in use even if the cache can't be written.
pub fn build(tables: &Tables, folder: &Path) -> io::Result<()> {
    tables.build_large(&mut io::sink())?;
    fs::create_dir_all(folder)?;
    // Another process may be reading or building too, so the file appears whole or not at all.
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    tables.build_large(&mut file)?;
    file.persist(folder.join(FILE))?;
    Ok(())
}
