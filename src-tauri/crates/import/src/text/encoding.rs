//! From bytes to characters.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The text in the encoding that its byte-order mark names, or else in the likeliest for the locale.
pub fn decode(bytes: &[u8], locale: Option<&str>) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let region = locale.and_then(region);
    let encoding = detector.guess(region.as_deref().map(str::as_bytes), Utf8Detection::Allow);
    encoding.decode(bytes).0.into_owned()
}

/// `cn` of `zh-Hans-CN`. The detector takes it as a domain's ending, and panics unless it is in lower case.
fn region(locale: &str) -> Option<String> {
    let is_region = |tag: &&str| tag.len() == 2 && tag.bytes().all(|letter| letter.is_ascii_alphabetic());
    locale.split('-').skip(1).find(is_region).map(str::to_ascii_lowercase)
}
