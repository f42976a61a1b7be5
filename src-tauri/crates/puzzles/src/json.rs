//! The keys of a puzzle's JSON. A key is found whatever its case, and whatever joins its words.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::Invalid;

/// `name` is in lower case, with nothing between its words.
pub fn is_named(key: &str, name: &str) -> bool {
    key.bytes().filter(|byte| !b"_- ".contains(byte)).map(|byte| byte.to_ascii_lowercase()).eq(name.bytes())
}

pub fn field<'a>(json: &'a Value, name: &str) -> Option<&'a Value> {
    let (_, value) = json.as_object()?.iter().find(|(key, _)| is_named(key, name))?;
    Some(value)
}

/// Reads a key that may be missing or `null`, and names it if it is malformed.
pub(crate) fn optional<T: DeserializeOwned>(json: &Value, key: &str) -> Result<Option<T>, Invalid> {
    let read = |value| Option::deserialize(value).map_err(|error| Invalid::bad_key(key, error));
    field(json, key).map_or(Ok(None), read)
}
