use std::io::Write;

use import::{ImportError, Reading};
use serde_json::{Value, json};

use crate::input::Source;
use crate::kinds;
use crate::output::{Failure, language, write_puzzle};

pub(crate) fn run(source: &Source, out: &mut dyn Write) -> Result<(), Failure> {
    let mut result = Ok(());
    for entry in source.entries()? {
        let reading = entry.reading.as_ref().map_err(ImportError::clone);
        let mut line = reading.and_then(describe).unwrap_or_else(|invalid| {
            result = Err(Failure::Reported);
            json!({"status": "invalid", "error": invalid.to_string()})
        });
        if let Some(id) = entry.id {
            line["id"] = id;
        }
        let draw = |reading: Reading| kinds::draw(&reading.draft, None, language());
        write_puzzle(out, &line, || entry.reading.map(draw).unwrap_or_default())?;
    }
    result
}

fn describe(reading: &Reading) -> Result<Value, ImportError> {
    let mut notes: Vec<_> = reading.notes.iter().map(ToString::to_string).collect();
    match reading.draft.check() {
        // A picture's best guess is worth having, so long as it is marked as doubtful.
        Err(invalid) if !reading.doubtful.is_empty() => notes.push(invalid.to_string()),
        Err(invalid) => return Err(invalid.into()),
        Ok(()) => {}
    }
    if let Ok(Err(unsolvable)) = reading.draft.position().map(|position| position.check_solvable()) {
        notes.push(unsolvable.to_string());
    }
    let mut line = reading.draft.to_json();
    line["notes"] = json!(notes);
    line["doubtful"] = reading.doubtful.iter().map(|(outer, inner)| json!([outer + 1, inner + 1])).collect();
    Ok(line)
}
