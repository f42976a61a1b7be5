//! What to check in how a puzzle was read, before trusting its answer.

use import::{Imported, Note};

use crate::kinds;
use crate::language::Language;

/// What was assumed, and each place where a picture was unclear.
pub(crate) fn notes(Imported { reading, doubtful, .. }: &Imported, language: Language) -> Vec<String> {
    let unclear = language.pick("the picture is unclear at ", "图片不清楚：");
    let doubt = |&place| format!("{unclear}{}", kinds::place(&reading.draft, place, language));
    reading.notes.iter().map(|note| language.note(note)).chain(doubtful.iter().map(doubt)).collect()
}

/// A board from a picture that has no solution is likelier misread than dealt so.
pub(crate) fn on_unsolvable(Imported { reading, .. }: &Imported, language: Language) -> Option<String> {
    let check = language.pick("check first ", "请先检查");
    let misreading = kinds::likely_misreading(&reading.draft, language);
    reading.notes.contains(&Note::FromPicture).then(|| format!("{check}{misreading}"))
}

/// A full level does not show which end is the top. `flipped` is whether `--top-first` was given.
pub(crate) fn how_to_flip(
    Imported { reading, .. }: &Imported,
    flipped: bool,
    language: Language,
) -> Option<String> {
    let (english, chinese) = reading.notes.iter().find_map(|note| match note {
        Note::BottomFirst | Note::TopFirst | Note::Columns if flipped => {
            Some(("leave out --top-first", "去掉 --top-first"))
        }
        Note::BottomFirst | Note::Columns => Some(("add --top-first", "加上 --top-first")),
        Note::TopFirst => Some((
            "begin the text with `bottom first`, in place of any other order",
            "把文字里写的顺序换成 `bottom first`",
        )),
        _ => None,
    })?;
    Some(language.pick(format!("if that is upside down, {english}"), format!("如果上下颠倒了，请{chinese}")))
}
