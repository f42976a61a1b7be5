use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::kinds::Habit;

/// How well a game was played, up to any help. It is kept with the result.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appraisal {
    /// The moves whose cost is proven. None counts in a position that was lost already.
    pub(crate) judged: u32,
    /// Those that cost nothing.
    pub(crate) best: u32,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) habits: BTreeMap<Habit, u32>,
}
