//! The player's photo for the tiles, and the screenshots that the editor's puzzles were read from.

use std::cmp::Reverse;
use std::io;
use std::sync::{Arc, Mutex};

use play::save::Attachments;

use super::files::{unless_absent, write_bytes_whole};
use crate::live::lock;
use crate::reading::screenshot_id;
use crate::shell::{Details, Store};

const PHOTO: &str = "photo.jpg";
/// The page crops and shrinks a photo first.
const MAX_PHOTO_BYTES: usize = 4_000_000;
/// An export takes the latest screenshots that fit in this.
const EXPORTED_SCREENSHOT_BYTES: usize = 20_000_000;
/// The store keeps the latest screenshots that fit in this, and always the very latest.
const KEPT_SCREENSHOT_BYTES: u64 = 50_000_000;
const SCREENSHOT_PREFIX: &str = "screenshot-";

pub(crate) struct Pictures {
    store: Arc<dyn Store>,
    /// The latest screenshot that could not be written, so that it can be shown all the same.
    unwritten: Mutex<Option<(String, Vec<u8>)>>,
}

impl Pictures {
    pub(super) fn new(store: Arc<dyn Store>) -> Self {
        Self { store, unwritten: Mutex::default() }
    }

    pub(crate) fn photo(&self) -> Option<Vec<u8>> {
        self.store.read(PHOTO).ok()
    }

    /// The old photo stays unless the new one is written whole.
    pub(crate) fn set_photo(&self, jpeg: &[u8]) -> io::Result<()> {
        if !is_photo(jpeg) {
            return Err(io::Error::other("not a JPEG of at most 4 MB"));
        }
        write_bytes_whole(&*self.store, PHOTO, jpeg)
    }

    pub(super) fn remove_photo(&self) -> io::Result<()> {
        unless_absent(self.store.remove(PHOTO))
    }

    pub(crate) fn add_screenshot(&self, bytes: &[u8]) {
        let id = screenshot_id(bytes);
        if write_bytes_whole(&*self.store, &file_name(&id), bytes).is_err() {
            *lock(&self.unwritten) = Some((id.clone(), bytes.to_vec()));
        }
        let mut latest_first = self.screenshot_ids();
        let written_at = |id: &str| Some(self.details(id)?.written_at);
        latest_first.sort_by_cached_key(|other| (*other != id, Reverse(written_at(other))));
        self.remove_screenshots_but(&latest_first);
    }

    pub(crate) fn screenshot(&self, id: &str) -> Option<Vec<u8>> {
        // The page gives the id, so it must not be able to name any other file.
        let name = id.bytes().all(|digit| digit.is_ascii_hexdigit()).then(|| file_name(id))?;
        let unwritten = || lock(&self.unwritten).clone().filter(|(kept, _)| kept == id);
        self.store.read(&name).ok().or_else(|| Some(unwritten()?.1))
    }

    /// Those that are wanted come latest first, and stay for as long as there is room.
    pub(super) fn remove_screenshots_but(&self, wanted: &[String]) {
        let mut unwanted = self.screenshot_ids();
        let mut kept_bytes = 0;
        for id in wanted {
            let Some(index) = unwanted.iter().position(|other| other == id) else { continue };
            let bytes = self.details(id).map_or(0, |file| file.bytes);
            if kept_bytes == 0 || kept_bytes + bytes <= KEPT_SCREENSHOT_BYTES {
                kept_bytes += bytes;
                unwanted.swap_remove(index);
            }
        }
        for id in unwanted {
            let _ = self.store.remove(&file_name(&id));
        }
    }

    fn screenshot_ids(&self) -> Vec<String> {
        let id = |name: String| Some(name.strip_prefix(SCREENSHOT_PREFIX)?.to_owned());
        self.store.names().into_iter().filter_map(id).collect()
    }

    fn details(&self, id: &str) -> Option<Details> {
        self.store.details(&file_name(id)).ok()
    }

    pub(super) fn attachments(&self, screenshots: &[String]) -> Attachments {
        let mut files: Attachments = self.photo().map(|jpeg| (PHOTO.to_owned(), jpeg)).into_iter().collect();
        let mut room = EXPORTED_SCREENSHOT_BYTES;
        for id in screenshots {
            if let Some(bytes) = self.screenshot(id).filter(|bytes| bytes.len() <= room) {
                room -= bytes.len();
                files.insert(file_name(id), bytes);
            }
        }
        files
    }

    /// An export without a photo leaves this one be. No name in an export is used as a file's name.
    pub(super) fn take_attachments(&self, files: &Attachments) -> io::Result<()> {
        for (name, bytes) in files {
            if name == PHOTO && is_photo(bytes) {
                self.set_photo(bytes)?;
            } else if name.starts_with(SCREENSHOT_PREFIX) {
                self.add_screenshot(bytes);
            }
        }
        Ok(())
    }
}

/// Whether a blob may be left unwritten, where it would keep the save from fitting.
pub fn is_expendable(name: &str) -> bool {
    name.starts_with(SCREENSHOT_PREFIX)
}

fn is_photo(bytes: &[u8]) -> bool {
    const JPEG_SIGNATURE: [u8; 2] = [0xff, 0xd8];
    bytes.len() <= MAX_PHOTO_BYTES && bytes.starts_with(&JPEG_SIGNATURE)
}

fn file_name(id: &str) -> String {
    format!("{SCREENSHOT_PREFIX}{id}")
}
