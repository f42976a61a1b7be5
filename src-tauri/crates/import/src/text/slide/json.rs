//! A board's JSON, and the keys that give its size and its goal.

use puzzles::json::{JsonCause, JsonFault, field};
use puzzles::slide::{GOAL_KEY, Setup, Size, SlideDraft};
use serde::Deserialize;
use serde_json::Value;

use super::goal;
use crate::ImportError;
use crate::text::json::lacks_rows;
use crate::text::keys::{self, Key};

const TILES: Key =
    ("tiles", |value| value.as_array().is_some_and(|tiles| tiles.iter().all(Value::is_number)));
const SHAPE: [Key; 3] =
    [("width", Value::is_number), ("height", Value::is_number), (GOAL_KEY, goal::is_goal)];
/// Under these, other people's JSON has both sides, in either order.
const SIZE_KEYS: [&str; 3] = ["size", "shape", "dimensions"];

/// Reads our own JSON, and refuses what would be that but for a slip in the key `tiles`.
pub(crate) fn read_own_json(json: &Value) -> Option<Result<SlideDraft, ImportError>> {
    json.get("width")?;
    if lacks_rows(json) {
        return keys::check(json, &[TILES]).err().map(Err);
    }
    let is_flat = !json.get("tiles")?.as_array()?.iter().any(Value::is_array);
    is_flat.then(|| {
        check_keys(json)?;
        let Setup { width, height, tiles } = Setup::deserialize(json).map_err(JsonFault::from)?;
        Ok(SlideDraft { tiles, goal: goal::read(json, Size::new(width, height)?, 0)? })
    })
}

pub(super) fn check_keys(json: &Value) -> Result<(), ImportError> {
    field(json, TILES.0).map_or(Ok(()), |_| keys::check(json, &[TILES]))?;
    keys::check(json, &SHAPE)
}

/// Refuses a board whose sides are not the two that someone else's JSON lists.
pub(super) fn check_sides(json: &Value, size: Size) -> Result<(), ImportError> {
    for key in SIZE_KEYS {
        let sides: Vec<_> = match field(json, key) {
            Some(Value::Array(list)) => list.iter().collect(),
            Some(Value::Object(object)) => object.values().collect(),
            _ => continue,
        };
        let found = [size.width(), size.height()];
        if let [first, second] = sides[..]
            && !(*first == found[0] && *second == found[1])
            && !(*first == found[1] && *second == found[0])
        {
            return Err(
                JsonFault::bad_key(key, JsonCause::Sides, "give the sides as `width` and `height`").into()
            );
        }
    }
    Ok(())
}
