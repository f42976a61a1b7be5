//! What is known about the positions of the game on the board, and what to find out next.

use std::collections::HashMap;
use std::time::Duration;

use puzzles::search::{Budget, Outcome, Verdict};
use puzzles::slide::Tables;
use puzzles::slide::rows::{self, Stage};
use puzzles::{Move, Position, Puzzle};

use crate::game::Game;

const REMEMBERED_POSITIONS: usize = 20_000;
const LONG_THOUGHT: Duration = Duration::from_millis(1000);
const SHORT_THOUGHT: Duration = Duration::from_millis(300);
const SHORTEST_THOUGHT: Duration = Duration::from_millis(15);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wish {
    Hint,
    Teach,
    Solve,
    Rewind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    /// The finding after `next` always has fewer moves left, so following them can't circle.
    Way {
        next: Move,
        left: u32,
        proven: bool,
    },
    Lost,
    GaveUp,
}

/// A search to run off the main thread.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    revision: u64,
    position: Position,
    teach: bool,
    pub allowance: Duration,
}

pub struct Answer {
    revision: u64,
    position: Position,
    found: Found,
}

enum Found {
    Search(Outcome<Move>),
    Lesson(Vec<Stage>),
}

impl Question {
    pub fn answer(self, tables: &Tables, budget: &Budget) -> Answer {
        let stages = self.position.slide().filter(|_| self.teach).and_then(rows::stages);
        let found = stages.map_or_else(|| Found::Search(self.position.solve(tables, budget)), Found::Lesson);
        Answer { revision: self.revision, position: self.position, found }
    }
}

#[derive(Default)]
pub(crate) struct Coach {
    findings: HashMap<Position, Finding>,
    /// For each position of the row-by-row solution: the tile to move and the tiles to bring home.
    lesson: HashMap<Position, (u8, Vec<u8>)>,
    wish: Option<Wish>,
    /// How often the player has moved on while the wish was waiting.
    interruptions: u32,
}

impl Coach {
    pub(crate) fn wish(&self) -> Option<Wish> {
        self.wish
    }

    pub(crate) fn set_wish(&mut self, wish: Option<Wish>) {
        (self.wish, self.interruptions) = (wish, 0);
        if wish.is_some() {
            // Asking again is asking for another try.
            self.findings.retain(|_, finding| *finding != Finding::GaveUp);
        }
    }

    pub(crate) fn finding(&self, position: &Position) -> Option<Finding> {
        self.findings.get(position).copied()
    }

    pub(crate) fn lesson(&self, position: &Position) -> Option<&(u8, Vec<u8>)> {
        self.lesson.get(position)
    }

    /// Whether the wish still needs a search of this position.
    pub(crate) fn is_waiting(&self, position: &Position) -> bool {
        match self.wish {
            None => false,
            Some(Wish::Rewind) => true,
            Some(Wish::Teach) if self.finding(position) != Some(Finding::Lost) => {
                self.lesson(position).is_none()
            }
            Some(_) => self.finding(position).is_none(),
        }
    }

    /// Call on leaving a position. A hint that was shown is spent, and one still awaited is kept.
    /// Solve and a lesson go on until they are stopped.
    pub(crate) fn leave(&mut self, position: &Position) {
        if self.is_waiting(position) && self.wish != Some(Wish::Rewind) {
            self.interruptions += 1;
        } else if !matches!(self.wish, Some(Wish::Solve | Wish::Teach)) {
            self.set_wish(None);
        }
    }

    /// With nothing to play, Solve can only say so, as a hint does.
    pub(crate) fn drop_empty_solution(&mut self, position: &Position) {
        let hopeless = matches!(self.finding(position), Some(Finding::Lost | Finding::GaveUp));
        if hopeless && self.wish == Some(Wish::Solve) {
            self.wish = Some(Wish::Hint);
        }
    }

    /// How many undos lead to the last position not known to be lost. At most, to the line's start.
    pub(crate) fn steps_back(&self, game: &Game) -> usize {
        let earlier = game.line()[1..].iter().rev();
        earlier
            .take_while(|step| matches!(self.finding(&step.position), Some(Finding::Lost | Finding::GaveUp)))
            .count()
    }

    /// `watching` asks about the position on the board even without a wish.
    pub(crate) fn question(&self, game: &Game, watching: bool, revision: u64) -> Option<Question> {
        let mut position = game.position();
        let open = if self.wish == Some(Wish::Rewind) {
            position = &game.line().iter().nth_back(self.steps_back(game))?.position;
            self.finding(position).is_none()
        } else {
            self.is_waiting(position) || (watching && self.finding(position).is_none())
        };
        (open && !game.is_won()).then(|| {
            let thought = if position.water().is_some() || self.wish == Some(Wish::Solve) {
                LONG_THOUGHT
            } else {
                SHORT_THOUGHT
            };
            // Thinking less each time gets an answer in between the moves of a fast player.
            let allowance = (thought / 4u32.saturating_pow(self.interruptions)).max(SHORTEST_THOUGHT);
            Question {
                revision,
                position: position.clone(),
                teach: self.wish == Some(Wish::Teach) && self.is_waiting(position),
                allowance,
            }
        })
    }

    /// Returns false for an answer to an earlier revision, which is dropped.
    pub(crate) fn learn(&mut self, answer: Answer, revision: u64) -> bool {
        if answer.revision != revision {
            return false;
        }
        if self.findings.len() > REMEMBERED_POSITIONS && self.wish != Some(Wish::Rewind) {
            self.findings.clear();
        }
        match answer.found {
            Found::Lesson(stages) => self.learn_lesson(answer.position, &stages),
            Found::Search(outcome) => match &outcome.verdict {
                Verdict::Solved(moves) => self.learn_way(answer.position, moves, outcome.is_optimal()),
                Verdict::Unsolvable => drop(self.findings.insert(answer.position, Finding::Lost)),
                Verdict::GaveUp => drop(self.findings.insert(answer.position, Finding::GaveUp)),
            },
        }
        true
    }

    pub(crate) fn learn_way(&mut self, mut position: Position, moves: &[Move], proven: bool) {
        let advance = |&next: &Move| {
            let before = position.clone();
            position.play(next);
            (before, next)
        };
        let steps: Vec<_> = moves.iter().map(advance).collect();
        let mut left = 0;
        for (position, next) in steps.into_iter().rev() {
            left += 1;
            match self.finding(&position) {
                Some(Finding::Way { left: known, proven: sure, .. }) if sure || known < left => left = known,
                _ => drop(self.findings.insert(position, Finding::Way { next, left, proven })),
            }
        }
    }

    fn learn_lesson(&mut self, mut position: Position, stages: &[Stage]) {
        self.lesson.clear();
        for stage in stages {
            for &tile in &stage.moves {
                // Where a position comes twice, the later advice wins, which skips the loop.
                self.lesson.insert(position.clone(), (tile, stage.tiles.clone()));
                position.play(Move::Tile(tile));
            }
        }
    }
}
