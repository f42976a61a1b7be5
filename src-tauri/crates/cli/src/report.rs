//! The answer for one puzzle, as JSON or for people.

use std::fmt::{self, Display};
use std::time::Duration;

use puzzles::search::{Outcome, Verdict};
use puzzles::slide::Slide;
use puzzles::water::{Pour, Water};
use puzzles::{Invalid, Puzzle};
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
    /// The moves in words.
    #[serde(skip)]
    steps: Vec<String>,
}

impl Report {
    pub(crate) fn water(start: &Water, outcome: Outcome<Pour>, took: Duration) -> Self {
        let mut water = start.clone();
        let describe = |(&pour, number): (&Pour, usize)| {
            let layers = counted(water.amount(pour), "layer");
            water.play(pour);
            format!("{number:>3}. tube {} -> {} ({layers})", pour.from + 1, pour.to + 1)
        };
        let steps = outcome.solution().unwrap_or_default().iter().zip(1..).map(describe).collect();
        Self { steps, ..Self::new(&outcome, took, |pour| json!([pour.from + 1, pour.to + 1])) }
    }

    pub(crate) fn slide(start: &Slide, outcome: Outcome<u8>, took: Duration) -> Self {
        let moves = outcome.solution().unwrap_or_default();
        let tiles: Vec<_> = moves.iter().map(u8::to_string).collect();
        let steps = match moves {
            [] => Vec::new(),
            _ => vec![format!("tiles: {}", tiles.join(" ")), format!("moves: {}", start.spell(moves))],
        };
        Self { steps, ..Self::new(&outcome, took, |tile| json!(tile)) }
    }

    pub(crate) fn invalid(invalid: &Invalid) -> Self {
        Self { error: Some(invalid.to_string()), ..Self::default() }
    }

    pub(crate) fn with_id(self, id: Option<Value>) -> Self {
        Self { id, ..self }
    }

    fn new<M>(outcome: &Outcome<M>, took: Duration, to_json: impl Fn(&M) -> Value) -> Self {
        Self {
            status: match outcome.verdict {
                Verdict::Solved(_) => Status::Solved,
                Verdict::Unsolvable => Status::Unsolvable,
                Verdict::GaveUp => Status::Limit,
            },
            optimal: outcome.is_optimal(),
            lower_bound: outcome.lower_bound,
            moves: outcome.solution().unwrap_or_default().iter().map(to_json).collect(),
            states: outcome.states,
            seconds: took.as_secs_f64(),
            ..Self::default()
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
        self.steps.iter().try_for_each(|step| write!(out, "\n  {step}"))
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
