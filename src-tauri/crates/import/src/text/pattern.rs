use regex_lite::Regex;

/// A regular expression, compiled on first use.
macro_rules! pattern {
    ($($part:expr),+ $(,)?) => {{
        static COMPILED: std::sync::LazyLock<regex_lite::Regex> = std::sync::LazyLock::new(|| {
            regex_lite::Regex::new(&[$($part),+].concat()).expect("a pattern is a constant")
        });
        &*COMPILED
    }};
}

pub(super) use pattern;

/// What people call a tube.
pub(super) const TUBE: &str = "(?:tube|bottle|vial|flask|stack|peg|试管|瓶子|管|瓶)";

/// The first thing that a pattern captures, in whichever of its wordings.
pub(super) fn captured<'a>(pattern: &Regex, text: &'a str) -> Option<&'a str> {
    Some(pattern.captures(text)?.iter().skip(1).flatten().next()?.as_str())
}

pub(super) fn captured_number(pattern: &Regex, text: &str) -> Option<usize> {
    captured(pattern, text)?.parse().ok()
}
