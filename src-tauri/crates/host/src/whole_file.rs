use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Writes a file so that it appears whole or not at all, and waits until it would outlive a power cut.
/// A kill meanwhile leaves a file beside it whose name begins with `.tmp`.
pub fn write_whole(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::with_prefix_in(".tmp", folder)?;
    fill(&mut file)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    // Makes the rename durable. Windows can't open a folder, and journals renames itself.
    if let Ok(folder) = File::open(folder) {
        let _ = folder.sync_all();
    }
    Ok(())
}
