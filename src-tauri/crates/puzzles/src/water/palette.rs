//! The twenty colours, each with a letter and a name. A colour's number is its place here.

use super::MAX_COLOURS;

struct Colour {
    letter: char,
    english: &'static str,
    rgb: u32,
}

/// Any two differ by 15 in CIEDE2000, and any two of the first twelve by 20.
const PALETTE: [Colour; MAX_COLOURS] = [
    Colour { letter: 'R', english: "red", rgb: 0xe8363f },
    Colour { letter: 'B', english: "blue", rgb: 0x2f7bf5 },
    Colour { letter: 'Y', english: "yellow", rgb: 0xffd426 },
    Colour { letter: 'G', english: "green", rgb: 0x22a846 },
    Colour { letter: 'O', english: "orange", rgb: 0xff8a1f },
    Colour { letter: 'P', english: "purple", rgb: 0x892fca },
    Colour { letter: 'K', english: "pink", rgb: 0xff8fc4 },
    Colour { letter: 'C', english: "cyan", rgb: 0x45d6f5 },
    Colour { letter: 'L', english: "lime", rgb: 0xa6ee5a },
    Colour { letter: 'N', english: "brown", rgb: 0x8a5226 },
    Colour { letter: 'T', english: "teal", rgb: 0x0b8585 },
    Colour { letter: 'E', english: "berry", rgb: 0xb6176d },
    Colour { letter: 'V', english: "navy", rgb: 0x1034ab },
    Colour { letter: 'I', english: "lilac", rgb: 0xa9a2ff },
    Colour { letter: 'A', english: "grey", rgb: 0x8e9196 },
    Colour { letter: 'D', english: "olive", rgb: 0x7d8414 },
    Colour { letter: 'M', english: "mint", rgb: 0x8ff0c8 },
    Colour { letter: 'H', english: "peach", rgb: 0xffc9a3 },
    Colour { letter: 'F', english: "dark green", rgb: 0x14602f },
    Colour { letter: 'W', english: "maroon", rgb: 0x8c1420 },
];

/// Colours with no place in the palette, which take any that is free and keep their own shade.
const OTHER_COLOURS: [(&str, u32); 12] = [
    ("white 白 weiß weiss blanc blanco ⬜ ⚪ 🤍", 0xf4f4f0),
    ("black 黑 schwarz noir negro ⬛ ⚫ 🖤", 0x26262c),
    ("tan khaki sand 卡其", 0xd2b48c),
    ("gold 金", 0xd8a820),
    ("silver lightgrey 银 浅灰", 0xc4c8cc),
    ("darkgrey charcoal 深灰", 0x484c50),
    ("cream ivory 米", 0xf8f0c8),
    ("plum 梅", 0x8e4585),
    ("indigo 靛", 0x4b2c90),
    ("salmon coral 珊瑚", 0xf88068),
    ("crimson burgundy 酒红", 0xa01438),
    ("amber mustard 琥珀", 0xe0a810),
];

pub fn letter(colour: u8) -> char {
    PALETTE.get(usize::from(colour)).map_or('?', |colour| colour.letter)
}

pub fn english_name(colour: u8) -> Option<&'static str> {
    Some(PALETTE.get(usize::from(colour))?.english)
}

/// How a colour is shown when it came with no shade of its own.
pub fn default_rgb(colour: u8) -> Option<[u8; 3]> {
    let [_, rgb @ ..] = PALETTE.get(usize::from(colour))?.rgb.to_be_bytes();
    Some(rgb)
}

/// Words with the same key are the same colour.
pub fn key(word: &str) -> String {
    let key = word.to_lowercase().replace([' ', '-', '_', '.'], "").replace("gray", "grey");
    key.strip_suffix('色').filter(|stem| !stem.is_empty()).unwrap_or(&key).to_owned()
}

/// The shade of a word that names no colour of the palette: `#rrggbb`, or a name from outside.
pub fn own_rgb(word: &str) -> Option<[u8; 3]> {
    let key = key(word);
    let named = OTHER_COLOURS.iter().find(|(names, _)| names.split(' ').any(|name| name == key));
    let written = || u32::from_str_radix(word.strip_prefix('#').filter(|hex| hex.len() == 6)?, 16).ok();
    let [_, rgb @ ..] = named.map(|&(_, rgb)| rgb).or_else(written)?.to_be_bytes();
    Some(rgb)
}
