//! From people's names for colours to places in the palette.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use puzzles::water::palette::{english_name, key, letter, own_rgb};
use puzzles::water::{MAX_COLOURS, Paint, WaterQuantity};

use super::slip::is_slip_of;
use crate::ImportError;

/// What else each colour of the palette is called, in the palette's order.
const OTHER_NAMES: [&str; MAX_COLOURS] = [
    "红 rot rouge rojo 🟥 🔴 ❤",
    "蓝 blau bleu azul 🟦 🔵 💙",
    "黄 gelb jaune amarillo 🟨 🟡 💛",
    "绿 grün vert verde 🟩 🟢 💚",
    "橙 橘 naranja 🟧 🟠 🧡",
    "violet 紫 morado 🟪 🟣 💜",
    "粉 粉红 rosa rose 🩷",
    "lightblue skyblue sky aqua 青 浅蓝 天蓝 🩵",
    "lightgreen 黄绿 浅绿",
    "棕 褐 braun marron 🟫 🟤 🤎",
    "turquoise 蓝绿",
    "magenta 莓红 玫红",
    "darkblue 深蓝",
    "lavender 淡紫 浅紫",
    "灰 grau gris 🩶",
    "橄榄",
    "薄荷",
    "beige 桃",
    "forest 墨绿 深绿",
    "darkred wine 栗 深红",
];

type Tubes = Vec<Vec<Option<u8>>>;

fn place(word: &str) -> Option<usize> {
    static PLACES: LazyLock<HashMap<String, usize>> = LazyLock::new(|| {
        let mut places = HashMap::new();
        for (colour, other_names) in (0..).zip(OTHER_NAMES) {
            let letter = letter(colour).to_string();
            let names = other_names.split(' ').chain([letter.as_str()]).chain(english_name(colour));
            places.extend(names.map(|name| (key(name), colour.into())));
        }
        places
    });
    PLACES.get(&key(word)).copied()
}

/// Whether a word is a colour's name, rather than just a letter that may stand for one.
pub(super) fn is_known(word: &str) -> bool {
    word.len() > 1 && place(word).is_some()
}

/// Whether a word names a colour, in the palette or outside it.
pub(super) fn is_colour(word: &str) -> bool {
    is_known(word) || own_rgb(word).is_some()
}

/// Short names are left out, as too many words are a slip away from them.
pub(super) fn is_misspelt_colour(word: &str) -> bool {
    let key = key(word);
    (0..MAX_COLOURS as u8).filter_map(english_name).any(|name| name.len() > 4 && is_slip_of(&key, name))
}

/// The place that a colour has in the palette by its name.
pub(super) fn own_place(word: &str) -> Option<usize> {
    place(word).filter(|_| is_known(word))
}

/// Known names get their own colour, and the others what is left.
pub(super) fn number(tubes: &[Vec<&str>]) -> Result<(Tubes, Vec<Paint>), ImportError> {
    let mut words: Vec<&str> = tubes.iter().flatten().copied().filter(|&word| word != "?").collect();
    let mut met = HashSet::new();
    words.retain(|word| met.insert(key(word)));
    WaterQuantity::Colours.check(words.len(), 0, MAX_COLOURS)?;
    words.sort_by_key(|word| place(word).is_none());
    let mut paints = vec![Paint::default(); MAX_COLOURS];
    let mut places = HashMap::new();
    for word in words {
        let mut choices = place(word).into_iter().chain(0..MAX_COLOURS);
        if let Some(free) = choices.find(|&choice| paints[choice].name.is_none()) {
            paints[free] = Paint { name: Some(word.to_owned()), rgb: own_rgb(word) };
            places.insert(key(word), free as u8);
        }
    }
    let colour = |word: &&str| places.get(&key(word)).copied();
    Ok((tubes.iter().map(|tube| tube.iter().map(colour).collect()).collect(), paints))
}
