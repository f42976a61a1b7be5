//! The answer for one puzzle, as JSON or for people.

use std::fmt::{self, Display};
use std::time::Duration;

use import::{ImportError, Imported};
use puzzles::search::{Outcome, Verdict};
use puzzles::{Move, Position};
use serde::Serialize;
use serde_json::Value;

use crate::advice;
use crate::language::Language;

#[derive(Clone, Copy, Default, Serialize)]
#[serde(rename_all = "snake_case")]
enum Status {
    Solved,
    Unsolvable,
    Limit,
    #[default]
    Invalid,
}

#[derive(Default, Serialize)]
pub(crate) struct Report {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Value>,
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    optimal: bool,
    lower_bound: usize,
    moves: Vec<Value>,
    states: u64,
    seconds: f64,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
    /// How many places of a picture were unclear.
    #[serde(skip)]
    doubts: usize,
    /// How to turn the tubes over.
    #[serde(skip)]
    flip: Option<String>,
    /// The moves in words.
    #[serde(skip)]
    steps: Vec<String>,
    /// In place of those, for a person.
    #[serde(skip)]
    pub drawing: String,
    #[serde(skip)]
    language: Language,
}

impl Report {
    pub(crate) fn new(
        start: &Position,
        imported: &Imported,
        outcome: &Outcome<Move>,
        took: Duration,
        language: Language,
    ) -> Self {
        let moves = outcome.solution().unwrap_or_default();
        let mut notes = advice::notes(imported, language);
        notes.extend(start.check_solvable().err().map(|cause| language.invalid(&cause.into())));
        if matches!(outcome.verdict, Verdict::Unsolvable) {
            notes.extend(advice::on_unsolvable(imported, language));
        }
        Self {
            id: None,
            status: match outcome.verdict {
                Verdict::Solved(_) => Status::Solved,
                Verdict::Unsolvable => Status::Unsolvable,
                Verdict::GaveUp => Status::Limit,
            },
            error: None,
            optimal: outcome.is_optimal(),
            lower_bound: outcome.lower_bound,
            moves: moves.iter().copied().map(Move::to_json).collect(),
            states: outcome.states,
            seconds: took.as_secs_f64(),
            notes,
            doubts: imported.doubtful.len(),
            flip: None,
            steps: start.moves_in_words(moves, imported.reading.draft.paints()),
            drawing: String::new(),
            language,
        }
    }

    /// If it was read, how it was read may be the cause.
    pub(crate) fn invalid(invalid: &ImportError, imported: Option<&Imported>, language: Language) -> Self {
        let notes = imported.map(|imported| advice::notes(imported, language)).unwrap_or_default();
        Self { error: Some(language.invalid(invalid)), notes, language, ..Self::default() }
    }

    pub(crate) fn with_flip(self, flip: Option<String>) -> Self {
        Self { flip, ..self }
    }

    pub(crate) fn with_id(self, id: Option<Value>) -> Self {
        Self { id, ..self }
    }

    pub(crate) fn with_drawing(self, drawing: String) -> Self {
        Self { drawing, steps: Vec::new(), ..self }
    }

    fn english_verdict(&self) -> String {
        let moves = counted(self.moves.len(), "move");
        let bound = self.lower_bound;
        match self.status {
            Status::Solved if self.optimal => format!("solved in {moves}, the shortest possible"),
            Status::Solved => format!("solved in {moves}; the shortest takes at least {bound}"),
            Status::Unsolvable => "unsolvable".to_owned(),
            Status::Limit => {
                format!("gave up at the search's limit; a solution takes at least {bound} moves")
            }
            Status::Invalid => format!("invalid: {}", self.error.as_deref().unwrap_or_default()),
        }
    }

    fn chinese_verdict(&self) -> String {
        let moves = self.moves.len();
        let bound = self.lower_bound;
        match self.status {
            Status::Solved if self.optimal => format!("{moves} 步解出，已是最短"),
            Status::Solved => format!("{moves} 步解出；最短解至少 {bound} 步"),
            Status::Unsolvable => "无解".to_owned(),
            Status::Limit => format!("搜索到了上限，已放弃；解法至少要 {bound} 步"),
            Status::Invalid => format!("题目有误：{}", self.error.as_deref().unwrap_or_default()),
        }
    }
}

impl Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.id {
            Some(Value::String(id)) => write!(out, "{id}: ")?,
            Some(id) => write!(out, "{id}: ")?,
            None => {}
        }
        if self.doubts > 0 {
            let places = counted(self.doubts, "place");
            let english = format!("unsure of {places} in the picture; if the reading is right, ");
            let chinese = format!("图片里有 {} 处不确定；如果识别无误，", self.doubts);
            out.write_str(&self.language.pick(english, chinese))?;
        }
        out.write_str(&self.language.pick(self.english_verdict(), self.chinese_verdict()))?;
        let label = self.language.pick("note: ", "注：");
        self.notes.iter().chain(&self.flip).try_for_each(|note| write!(out, "\n  {label}{note}"))?;
        self.steps.iter().try_for_each(|step| write!(out, "\n  {step}"))
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use import::{Note, Options, read};
    use puzzles::search::{Budget, Tables};

    use super::*;

    fn from_picture(text: &str, doubtful: &[(usize, usize)]) -> String {
        let mut imported = read(text.as_bytes(), Options::default()).unwrap();
        imported.reading.notes = vec![Note::FromPicture];
        imported.doubtful = doubtful.to_vec();
        let start = imported.reading.draft.position().unwrap();
        let outcome = start.solve(&Tables::default(), &Budget::untimed());
        Report::new(&start, &imported, &outcome, Duration::ZERO, Language::English).to_string()
    }

    #[test]
    fn an_answer_for_an_unclear_picture_begins_with_its_doubt() {
        assert!(from_picture("RB/BR/", &[]).starts_with("solved"));
        for (text, place) in [("RB/BR/", "tube 1, layer 2"), ("1 2/0 3", "row 1, column 2")] {
            let answer = from_picture(text, &[(0, 1)]);
            assert!(answer.starts_with("unsure of 1 place") && answer.contains(place), "{answer}");
        }
    }

    #[test]
    fn unsolvable_from_a_picture_says_what_to_check() {
        assert!(from_picture("2 2\nRB/BR", &[]).contains("check first that no spare tube was missed"));
        assert!(from_picture("2 1/3 0", &[]).contains("which goal"));
        assert!(!from_picture("RB/BR/", &[]).contains("check first"));
    }
}
