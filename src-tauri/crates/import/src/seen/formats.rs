//! Pictures in formats that are not read, known by their first bytes so that the refusal can name them.

/// The lengths that a BMP's second header can have. Its first two bytes alone could be typed tubes.
const BMP_HEADERS: [u8; 8] = [12, 16, 40, 52, 56, 64, 108, 124];

pub(super) fn unread_format(bytes: &[u8]) -> Option<&'static str> {
    let has = |at: usize, mark: &[u8]| bytes.get(at..at + mark.len()) == Some(mark);
    let has_any = |at: usize, marks: &[&[u8]]| marks.iter().any(|mark| has(at, mark));
    if has_any(0, &[b"GIF87a", b"GIF89a"]) {
        Some("GIF")
    } else if has(0, b"BM") && BMP_HEADERS.iter().any(|&length| has(14, &[length, 0, 0, 0])) {
        Some("BMP")
    } else if has_any(0, &[b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"]) {
        Some("TIFF")
    } else if has_any(4, &[b"ftypheic", b"ftypheix", b"ftypheim", b"ftypheis", b"ftyphevc", b"ftyphevx"]) {
        Some("HEIC")
    } else if has_any(4, &[b"ftypmif1", b"ftypmsf1"]) {
        Some("HEIF")
    } else if has_any(4, &[b"ftypavif", b"ftypavis"]) {
        Some("AVIF")
    } else if has_any(0, &[b"\xff\x0a", b"\0\0\0\x0cJXL "]) {
        Some("JPEG XL")
    } else {
        None
    }
}
