//! Upright tubes in text.

use puzzles::water::{Paint, Pour, PourRule, Special, Water, WaterDraft};
use serde_json::json;

use super::palette::Palette;
use crate::language::Language;

/// As many as fit in 80 columns.
const MOST_IN_A_ROW: usize = 13;
const NOTHING: &str = "     ";

/// Arrows stand over the tubes of the pour that has just been made. With none, a key follows.
pub(crate) fn tubes(draft: &WaterDraft, made: Option<Pour>, language: Language) -> String {
    let palette = Palette::of(draft);
    let columns: Vec<_> = (0..draft.tubes.len()).map(|index| column(draft, index, &palette, made)).collect();
    let rows = columns.len().div_ceil(MOST_IN_A_ROW).max(1);
    let in_a_row = draft.columns.map_or(columns.len().div_ceil(rows), usize::from).clamp(1, MOST_IN_A_ROW);
    let mut lines: Vec<_> = columns.chunks(in_a_row).flat_map(side_by_side).collect();
    if made.is_none() {
        lines.extend(palette.key(language));
        lines.extend(special_rules(draft, &palette, language));
    }
    lines.iter().map(|line| format!("  {line}\n")).collect()
}

pub(crate) fn step(before: &Water, pour: Pour, paints: &[Paint], language: Language) -> String {
    let draft = WaterDraft { paints: paints.to_vec(), ..WaterDraft::of(before) };
    let layer = Palette::of(&draft).layer(before.tube(pour.from).last().copied());
    let (from, to) = (format!("{:>2}", pour.from + 1), format!("{:<2}", pour.to + 1));
    let way = language.say("tubetile.water.pour", json!({"from": from, "to": to}));
    format!("{way}  {}", layer.repeat(before.amount(pour)))
}

/// One tube's lines, from its number upwards.
fn column(draft: &WaterDraft, index: usize, palette: &Palette, made: Option<Pour>) -> Vec<String> {
    let mut lines = vec![format!("{:^5}", index + 1), "╰───╯".to_owned()];
    let layers = &draft.tubes[index];
    lines.extend(layers.iter().map(|&colour| format!("│{}│", palette.layer(colour))));
    lines.extend((layers.len()..draft.vessel(index).capacity).map(|_| "│   │".to_owned()));
    lines.extend(made.filter(|pour| usize::from(pour.from) == index).map(|_| "  ↑  ".to_owned()));
    lines.extend(made.filter(|pour| usize::from(pour.to) == index).map(|_| "  ↓  ".to_owned()));
    lines
}

fn side_by_side(columns: &[Vec<String>]) -> Vec<String> {
    let height = columns.iter().map(Vec::len).max().unwrap_or(0);
    let line = |level: usize| {
        let cells: Vec<_> =
            columns.iter().map(|column| column.get(level).map_or(NOTHING, String::as_str)).collect();
        cells.join(" ").trim_end().to_owned()
    };
    (0..height).rev().map(line).collect()
}

fn special_rules(draft: &WaterDraft, palette: &Palette, language: Language) -> Vec<String> {
    let rule = |index: usize| {
        let (key, colour) = match draft.vessel(index).special? {
            Special::Locked { colour } => ("tubetile.water.locked", Some(colour)),
            Special::Only { colour } => ("tubetile.water.only", Some(colour)),
            Special::Fixed => ("tubetile.water.fixed", None),
            Special::Covered => ("tubetile.water.covered", None),
        };
        Some(language.say(key, json!({"tube": index + 1, "colour": palette.layer(colour)})))
    };
    let balls = (draft.pour == PourRule::One).then(|| language.say("tubetile.water.balls", json!({})));
    balls.into_iter().chain((0..draft.tubes.len()).filter_map(rule)).collect()
}
