//! The line that a terminal shows while puzzles are being solved.

use indicatif::{ProgressBar, ProgressStyle};
use puzzles::search::BestSoFar;

use crate::language::Language;

const FOR_ONE: &str = "{spinner} {elapsed} {wide_msg}";
const FOR_MANY: &str = "{spinner} {bar:20} {pos}/{len} {elapsed} {wide_msg}";

/// It draws itself only on a terminal.
pub(crate) fn bar(puzzles: usize) -> ProgressBar {
    let style = ProgressStyle::with_template(if puzzles == 1 { FOR_ONE } else { FOR_MANY });
    ProgressBar::new(puzzles as u64).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

pub(crate) fn describe(so_far: &BestSoFar, language: Language) -> String {
    match (so_far.best_length(), so_far.lower_bound()) {
        (None, 0) => String::new(),
        (None, bound) => language.pick(
            format!("no solution yet; one takes at least {bound} moves"),
            format!("还没有解法；解法至少要 {bound} 步"),
        ),
        (Some(best), bound) => language.pick(
            format!("{best} moves so far, at least {bound}; Ctrl-C prints them"),
            format!("目前 {best} 步，至少 {bound} 步；按 Ctrl-C 输出"),
        ),
    }
}
