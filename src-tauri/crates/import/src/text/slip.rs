//! One typing mistake in a word.

/// Whether one letter was dropped, added or changed, or two changed places.
pub(super) fn is_slip_of(word: &str, meant: &str) -> bool {
    // The distance is slow to work out, and one slip leaves an end of all but the shortest words alone.
    let shares_an_end = word.chars().next() == meant.chars().next()
        || word.chars().next_back() == meant.chars().next_back()
        || meant.len() == 2;
    shares_an_end
        && word.chars().count().abs_diff(meant.chars().count()) <= 1
        && strsim::osa_distance(word, meant) == 1
}
