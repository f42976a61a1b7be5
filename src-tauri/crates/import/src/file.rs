//! A puzzle from a file's bytes, be they text or a screenshot.

use std::io::{self, Read};

use crate::seen::{is_picture, read_picture};
use crate::{ImportError, Imported, MAX_BYTES, MAX_FILE_BYTES, Options, text};

/// Reads one puzzle, and refuses a text with several.
pub fn read(bytes: &[u8], options: Options) -> Result<Imported, ImportError> {
    if is_picture(bytes) { read_picture(bytes, None) } else { Ok(text::read(bytes, options)?.into()) }
}

/// A result for each puzzle in a text, or for the one in a picture. Never empty.
pub fn read_all(bytes: &[u8], options: Options) -> Vec<Result<Imported, ImportError>> {
    if is_picture(bytes) {
        return vec![read_picture(bytes, None)];
    }
    text::read_all(bytes, options).into_iter().map(|result| result.map(Imported::from)).collect()
}

/// Stops just past the limit for one puzzle's text, unless the start is a picture that can be read, or `is_batch`.
pub fn bounded_bytes(mut input: impl Read, is_batch: impl FnOnce(&[u8]) -> bool) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    // Two more, so that UTF-16 is not cut in half.
    input.by_ref().take(MAX_BYTES as u64 + 2).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES && (crate::picture::is_decodable(&bytes) || is_batch(&bytes)) {
        input.take(MAX_FILE_BYTES as u64).read_to_end(&mut bytes)?;
    }
    if bytes.len() > MAX_FILE_BYTES {
        return Err(io::Error::other(format!("it is larger than {} MB", MAX_FILE_BYTES / 1_000_000)));
    }
    Ok(bytes)
}
