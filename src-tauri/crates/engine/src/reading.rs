//! Turns other people's texts and screenshots into entries for the editor.

pub(crate) use host::import::Area;
use host::import::{self, Imported};
use play::editor::Entry;
use puzzles::{Invalid, notation};
use serde::Serialize;
use ts_rs::TS;

/// Nobody scrolls through more, and a file may hold tens of thousands.
const MOST_PUZZLES_LISTED: usize = 500;

/// What a file holds.
#[derive(Serialize, TS)]
pub struct FileContents {
    /// Names the file if it is a picture that opens, so that it can be read again.
    pub(crate) picture: Option<String>,
    count: usize,
    /// The first of them, each with its text. Never empty.
    puzzles: Vec<Result<(Entry, String), Invalid>>,
}

pub(crate) fn read_file(bytes: &[u8], _locale: Option<&str>) -> FileContents {
    let all = import::read_all(bytes, false);
    let is_broken = matches!(&all[..], [Err(cause)] if import::is_unopened_picture(cause));
    let picture = (import::is_picture(bytes) && !is_broken).then(|| screenshot_id(bytes));
    let with_text = |imported: Imported| {
        let text = notation::write(&imported.reading.draft, &[]);
        (entry_of(imported, picture.clone()), text)
    };
    let count = all.len();
    let puzzles = all.into_iter().take(MOST_PUZZLES_LISTED).map(|read| read.map(with_text)).collect();
    FileContents { picture, count, puzzles }
}

pub(crate) fn read_crop(picture: &[u8], crop: Area) -> Result<Entry, Invalid> {
    let imported = import::read_picture(picture, Some(crop))?;
    Ok(entry_of(imported, Some(screenshot_id(picture))))
}

pub(crate) fn pick_colours(
    picture: &[u8],
    crop: Area,
    rows: &[usize],
    layers: usize,
) -> Result<Entry, Invalid> {
    let imported = import::pick_colours(picture, crop, rows, layers)?;
    Ok(entry_of(imported, Some(screenshot_id(picture))))
}

/// The name by which an entry and the store know a screenshot.
pub(crate) fn screenshot_id(bytes: &[u8]) -> String {
    format!("{:08x}", crc32fast::hash(bytes))
}

fn entry_of(Imported { reading, doubtful, area, rows }: Imported, picture: Option<String>) -> Entry {
    Entry { doubtful, picture, area, rows, ..reading.into() }
}
