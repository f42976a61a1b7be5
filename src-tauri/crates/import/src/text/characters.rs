//! From bytes to plain characters.

use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

use super::pattern::pattern;
use crate::{ImportError, MAX_BYTES};

/// Text in UTF-8, in UTF-16, or in what Windows uses for Chinese or western languages.
///
/// The detection libraries are trained on prose, and take a list of Chinese colours for Korean or Cyrillic.
pub fn decode(bytes: &[u8]) -> String {
    let zeros = |offset| bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    // In GB 2312, unlike in western text, bytes above 127 come in pairs.
    let paired = || bytes.split(u8::is_ascii).all(|run| run.len().is_multiple_of(2));
    let encoding: &'static Encoding = match (zeros(0), zeros(1)) {
        (even, odd) if even.abs_diff(odd) * 4 < bytes.len() && str::from_utf8(bytes).is_ok() => UTF_8,
        (even, odd) if even > odd + 1 => UTF_16BE,
        (even, odd) if odd > even + 1 => UTF_16LE,
        _ if paired() => GBK,
        _ => WINDOWS_1252,
    };
    // A byte-order mark overrides the guess.
    encoding.decode(bytes).0.into_owned()
}

pub(super) fn decode_within_limit(bytes: &[u8]) -> Result<String, ImportError> {
    if bytes.len() > MAX_BYTES { Err(ImportError::TextTooLarge) } else { Ok(decode(bytes)) }
}

/// Without a terminal's colour codes, full-width forms or invisible characters. Curly quotes stay,
/// as they may be inside a string of JSON.
pub(super) fn clean(text: &str) -> Result<String, ImportError> {
    let text = if text.contains('\u{1b}') {
        pattern!(r"\x1b\[[0-9;?]*[A-Za-z]").replace_all(text, "")
    } else {
        text.into()
    };
    let text: String = text.nfkc().filter_map(plain).take(MAX_BYTES + 1).collect();
    // One character can stand for eighteen.
    if text.chars().count() > MAX_BYTES { Err(ImportError::TooLong) } else { Ok(text) }
}

pub(super) fn with_straight_quotes(text: &str) -> String {
    text.replace(['“', '”', '„'], "\"").replace(['‘', '’'], "'")
}

/// The plain twin of punctuation that NFKC leaves alone, and nothing for what is invisible.
fn plain(letter: char) -> Option<char> {
    match letter {
        '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{fe0e}' | '\u{fe0f}' | '\u{1a}' | '\0' => None,
        '、' => Some(','),
        '。' | '·' => Some('.'),
        '‐' | '–' | '—' | '−' => Some('-'),
        '【' => Some('['),
        '】' => Some(']'),
        '❓' | '❔' => Some('?'),
        '│' | '┃' | '║' | '┆' | '┊' | '¦' => Some('|'),
        '\u{2028}' | '\u{2029}' | '\u{85}' => Some('\n'),
        other => Some(other),
    }
}
