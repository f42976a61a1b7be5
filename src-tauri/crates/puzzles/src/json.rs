//! The keys of a puzzle's JSON. A key is found whatever its case, and whatever joins its words.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use thiserror::Error;
use ts_rs::TS;

/// Why some JSON is not a puzzle's. The details are in English.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum JsonFault {
    #[error("not a puzzle in JSON: {detail}")]
    Json { detail: String },
    /// A key that changes the rules.
    #[error("the key \"{key}\" is malformed: {detail}")]
    BadKey { key: String, detail: String },
}

impl JsonFault {
    pub fn malformed(detail: impl ToString) -> Self {
        Self::Json { detail: detail.to_string() }
    }

    pub fn bad_key(key: &str, detail: impl ToString) -> Self {
        Self::BadKey { key: key.to_owned(), detail: detail.to_string() }
    }
}

/// `name` is in lower case, with nothing between its words.
pub fn is_named(key: &str, name: &str) -> bool {
    key.bytes().filter(|byte| !b"_- ".contains(byte)).map(|byte| byte.to_ascii_lowercase()).eq(name.bytes())
}

pub fn field<'a>(json: &'a Value, name: &str) -> Option<&'a Value> {
    let (_, value) = json.as_object()?.iter().find(|(key, _)| is_named(key, name))?;
    Some(value)
}

/// Reads a key that may be missing or `null`, and names it if it is malformed.
pub(crate) fn optional<T: DeserializeOwned>(json: &Value, key: &str) -> Result<Option<T>, JsonFault> {
    let read = |value| Option::deserialize(value).map_err(|error| JsonFault::bad_key(key, error));
    field(json, key).map_or(Ok(None), read)
}
