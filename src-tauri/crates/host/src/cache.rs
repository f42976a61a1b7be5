//! The solvers' slow tables on disk.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use puzzles::search::{TableFile, Tables};

use crate::whole_file::write_whole;

/// Where the desktop app keeps its cache, which is Tauri's `app_cache_dir`.
pub fn default_folder() -> Option<PathBuf> {
    Some(dirs::cache_dir()?.join("io.tubesandtiles.game"))
}

/// Loads one set of tables, unless it is in memory. Returns false if the cache doesn't hold it whole.
pub fn load(wanted: &TableFile, tables: &Tables, folder: &Path) -> bool {
    if (wanted.is_held)(tables) {
        return true;
    }
    File::open(folder.join(wanted.file_name)).is_ok_and(|mut file| (wanted.load)(tables, &mut file))
}

/// Builds one set of tables and caches it. It is in use even if the cache can't be written.
pub fn build(wanted: &TableFile, tables: &Tables, folder: &Path) -> io::Result<()> {
    (wanted.build)(tables, &mut io::sink())?;
    // Another process may be reading or building too, so the file appears whole or not at all.
    write_whole(&folder.join(wanted.file_name), |file| (wanted.build)(tables, file))
}

#[cfg(test)]
mod tests {
    use std::sync::OnceLock;

    use super::*;

    const MARK: TableFile = TableFile {
        file_name: "mark.bin",
        title: "mark",
        is_held: |tables| tables.get::<OnceLock<()>>().get().is_some(),
        load: |tables, _| tables.get::<OnceLock<()>>().set(()).is_ok(),
        build: |_, file| file.write_all(b"mark"),
    };

    #[test]
    fn tables_in_memory_need_no_file() {
        let (cached, empty) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        build(&MARK, &Tables::default(), cached.path()).unwrap();
        let tables = Tables::default();
        assert!(!load(&MARK, &tables, empty.path()));
        assert!(load(&MARK, &tables, cached.path()));
        assert!(load(&MARK, &tables, empty.path()));
    }
}
