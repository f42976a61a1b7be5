//! Our own JSON, which is literal, and other people's, which is one more way to write a grid.

use serde::Deserialize;
use serde_json::Value;

use super::Note;
use super::grid::Grid;
use super::text::Page;
use crate::slide::{self, Size};
use crate::water::Finish;
use crate::{Draft, Invalid, WaterDraft};

const LISTS: [&str; 7] = ["tubes", "bottles", "vials", "flasks", "tiles", "board", "rows"];

pub(super) enum Found {
    Literal(Draft),
    Grid(Grid),
    Nothing,
}

#[derive(Deserialize)]
struct Literal {
    capacity: usize,
    tubes: Vec<Vec<Option<u32>>>,
    #[serde(default)]
    finish: Finish,
}

pub(super) fn read(page: &mut Page, notes: &mut Vec<Note>) -> Result<Found, Invalid> {
    let unreadable = |error: serde_json::Error| Invalid::Json { detail: error.to_string() };
    let Some(first) = page.lines.iter().take(3).position(|line| line.trim_start().starts_with(['{', '[']))
    else {
        return Ok(Found::Nothing);
    };
    let text = page.lines[first..].join("\n");
    let json: Value = match serde_json::from_str(&text) {
        Ok(json) => json,
        Err(error) if text.trim_start().starts_with('{') => return Err(unreadable(error)),
        Err(_) => return Ok(Found::Nothing),
    };
    let field = |name: &str| {
        json.as_object()?.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    };
    let list = LISTS.iter().find_map(|name| field(name)).unwrap_or(&json).as_array();
    let list = list.ok_or_else(|| Invalid::Json { detail: "it has no list of tubes or tiles".into() })?;
    if list.iter().any(Value::is_object) {
        return Err(Invalid::Json {
            detail: "it is a list of objects: give each puzzle a line of its own".into(),
        });
    }
    let is_nested = !list.is_empty() && list.iter().all(Value::is_array);
    if !is_nested && json.is_array() && first > 0 {
        // One tube in brackets, after others without.
        return Ok(Found::Nothing);
    }
    notes.extend(page.lines[..first].iter().map(|line| Note::skipped(line)));
    let has_names = list.iter().filter_map(Value::as_array).flatten().any(Value::is_string);
    if json.get("tubes").is_some() && json.get("capacity").is_some() && !has_names {
        let Literal { capacity, tubes, finish } = Literal::deserialize(&json).map_err(unreadable)?;
        return Ok(Found::Literal(Draft::Water(WaterDraft::numbered(capacity, &tubes, finish)?)));
    }
    if json.get("tiles").is_some() && json.get("width").is_some() && !list.iter().any(Value::is_array) {
        let slide::Setup { width, height, tiles } = slide::Setup::deserialize(&json).map_err(unreadable)?;
        return Ok(Found::Literal(Draft::Slide { size: Size::new(width, height)?, tiles }));
    }
    page.stated.capacity =
        field("capacity").and_then(Value::as_u64).map(|capacity| capacity as usize).or(page.stated.capacity);
    page.stated.loose |= field("finish").is_some_and(|finish| finish == "loose");
    let word = |value: &Value| match value {
        Value::Null => "?".to_owned(),
        Value::String(word) => word.trim().to_owned(),
        other => other.to_string(),
    };
    let row = |value: &Value| {
        value.as_array().map_or_else(|| vec![word(value)], |cells| cells.iter().map(word).collect())
    };
    Grid::from_rows(if list.iter().any(Value::is_array) {
        list.iter().map(row).collect()
    } else {
        vec![list.iter().map(word).collect()]
    })
    .map(Found::Grid)
}
