//! A goal as people write it: by its name, as a list or as rows.

use puzzles::json::{JsonCause, JsonFault, field};
use puzzles::slide::{GOAL_KEY, Goal, NamedGoal, Size, SlideFault};
use serde_json::Value;

use super::grid;
use super::tiles::tile;
use crate::text::margins;
use crate::text::pattern::pattern;
use crate::text::section::Document;
use crate::{ImportError, Note};

/// What other people's JSON calls the goal.
const OTHER_KEYS: [&str; 8] =
    ["goalstate", "goalboard", "target", "targetstate", "end", "endstate", "final", "finalstate"];
/// A goal of more words than this is a remark, rather than a name that we don't know.
const LONGEST_NAME: usize = 2;

/// Reads a goal's name, or numbers in reading order with commas, spaces or slashes between them.
pub fn read_goal(text: &str, size: Size) -> Result<Goal, SlideFault> {
    if let Some(name) = NamedGoal::from_name(text).or_else(|| described(text)) {
        return Ok(Goal::named(name, size));
    }
    let words = text.split([',', ' ', '/', '[', ']']).filter(|word| !word.is_empty());
    let numbers: Option<Vec<_>> = words.map(tile).collect();
    Goal::new(size, &numbers.ok_or_else(unknown_form)?)
}

/// A named goal in other words.
fn described(text: &str) -> Option<NamedGoal> {
    const BLANK: &str = r"(?i)(?:\b(?:blank|zero|gap|empty|space|hole|0)\b|空[格位白])\D{0,24}";
    let wordings = [
        (pattern!(r"(?i)\b(?:spiral|snail)|螺旋|回形"), NamedGoal::Spiral),
        (pattern!(r"(?i)\b(?:snake|serpentine|zig-?zag|boustrophedon)|蛇形"), NamedGoal::Snake),
        (
            pattern!(BLANK, "(?:first|(?:top|upper)[ -]left|start|beginning|前|左上|开头)"),
            NamedGoal::BlankFirst,
        ),
        (pattern!(BLANK, "(?:last|(?:bottom|lower)[ -]right|end|后|右下|末)"), NamedGoal::BlankLast),
        (
            pattern!("(?i)^(?:the )?(?:usual|standard|normal|classic|default|ordered|in order|标准|默认)"),
            NamedGoal::BlankLast,
        ),
    ];
    let text = text.trim().replace('_', " ");
    let is_turned = pattern!("(?i)counter|anti|逆时针").is_match(&text);
    wordings.iter().find(|(wording, _)| wording.is_match(&text) && !is_turned).map(|&(_, name)| name)
}

/// The goal that a text gives, in words or in its JSON.
pub(super) fn of_document(
    document: &Document,
    size: Size,
    notes: &mut Vec<Note>,
) -> Result<Goal, ImportError> {
    let highest = size.cells() as u32;
    let blank = if notes.contains(&Note::HighestIsBlank { tile: highest }) { highest } else { 0 };
    match (&document.facts.goal, &document.json) {
        (_, Some(json)) if given(json).is_some() => Ok(read(json, size, blank)?),
        (Some(lines), _) => typed(lines, size, notes),
        _ => Ok(Goal::blank_last(size)),
    }
}

fn typed(lines: &[String], size: Size, notes: &mut Vec<Note>) -> Result<Goal, ImportError> {
    let sides = (Some(size.width()), Some(size.height()));
    let (rows, _) = margins::strip(lines, true)?;
    let text = lines.join(" ");
    match (grid::read(&rows, sides, &mut Vec::new()), described(&text)) {
        (Some(Ok(board)), _) if board.size() == size => Ok(Goal::new(size, &board.tiles)?),
        (_, Some(name)) => Ok(Goal::named(name, size)),
        (Some(Ok(_)), None) => {
            Err(JsonFault::bad_key(GOAL_KEY, JsonCause::GoalSize, "it is not the size of the board").into())
        }
        (Some(Err(fault)), None) => Err(JsonFault::bad_key(GOAL_KEY, JsonCause::GoalTiles, fault).into()),
        (None, None) if text.split_whitespace().count() <= LONGEST_NAME => Err(unknown_form().into()),
        (None, None) => {
            notes.push(Note::skipped(&text));
            Ok(Goal::blank_last(size))
        }
    }
}

pub(super) fn is_goal(value: &Value) -> bool {
    value.is_array() || value.as_str().and_then(described).is_some()
}

fn given(json: &Value) -> Option<&Value> {
    let other = || OTHER_KEYS.iter().find_map(|key| field(json, key).filter(|value| is_goal(value)));
    field(json, GOAL_KEY).filter(|goal| !goal.is_null()).or_else(other)
}

/// The goal that some JSON gives. `blank` is the number that its tiles have for the blank.
pub(super) fn read(json: &Value, size: Size, blank: u32) -> Result<Goal, SlideFault> {
    match given(json) {
        None => Ok(Goal::blank_last(size)),
        Some(Value::String(text)) => read_goal(text, size),
        Some(Value::Array(list)) => {
            let read_cell = |cell| number(cell).map(|tile| if tile == blank { 0 } else { tile });
            let numbers: Result<Vec<_>, _> = cells(list, size)?.into_iter().map(read_cell).collect();
            Goal::new(size, &numbers?)
        }
        Some(_) => Err(unknown_form().into()),
    }
}

/// The cells of a flat list, or of a list of rows.
fn cells(list: &[Value], size: Size) -> Result<Vec<&Value>, JsonFault> {
    if !list.iter().any(Value::is_array) {
        return Ok(list.iter().collect());
    }
    let mut cells = Vec::new();
    for (index, row) in list.iter().enumerate() {
        let Some(row) = row.as_array().filter(|row| row.len() == size.width()) else {
            let detail = format!("row {} is not a list of {} numbers", index + 1, size.width());
            return Err(JsonFault::bad_key(GOAL_KEY, JsonCause::GoalSize, detail));
        };
        cells.extend(row);
    }
    Ok(cells)
}

fn number(cell: &Value) -> Result<u32, JsonFault> {
    let number = match cell {
        Value::String(word) => tile(word.trim()),
        other => other.as_u64().and_then(|number| number.try_into().ok()),
    };
    let detail = || format!("{:.40} is not a tile", cell.to_string());
    number.ok_or_else(|| JsonFault::bad_key(GOAL_KEY, JsonCause::GoalTiles, detail()))
}

fn unknown_form() -> JsonFault {
    let names = NamedGoal::ALL.iter().map(NamedGoal::to_string).collect();
    let detail = format!("it must be a list of tiles, or {}", NamedGoal::choice_of(NamedGoal::ALL));
    JsonFault::bad_key(GOAL_KEY, JsonCause::GoalForm { names }, detail)
}
