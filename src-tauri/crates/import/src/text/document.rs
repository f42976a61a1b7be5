use serde_json::Value;

use super::facts::Facts;
use super::word_grid::WordGrid;

/// A text as rows of words, with what it says about itself.
pub(crate) struct Document {
    pub grid: WordGrid,
    pub facts: Facts,
    /// Someone else's JSON may have our keys for the rules too.
    pub json: Option<Value>,
    /// The lines that the grid came from, with their labels and titles.
    pub lines: Vec<String>,
}
