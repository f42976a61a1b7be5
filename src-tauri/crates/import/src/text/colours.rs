//! From people's names for colours to places in the palette.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use puzzles::water::palette::{english_name, key, letter, other_rgb, written_rgb};
use puzzles::water::{MAX_COLOURS, Paint, WaterQuantity};

use super::slip::is_slip_of;
use crate::ImportError;

/// Each colour's English name, with the words for it, which commas part.
type Names = &'static [(&'static str, &'static str)];

/// The `typed` group of each catalogue, in the order of their list.
const LANGUAGES: &[Names] = include!(concat!(env!("OUT_DIR"), "/colour_names.rs"));
const EMOJI: Names = &[
    ("red", "🟥, 🔴, ❤"),
    ("blue", "🟦, 🔵, 💙"),
    ("yellow", "🟨, 🟡, 💛"),
    ("green", "🟩, 🟢, 💚"),
    ("orange", "🟧, 🟠, 🧡"),
    ("purple", "🟪, 🟣, 💜"),
    ("pink", "🩷"),
    ("cyan", "🩵"),
    ("brown", "🟫, 🟤, 🤎"),
    ("grey", "🩶"),
    ("white", "⬜, ⚪, 🤍"),
    ("black", "⬛, ⚫, 🖤"),
];

/// The English name of each word's colour, by the word's key.
type Vocabulary = HashMap<String, &'static str>;
type Tubes = Vec<Vec<Option<u8>>>;

static VOCABULARIES: LazyLock<Vec<Vocabulary>> =
    LazyLock::new(|| LANGUAGES.iter().copied().chain([EMOJI]).map(vocabulary).collect());

fn vocabulary(names: Names) -> Vocabulary {
    names.iter().flat_map(|&(colour, words)| words.split(',').map(move |word| (key(word), colour))).collect()
}

/// In the first language that has the word.
fn meaning(word: &str) -> Option<&'static str> {
    let key = key(word);
    VOCABULARIES.iter().find_map(|vocabulary| vocabulary.get(&key)).copied()
}

/// The first that has the most of these words. 青 is cyan among Chinese words, and blue among Japanese.
fn language_of(words: &[&str]) -> Option<&'static Vocabulary> {
    let unknown_to =
        |vocabulary: &&Vocabulary| words.iter().filter(|word| !vocabulary.contains_key(&key(word))).count();
    VOCABULARIES.iter().min_by_key(unknown_to)
}

fn place_of(english: &str) -> Option<usize> {
    (0..MAX_COLOURS).find(|&place| english_name(place as u8) == Some(english))
}

fn place_of_letter(word: &str) -> Option<usize> {
    let key = key(word);
    (0..MAX_COLOURS).find(|&place| key.chars().eq(letter(place as u8).to_lowercase()))
}

/// Whether a word is a colour's name, rather than just a letter that may stand for one.
pub(super) fn is_known(word: &str) -> bool {
    own_place(word).is_some()
}

/// Whether a word names a colour, in the palette or outside it.
pub(super) fn is_colour(word: &str) -> bool {
    meaning(word).is_some() || written_rgb(word).is_some()
}

/// Short names are left out, as too many words are a slip away from them.
pub(super) fn is_misspelt_colour(word: &str) -> bool {
    let key = key(word);
    (0..MAX_COLOURS as u8).filter_map(english_name).any(|name| name.len() > 4 && is_slip_of(&key, name))
}

/// The place that a colour has in the palette by its name.
pub(super) fn own_place(word: &str) -> Option<usize> {
    meaning(word).and_then(place_of)
}

/// Known names get their own colour, and the others what is left.
pub(super) fn number(tubes: &[Vec<&str>]) -> Result<(Tubes, Vec<Paint>), ImportError> {
    let mut words: Vec<&str> = tubes.iter().flatten().copied().filter(|&word| word != "?").collect();
    let mut met = HashSet::new();
    words.retain(|word| met.insert(key(word)));
    WaterQuantity::Colours.check(words.len(), 0, MAX_COLOURS)?;
    let language = language_of(&words);
    let english = |word| language.and_then(|own| own.get(&key(word)).copied()).or_else(|| meaning(word));
    let place = |word| english(word).and_then(place_of).or_else(|| place_of_letter(word));
    words.sort_by_key(|&word| place(word).is_none());
    let mut paints = vec![Paint::default(); MAX_COLOURS];
    let mut places = HashMap::new();
    for word in words {
        let mut choices = place(word).into_iter().chain(0..MAX_COLOURS);
        if let Some(free) = choices.find(|&choice| paints[choice].name.is_none()) {
            let rgb = english(word).and_then(other_rgb).or_else(|| written_rgb(word));
            paints[free] = Paint { name: Some(word.to_owned()), rgb };
            places.insert(key(word), free as u8);
        }
    }
    let colour = |word: &&str| places.get(&key(word)).copied();
    Ok((tubes.iter().map(|tube| tube.iter().map(colour).collect()).collect(), paints))
}
