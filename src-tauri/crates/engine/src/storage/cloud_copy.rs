//! The one file that Android's Auto Backup may take: the progress, compressed, with no picture.

use std::io;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use play::save::Attachments;

use super::files::{exists, remove_unfinished_files, write_bytes_whole};
use super::incoming::Origin;
use super::saver::Saver;
use crate::live::lock;
use crate::shell::Store;

const NAME: &str = "progress.json.gz";
/// Auto Backup stops without a word at 25 MB.
const MAX_BYTES: usize = 20_000_000;

impl Saver {
    /// The last copy stays if this one fails, or if the save could not be read.
    pub(crate) fn refresh_cloud_copy(&self, cloud: &dyn Store) -> io::Result<()> {
        // An older copy must not land on a newer one.
        let _syncing = lock(&self.syncing);
        self.archive.read_pages();
        if lock(&self.profile).has_untouchable_files() {
            return Ok(());
        }
        let mut packer = GzEncoder::new(Vec::new(), Compression::default());
        self.snapshot().with_record_replays_only().export(&Attachments::new(), &mut packer)?;
        let packed = packer.finish()?;
        if packed.len() > MAX_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        // Auto Backup takes all that the folder has.
        remove_unfinished_files(cloud);
        write_bytes_whole(cloud, NAME, &packed)
    }
}

/// Call before the engine starts. On a new phone the copy is all there is, and it becomes an import.
pub fn restore_cloud_copy(store: &dyn Store, cloud: &dyn Store) -> io::Result<()> {
    let names = ["save.json", "save.new.json", "save.previous.json", "finished.json"];
    if names.iter().any(|name| exists(store, name)) {
        return Ok(());
    }
    let mut export = GzDecoder::new(cloud.open(NAME)?);
    store.write_whole(Origin::Export.file_name(), &mut |out| io::copy(&mut export, out).map(drop))
}
