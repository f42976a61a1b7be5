//! How people state the size and the goal of a board. Each function takes a remark in lower case.

use crate::text::pattern::{captured_number, pattern};

/// As in `4x4`. With spaces, as in `4 x 5`, it may be a row whose gap is `x`.
pub(crate) fn size(text: &str) -> Option<(usize, usize)> {
    let sides = pattern!(r"\b(\d{1,2})( *[x×] *)(\d{1,2})\b").captures(text)?;
    let has_words = pattern!("size|board|grid|puzzle|scramble|大小|尺寸").is_match(text);
    let is_row = sides[2].contains(" x") && sides[1] != sides[3] && !has_words;
    let is_among_rows = text.contains('/') && !text.contains(':') && !has_words;
    (!is_row && !is_among_rows).then_some((sides[1].parse().ok()?, sides[3].parse().ok()?))
}

pub(crate) fn names_a_goal(text: &str) -> bool {
    let name = pattern!(r"\b(?:spiral|snail|snake|(?:blank|zero|gap)[ -]first)\b|螺旋|蛇形|空格在最?前");
    let end = pattern!(r"\b(?:goal|target|solved|final|ends?|finish(?:es)?|belongs)\b|目标|最终");
    let blank_first =
        pattern!(r"(?:\b(?:blank|zero|gap|0)\b|空格)\D{0,24}(?:first|(?:top|upper)[ -]left|左上)");
    name.is_match(text) || (end.is_match(text) && blank_first.is_match(text))
}

pub(crate) fn width(text: &str) -> Option<usize> {
    captured_number(pattern!(r"(?:\b(?:width|cols|columns)|宽度|列数) *[:=] *(\d+)"), text)
}

pub(crate) fn height(text: &str) -> Option<usize> {
    captured_number(pattern!(r"(?:\b(?:height|rows)|高度|行数) *[:=] *(\d+) *(?:$|[,;a-z])"), text)
}
