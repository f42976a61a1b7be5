//! What to check in how a puzzle was read, before trusting its answer.

use import::{Note, Reading};
use serde_json::json;

use crate::language::Language;
use crate::{explain, kinds};

/// What was assumed, and each place where a picture was unclear.
pub(crate) fn notes(reading: &Reading, language: Language) -> Vec<String> {
    let doubts = reading.doubtful.iter().map(|&place| kinds::doubt(&reading.draft, place, language));
    reading.notes.iter().map(|note| explain::note(note, language)).chain(doubts).collect()
}

/// A board from a picture that has no solution is likelier misread than dealt so.
pub(crate) fn on_unsolvable(reading: &Reading, language: Language) -> Option<String> {
    reading.notes.contains(&Note::FromPicture).then(|| kinds::likely_misreading(&reading.draft, language))
}

/// A full level does not show which end is the top. `flipped` is whether `--top-first` was given.
pub(crate) fn how_to_flip(reading: &Reading, flipped: bool, language: Language) -> Option<String> {
    let key = reading.notes.iter().find_map(|note| match note {
        Note::BottomFirst | Note::TopFirst | Note::Columns if flipped => Some("tubetile.flip.dropFlag"),
        Note::BottomFirst | Note::Columns => Some("tubetile.flip.addFlag"),
        Note::TopFirst => Some("tubetile.flip.changeText"),
        _ => None,
    })?;
    Some(language.say(key, json!({})))
}
