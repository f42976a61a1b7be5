//! From a text's bytes to its puzzles.

use super::encoding::{decode, other_decodings};
use super::several::{Results, is_possible, read_each};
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
    let text = decode(bytes, options.locale);
    let results = read_each(&text, options.top_first);
    // A wrong guess of the encoding could garble a rule or an empty tube, and leave a sound puzzle.
    let is_rival = |other: &String| {
        let others = read_each(other, options.top_first);
        others.iter().all(is_possible) && !are_same_puzzles(&others, &results)
    };
    if other_decodings(bytes).iter().filter(|other| **other != text).any(is_rival) {
        return vec![Err(ImportError::UnclearEncoding)];
    }
    results
}

fn are_same_puzzles(first: &Results, second: &Results) -> bool {
    let is_same = |(first, second): (&Result<Reading, _>, &Result<Reading, _>)| match (first, second) {
        (Ok(first), Ok(second)) => first.draft.is_same_puzzle(&second.draft),
        (Err(_), _) | (_, Err(_)) => false,
    };
    first.len() == second.len() && first.iter().zip(second).all(is_same)
}
