//! The twenty colours, each with a letter and a name. A colour's number is its place here.

use super::MAX_COLOURS;

struct Colour {
    letter: char,
    english: &'static str,
    rgb: u32,
}

const PALETTE: [Colour; MAX_COLOURS] = [
    Colour { letter: 'R', english: "red", rgb: 0xd82c30 },
    Colour { letter: 'B', english: "blue", rgb: 0x3060e8 },
    Colour { letter: 'Y', english: "yellow", rgb: 0xf5d83c },
    Colour { letter: 'G', english: "green", rgb: 0x28a840 },
    Colour { letter: 'O', english: "orange", rgb: 0xf08c30 },
    Colour { letter: 'P', english: "purple", rgb: 0x802ca8 },
    Colour { letter: 'K', english: "pink", rgb: 0xf078a8 },
    Colour { letter: 'C', english: "cyan", rgb: 0x58b8ec },
    Colour { letter: 'L', english: "lime", rgb: 0x90e060 },
    Colour { letter: 'N', english: "brown", rgb: 0x804c1c },
    Colour { letter: 'T', english: "teal", rgb: 0x149090 },
    Colour { letter: 'E', english: "berry", rgb: 0xc02080 },
    Colour { letter: 'V', english: "navy", rgb: 0x282cb0 },
    Colour { letter: 'I', english: "lilac", rgb: 0xb098f0 },
    Colour { letter: 'A', english: "grey", rgb: 0x787c80 },
    Colour { letter: 'D', english: "olive", rgb: 0x789410 },
    Colour { letter: 'M', english: "mint", rgb: 0x70dca0 },
    Colour { letter: 'H', english: "peach", rgb: 0xf8c8a0 },
    Colour { letter: 'F', english: "dark green", rgb: 0x146030 },
    Colour { letter: 'W', english: "maroon", rgb: 0x801820 },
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
