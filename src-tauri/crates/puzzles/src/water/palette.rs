//! The twenty colours, each with a letter and a name. A colour's number is its place here.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::MAX_COLOURS;
use super::oklab::{from_hex, least_distance};

/// In Oklab. The standard red and green are 0.022 apart under deuteranopia, and no colour-blind shades under 0.04.
const CLOSE: f32 = 0.035;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Palette {
    /// Any two shades differ by 15 in CIEDE2000, and any two of the first twelve by 20.
    #[default]
    Standard,
    /// Any two differ by 10, and any two of the first twelve by 12, under each kind of colour blindness too.
    ColourBlind,
}

struct Colour {
    letter: char,
    english: &'static str,
    standard: u32,
    colour_blind: u32,
}

const PALETTE: [Colour; MAX_COLOURS] = [
    Colour { letter: 'R', english: "red", standard: 0xe8363f, colour_blind: 0xb60a4e },
    Colour { letter: 'B', english: "blue", standard: 0x2f7bf5, colour_blind: 0x6b74ff },
    Colour { letter: 'Y', english: "yellow", standard: 0xffd426, colour_blind: 0xffc700 },
    Colour { letter: 'G', english: "green", standard: 0x22a846, colour_blind: 0x15b381 },
    Colour { letter: 'O', english: "orange", standard: 0xff8a1f, colour_blind: 0xe76900 },
    Colour { letter: 'P', english: "purple", standard: 0x892fca, colour_blind: 0x6700e8 },
    Colour { letter: 'K', english: "pink", standard: 0xff8fc4, colour_blind: 0xbd7ba9 },
    Colour { letter: 'C', english: "cyan", standard: 0x45d6f5, colour_blind: 0x03f8ff },
    Colour { letter: 'L', english: "lime", standard: 0xa6ee5a, colour_blind: 0xd4ff9e },
    Colour { letter: 'N', english: "brown", standard: 0x8a5226, colour_blind: 0x835400 },
    Colour { letter: 'T', english: "teal", standard: 0x0b8585, colour_blind: 0x097e6e },
    Colour { letter: 'E', english: "berry", standard: 0xb6176d, colour_blind: 0x7a0055 },
    Colour { letter: 'V', english: "navy", standard: 0x1034ab, colour_blind: 0x032ba1 },
    Colour { letter: 'I', english: "lilac", standard: 0xa9a2ff, colour_blind: 0xa3a8fe },
    Colour { letter: 'A', english: "grey", standard: 0x8e9196, colour_blind: 0xbbb7bb },
    Colour { letter: 'D', english: "olive", standard: 0x7d8414, colour_blind: 0x818755 },
    Colour { letter: 'M', english: "mint", standard: 0x8ff0c8, colour_blind: 0x84d594 },
    Colour { letter: 'H', english: "peach", standard: 0xffc9a3, colour_blind: 0xffe2cb },
    Colour { letter: 'F', english: "dark green", standard: 0x14602f, colour_blind: 0x02543c },
    Colour { letter: 'W', english: "maroon", standard: 0x8c1420, colour_blind: 0x780105 },
];

/// Colours with no place in the palette, which take any that is free and keep their own shade.
const OTHER_COLOURS: [(&str, u32); 12] = [
    ("white", 0xf4f4f0),
    ("black", 0x26262c),
    ("tan", 0xd2b48c),
    ("gold", 0xd8a820),
    ("silver", 0xc4c8cc),
    ("charcoal", 0x484c50),
    ("cream", 0xf8f0c8),
    ("plum", 0x8e4585),
    ("indigo", 0x4b2c90),
    ("coral", 0xf88068),
    ("crimson", 0xa01438),
    ("amber", 0xe0a810),
];

pub fn letter(colour: u8) -> char {
    PALETTE.get(usize::from(colour)).map_or('?', |colour| colour.letter)
}

pub fn english_name(colour: u8) -> Option<&'static str> {
    Some(PALETTE.get(usize::from(colour))?.english)
}

impl Palette {
    /// How a colour is shown when it came with no shade of its own.
    pub fn rgb(self, colour: u8) -> Option<[u8; 3]> {
        let colour = PALETTE.get(usize::from(colour))?;
        Some(from_hex(match self {
            Self::Standard => colour.standard,
            Self::ColourBlind => colour.colour_blind,
        }))
    }
}

/// Whether any two of these are hard to tell apart, with or without colour blindness.
pub fn has_close_shades(shades: &[[u8; 3]]) -> bool {
    let is_close_to_earlier = |(index, &shade): (usize, &[u8; 3])| {
        shades[..index].iter().any(|&other| least_distance(shade, other) < CLOSE)
    };
    shades.iter().enumerate().any(is_close_to_earlier)
}

/// Words with the same key are the same colour.
pub fn key(word: &str) -> String {
    let key = word.to_lowercase().replace([' ', '-', '_', '.'], "").replace("gray", "grey");
    key.strip_suffix('色').filter(|stem| !stem.is_empty()).unwrap_or(&key).to_owned()
}

/// The shade of a colour outside the palette, by its English name.
pub fn other_rgb(name: &str) -> Option<[u8; 3]> {
    OTHER_COLOURS.iter().find(|&&(other, _)| other == name).map(|&(_, hex)| from_hex(hex))
}

pub(super) fn is_other_rgb(rgb: [u8; 3]) -> bool {
    OTHER_COLOURS.iter().any(|&(_, hex)| from_hex(hex) == rgb)
}

/// The shade of `#rrggbb`.
pub fn written_rgb(word: &str) -> Option<[u8; 3]> {
    let digits = word.strip_prefix('#').filter(|digits| digits.len() == 6)?;
    u32::from_str_radix(digits, 16).ok().map(from_hex)
}
