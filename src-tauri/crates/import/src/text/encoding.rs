//! From bytes to characters.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE};

/// The text in the encoding that its byte-order mark names, or else in the likeliest for the locale.
pub fn decode(bytes: &[u8], locale: Option<&str>) -> String {
    // The detector says the same of valid UTF-8, but only after scoring every other encoding.
    let encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { guess(bytes, locale) };
    encoding.decode(bytes).0.into_owned()
}

fn guess(bytes: &[u8], locale: Option<&str>) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let region = locale.and_then(region);
    detector.guess(region.as_deref().map(str::as_bytes), Utf8Detection::Allow)
}

/// `cn` of `zh-Hans-CN`. The detector takes it as a domain's ending, and panics unless it is in lower case.
fn region(locale: &str) -> Option<String> {
    let is_region = |tag: &&str| tag.len() == 2 && tag.bytes().all(|letter| letter.is_ascii_alphabetic());
    locale.split('-').skip(1).find(is_region).map(str::to_ascii_lowercase)
}

/// What else the bytes may say, to check a guess by. The detector knows no UTF-16, and outside China it often misses GBK
/// in a few words. UTF-16 can pass for UTF-8, but then has zero bytes.
pub(super) fn other_decodings(bytes: &[u8]) -> Vec<String> {
    if str::from_utf8(bytes).is_ok() && !bytes.contains(&0) {
        return Vec::new();
    }
    let decode_whole = |encoding: &'static Encoding| {
        let (text, _, has_errors) = encoding.decode(bytes);
        (!has_errors).then(|| text.into_owned())
    };
    [GBK, UTF_16LE, UTF_16BE].into_iter().filter_map(decode_whole).collect()
}
