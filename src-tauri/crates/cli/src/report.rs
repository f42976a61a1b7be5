//! The answer for one puzzle, as JSON or for people.

use std::fmt::{self, Display};
use std::time::Duration;

use host::import::Imported;
use puzzles::search::{Outcome, Verdict};
use puzzles::{Invalid, Move, Paint, Position, Puzzle, notation};
use serde::Serialize;
use serde_json::{Value, json};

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
    /// The moves in words.
    #[serde(skip)]
    steps: Vec<String>,
}

impl Report {
    pub(crate) fn new(
        start: &Position,
        imported: &Imported,
        outcome: &Outcome<Move>,
        took: Duration,
    ) -> Self {
        let moves = outcome.solution().unwrap_or_default();
        let to_json = |action: &Move| match action {
            Move::Pour(pour) => json!([pour.from + 1, pour.to + 1]),
            Move::Tile(tile) => json!(tile),
        };
        let assumed = imported.reading.notes.iter().map(ToString::to_string);
        let doubts = imported
            .doubtful
            .iter()
            .map(|(tube, layer)| format!("the picture is unclear at tube {}, layer {}", tube + 1, layer + 1));
        let parity =
            start.slide().and_then(|slide| slide.check_parity().err()).map(|parity| parity.to_string());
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
            moves: moves.iter().map(to_json).collect(),
            states: outcome.states,
            seconds: took.as_secs_f64(),
            notes: assumed.chain(doubts).chain(parity).collect(),
            steps: in_words(start, imported.reading.draft.paints(), moves),
        }
    }

    pub(crate) fn invalid(invalid: &Invalid) -> Self {
        Self { error: Some(invalid.to_string()), ..Self::default() }
    }

    pub(crate) fn with_id(self, id: Option<Value>) -> Self {
        Self { id, ..self }
    }
}

fn in_words(start: &Position, paints: &[Paint], moves: &[Move]) -> Vec<String> {
    let (mut position, mut steps, mut tiles) = (start.clone(), Vec::new(), Vec::new());
    for &action in moves {
        match (action, position.water()) {
            (Move::Pour(pour), Some(water)) => {
                let name = water.tube(pour.from).last().and_then(|&colour| {
                    let paint = paints.get(usize::from(colour))?;
                    paint.name.as_deref().or(paint.rgb.and(notation::english_name(colour)))
                });
                let liquid = counted(water.amount(pour), "layer")
                    + &name.map_or_else(String::new, |name| format!(" of {name}"));
                steps.push(format!(
                    "{:>3}. tube {} -> {} ({liquid})",
                    steps.len() + 1,
                    pour.from + 1,
                    pour.to + 1
                ));
            }
            (Move::Tile(tile), _) => tiles.push(tile),
            _ => {}
        }
        position.play(action);
    }
    if let Some(slide) = start.slide().filter(|_| !tiles.is_empty()) {
        let numbers: Vec<_> = tiles.iter().map(u8::to_string).collect();
        steps = vec![format!("tiles: {}", numbers.join(" ")), format!("moves: {}", slide.spell(&tiles))];
    }
    steps
}

impl Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.id {
            Some(Value::String(id)) => write!(out, "{id}: ")?,
            Some(id) => write!(out, "{id}: ")?,
            None => {}
        }
        let (moves, bound) = (counted(self.moves.len(), "move"), self.lower_bound);
        match self.status {
            Status::Solved if self.optimal => write!(out, "solved in {moves}, the shortest possible"),
            Status::Solved => write!(out, "solved in {moves}; the shortest takes at least {bound}"),
            Status::Unsolvable => write!(out, "unsolvable"),
            Status::Limit => {
                write!(out, "gave up at the search's limit; a solution takes at least {bound} moves")
            }
            Status::Invalid => write!(out, "invalid: {}", self.error.as_deref().unwrap_or_default()),
        }?;
        self.notes.iter().try_for_each(|note| write!(out, "\n  note: {note}"))?;
        self.steps.iter().try_for_each(|step| write!(out, "\n  {step}"))
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
