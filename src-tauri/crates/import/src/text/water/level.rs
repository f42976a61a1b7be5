//! A level with its rules, whether JSON's keys or the text's words give them.

use puzzles::json::{JsonCause, JsonFault, field};
use puzzles::water::palette::key;
use puzzles::water::{Finish, PourRule, RuleKeys, WaterDraft};
use serde::Deserialize;
use serde_json::Value;

use super::grid;
use crate::text::colours;
use crate::text::json::lacks_rows;
use crate::text::keys::{self, Key};
use crate::text::section::Document;
use crate::{ImportError, Note};

const TUBES: Key = ("tubes", |value| value.as_array().is_some_and(|tubes| tubes.iter().all(Value::is_array)));
const RULES: [Key; 5] = [
    ("capacity", Value::is_number),
    ("capacities", Value::is_array),
    ("finish", |value| Finish::deserialize(value).is_ok()),
    ("pour", |value| PourRule::deserialize(value).is_ok()),
    ("special", |value| value.is_array() || value.is_object()),
];

/// Reads our own JSON, and refuses what would be that but for a slip in the key `tubes`.
pub(crate) fn read_own_json(json: &Value) -> Option<Result<WaterDraft, ImportError>> {
    let has_sizes = field(json, "capacity").or(field(json, "capacities")).is_some();
    if has_sizes && lacks_rows(json) {
        return keys::check(json, &[TUBES]).err().map(Err);
    }
    is_literal(json).then(|| check_keys(json).and_then(|()| Ok(WaterDraft::from_json(json)?)))
}

fn check_keys(json: &Value) -> Result<(), ImportError> {
    field(json, TUBES.0).map_or(Ok(()), |_| keys::check(json, &[TUBES]))?;
    keys::check(json, &RULES)
}

/// Whether it is our own JSON, in which nothing is assumed.
fn is_literal(json: &Value) -> bool {
    let Some(tubes) = json.get("tubes").and_then(Value::as_array) else { return false };
    let has_names = tubes.iter().filter_map(Value::as_array).flatten().any(Value::is_string);
    let has_objects = tubes.iter().any(|tube| tube.is_object() || tube.is_string());
    !has_names && !has_objects && (json.get("capacity").is_some() || json.get("capacities").is_some())
}

/// Reads tubes from a looser form, under any of our keys that come with them.
pub(crate) fn read(document: &Document, notes: &mut Vec<Note>) -> Result<WaterDraft, ImportError> {
    let json = document.json.as_ref().unwrap_or(&Value::Null);
    check_keys(json)?;
    let mut keys = RuleKeys::read(json)?;
    let mut facts = document.facts.clone();
    keys.capacities = keys.capacities.or(facts.capacities);
    keys.special.append(&mut facts.special);
    facts.capacity = keys.capacity(json)?.or(facts.capacity);
    facts.capacities = keys.capacities.clone();
    facts.loose |= keys.finish == Some(Finish::Loose);
    let mut draft = grid::read(document, &facts, notes)?;
    if keys.capacities.is_none() && !facts.tube_sizes.is_empty() {
        let mut sizes = vec![draft.capacity; draft.tubes.len()];
        for &(tube, size) in &facts.tube_sizes {
            let cause = JsonCause::NoSuchTube { tube };
            let missing = || JsonFault::bad_key("capacities", cause, format!("tube {tube} does not exist"));
            *sizes.get_mut(tube.wrapping_sub(1)).ok_or_else(missing)? = size;
        }
        keys.capacities = Some(sizes);
    }
    for colour in keys.special.iter().filter_map(|special| special.colour()?.as_str()) {
        add_if_unseen(&mut draft, colour);
    }
    keys.apply(&mut draft)?;
    Ok(draft)
}

/// A special tube may name a colour of the palette that lies wholly in the unknown layers.
fn add_if_unseen(draft: &mut WaterDraft, name: &str) {
    let is_seen = draft.paints.iter().any(|paint| paint.name.as_deref().map(key) == Some(key(name)));
    let place = colours::own_place(name).filter(|_| !is_seen && draft.unknowns() > 0);
    if let Some(paint) = place.and_then(|place| draft.paints.get_mut(place)) {
        paint.name.get_or_insert_with(|| name.to_owned());
    }
}
