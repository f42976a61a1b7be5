//! Words the library's notes and errors. In English they are its own messages, which programs match
//! on. In any other language they are the app's.

use import::{ImportError, Note};
use serde_json::{Value, json};

use crate::kinds;
use crate::language::Language;

pub(crate) fn note(note: &Note, language: Language) -> String {
    translated("notes", json!(note), language).unwrap_or_else(|| note.to_string())
}

pub(crate) fn problem(error: &ImportError, language: Language) -> String {
    let report = json!(error);
    let Some(mut words) = translated("problems", report.clone(), language) else { return error.to_string() };
    if let Some(cause) = report["cause"]["type"].as_str() {
        let cause = language.say(&format!("causes.{cause}"), report["cause"].clone());
        words = language.say("join.sentences", json!({"first": words, "second": cause}));
    }
    // The app has a button for each of these.
    for goal in report["reachable"].as_array().into_iter().flatten() {
        words = language.say("tubetile.canReach", json!({"problem": words, "goal": goal}));
    }
    words
}

/// The report's `code` is the key, and its fields fill the placeholders.
fn translated(group: &str, mut report: Value, language: Language) -> Option<String> {
    if language.is_english() {
        return None;
    }
    let path = [Some(group), report["code"].as_str(), report["what"].as_str()];
    let key = path.into_iter().flatten().collect::<Vec<_>>().join(".");
    kinds::choose_form(&mut report);
    language.translate(&key, &report)
}
