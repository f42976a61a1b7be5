//! Every word by which people speak of a special tube.

use puzzles::water::SpecialTube;

use super::wording::subject;
use crate::text::pattern::{captured, pattern};

/// The English words of the sentences below, in which a misspelling is caught.
pub(crate) const KEYWORDS: &[&str] = &["locked", "until", "only", "takes", "accepts", "fixed", "covered"];
/// A pattern for the words that show a remark to be about one, though it is not understood.
pub(crate) const TELLING_WORDS: &str = "lock(?:ed)?|fixed|covered";
/// A pattern for the keys by which other people's JSON marks one.
pub(crate) const KEY_PARTS: &str = "lock|fixed|covered|only|frozen";

/// Reads a remark in lower case, such as `tube 3 is fixed`.
pub(crate) fn read(text: &str) -> Option<SpecialTube> {
    const COLOUR: &str = "((?:(?:dark|light|deep|pale|sky) )?[^ .,]+)";
    let mut tube = SpecialTube { tube: subject(text)?, ..SpecialTube::default() };
    let locked = pattern!(r"\blocked (?:by|until) (?:all )?(?:the )?", COLOUR, "|直到(.+?)完成");
    let only =
        pattern!(r"\b(?:only (?:takes|accepts)|(?:takes|accepts) only) ", COLOUR, "|只能?[装放收]([^ .,]+)");
    let fixed = pattern!(r"\bis fixed|never gives|只进不出");
    let covered = pattern!(r"\bis covered|被遮住");
    if let Some(colour) = captured(locked, text) {
        tube.locked_by = Some(colour.into());
    } else if let Some(colour) = captured(only, text) {
        tube.only = Some(colour.into());
    } else if fixed.is_match(text) {
        tube.fixed = true;
    } else if covered.is_match(text) {
        tube.covered = true;
    } else {
        return None;
    }
    Some(tube)
}
