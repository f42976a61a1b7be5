//! Levels in a short form to compare them by.

use import::{ImportError, Reading};
use puzzles::Draft;
use puzzles::water::WaterDraft;

use crate::common::{error, read, read_all};

pub(super) const LEVEL: &str = "3 ABB/CAC/BCA//";

/// Colours become letters in the order in which they first appear.
pub(super) fn spelt(reading: Result<Reading, ImportError>) -> String {
    let water = match reading.map(|reading| reading.draft) {
        Ok(Draft::Water(water)) => water,
        other => return format!("{other:?}"),
    };
    let mut met = Vec::new();
    let mut letter = |layer: &Option<u8>| {
        let Some(colour) = *layer else { return '?' };
        met.extend((!met.contains(&colour)).then_some(colour));
        char::from(b'A' + met.iter().position(|&other| other == colour).unwrap() as u8)
    };
    let tubes: Vec<String> = water.tubes.iter().map(|tube| tube.iter().map(&mut letter).collect()).collect();
    format!("{} {}", water.capacity, tubes.join("/"))
}

#[track_caller]
pub(super) fn all_read_as(expected: &str, texts: &[impl AsRef<str>]) {
    let levels = |text: &str| read_all(text).into_iter().map(spelt).collect::<Vec<_>>().join(" + ");
    let results = texts.iter().map(|text| (text.as_ref(), levels(text.as_ref())));
    let misread: Vec<_> = results.filter(|(_, levels)| levels != expected).collect();
    assert!(misread.is_empty(), "{misread:#?}");
}

#[track_caller]
pub(super) fn draft(text: &str) -> WaterDraft {
    let Ok(Draft::Water(water)) = read(text).map(|reading| reading.draft) else { panic!("{text}") };
    water
}

#[track_caller]
pub(super) fn all_refused(cases: &[(&str, &str)]) {
    let results = cases.iter().map(|(text, cause)| (text, error(text), cause));
    let others: Vec<_> = results.filter(|(_, error, cause)| !error.contains(**cause)).collect();
    assert!(others.is_empty(), "{others:#?}");
}
