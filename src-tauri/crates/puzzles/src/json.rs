//! The keys of a puzzle's JSON. A key is found whatever its case, and whatever joins its words.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::error::Category;
use thiserror::Error;
use ts_rs::TS;

/// Why some JSON is not a puzzle's.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum JsonFault {
    #[error("not a puzzle in JSON: {detail}")]
    Json {
        cause: JsonCause,
        #[serde(skip)]
        detail: String,
    },
    /// A key that changes the rules.
    #[error("the key \"{key}\" is malformed: {detail}")]
    BadKey {
        key: String,
        cause: JsonCause,
        #[serde(skip)]
        detail: String,
    },
}

/// What a fault's `detail` says in English, in a form that any language can word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum JsonCause {
    Syntax { line: usize, column: usize },
    CutShort,
    NoBrace,
    WrongValue,
    TwoPuzzles,
    NoList,
    StrangeObjects,
    Absent,
    GivenTwice,
    Disagrees { said: usize, found: usize },
    NoSuchTube { tube: usize },
    TubeTwice { tube: usize },
    BadRule { tube: usize },
    SizeCount,
    BadSize { found: usize, max: usize },
    Sides,
    GoalSize,
    GoalTiles,
    GoalForm { names: Vec<String> },
}

impl JsonFault {
    pub fn malformed(cause: JsonCause, detail: impl ToString) -> Self {
        Self::Json { cause, detail: detail.to_string() }
    }

    pub fn bad_key(key: &str, cause: JsonCause, detail: impl ToString) -> Self {
        Self::BadKey { key: key.to_owned(), cause, detail: detail.to_string() }
    }
}

impl From<serde_json::Error> for JsonFault {
    fn from(error: serde_json::Error) -> Self {
        let cause = match error.classify() {
            Category::Syntax | Category::Io => {
                JsonCause::Syntax { line: error.line(), column: error.column() }
            }
            Category::Eof => JsonCause::CutShort,
            Category::Data => JsonCause::WrongValue,
        };
        Self::malformed(cause, error)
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
    let read = |value| {
        Option::deserialize(value).map_err(|error| JsonFault::bad_key(key, JsonCause::WrongValue, error))
    };
    field(json, key).map_or(Ok(None), read)
}
