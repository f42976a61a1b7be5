//! From a text's bytes to its puzzles.

use super::encoding::decode;
use super::several::read_each;
use crate::{ImportError, MAX_BYTES, Options, Reading};

/// Reads one puzzle, and refuses several.
///
/// ```
/// use import::{Options, text};
///
/// let letters = text::read(b"RBB/BRR/RB", Options::default())?;
/// let words = text::read(b"Level 1\nred blue blue\nblue red red\nred blue", Options::default())?;
/// assert_eq!(letters.draft.position()?, words.draft.position()?);
/// # Ok::<(), import::ImportError>(())
/// ```
pub fn read(bytes: &[u8], options: Options) -> Result<Reading, ImportError> {
    match <[_; 1]>::try_from(read_all(bytes, options)) {
        Ok([only]) => only,
        Err(several) => Err(ImportError::Several { count: several.len() }),
    }
}

/// Reads every puzzle in a text. There is always a result, if only to say why there is no puzzle.
pub fn read_all(bytes: &[u8], options: Options) -> Vec<Result<Reading, ImportError>> {
    if bytes.len() > MAX_BYTES {
        return vec![Err(ImportError::TextTooLarge)];
    }
    read_each(&decode(bytes, options.locale), options.top_first)
}
