//! A board as text for people, and as `tubetile`'s JSON.

use serde_json::{Value, json};

use super::SlideDraft;
use super::setup::SlideJson;

impl SlideDraft {
    pub(crate) fn text(&self) -> String {
        let board = rows(&self.tiles, self.size().width());
        let goal = match (self.goal.to_json(), self.goal.name()) {
            (None, _) => return board,
            (_, Some(name)) => name.to_string().replace('_', " "),
            (Some(tiles), None) => rows(&tiles, self.size().width()),
        };
        format!("{board}\ngoal: {goal}")
    }

    pub(crate) fn to_json(&self) -> Value {
        json!(SlideJson::new(self.tiles.clone(), &self.goal))
    }
}

/// As in `1 2/0 3`.
fn rows(tiles: &[u32], width: usize) -> String {
    let row = |row: &[u32]| row.iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
    tiles.chunks(width).map(row).collect::<Vec<_>>().join("/")
}
