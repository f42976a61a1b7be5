use std::io::Read;
use std::path::Path;

use puzzles::{Invalid, Position};
use serde_json::Value;

use crate::Failure;

pub(crate) struct Entry {
    pub id: Option<Value>,
    pub position: Result<Position, Invalid>,
}

/// The puzzles in a file, or on standard input for `-`.
pub(crate) fn read(path: &Path) -> Result<Vec<Entry>, Failure> {
    let mut bytes = Vec::new();
    let result = if path == Path::new("-") {
        std::io::stdin().read_to_end(&mut bytes)
    } else {
        std::fs::File::open(path).and_then(|mut file| file.read_to_end(&mut bytes))
    };
    result.map_err(|error| Failure::Refused(format!("can't read {}: {error}", path.display())))?;
    let text = String::from_utf8_lossy(&bytes);
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Err(Failure::Refused("the input is empty: there is no puzzle in it".into()));
    }
    // One puzzle may be spread over several lines.
    if let Ok(json) = serde_json::from_str(text) {
        return Ok(vec![entry(Ok(json))]);
    }
    Ok(text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .map(|line| entry(serde_json::from_str(line)))
        .collect())
}

fn entry(json: serde_json::Result<Value>) -> Entry {
    match json {
        Ok(json) => Entry { id: json.get("id").cloned(), position: Position::from_json(&json) },
        Err(error) => Entry { id: None, position: Err(Invalid::Json { detail: error.to_string() }) },
    }
}
