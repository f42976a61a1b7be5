//! The player's own puzzles: into the editor, from there onto the board, and out again as text.

use puzzles::search::Outcome;
use puzzles::slide::Tables;
use puzzles::water::{self, Difficulty, Par, Pour};
use puzzles::{Draft, Move, Position, Puzzle, notation};
use serde::Serialize;
use ts_rs::TS;

use super::Session;
use crate::coach::{Finding, Wish};
use crate::editor::Entry;
use crate::event::Event;
use crate::table::{About, Table};
use crate::{Context, Kind, Mode, Refusal};

/// The game on the board, as text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Shared {
    pub puzzle: String,
    /// The player's own after a win, or the one that Solve is playing.
    pub solution: Option<String>,
    pub steps: Vec<Instruction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Instruction {
    pub action: Move,
    /// A pour's colour, and how many layers move.
    pub liquid: Option<(u8, usize)>,
}

impl Instruction {
    pub(crate) fn new(position: &Position, action: Move) -> Self {
        let liquid = match (position, action) {
            (Position::Water(water), Move::Pour(pour)) => {
                water.tube(pour.from).last().map(|&colour| (colour, water.amount(pour)))
            }
            _ => None,
        };
        Self { action, liquid }
    }
}

impl Session {
    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    pub(super) fn edit(&mut self, entry: Option<Entry>, now: u64) -> Result<(), Refusal> {
        if let Some(entry) = entry {
            self.entry = entry.checked()?;
        }
        self.leave_seat(now);
        self.editing = true;
        Ok(())
    }

    /// The position on the board, for the editor or the lab. Either shows the way, so it is help.
    pub fn take_position(&mut self, now: u64) -> Option<Draft> {
        let table = &mut self.seat.as_mut()?.table;
        let game = &table.game;
        let draft = Draft::of(if game.is_won() { game.start() } else { game.position() }, &table.paints);
        if table.hides_layers() {
            return None;
        }
        self.unsaved |= table.apply(Event::Help, now);
        Some(draft)
    }

    /// Plays the entry, with the pours that were made to uncover it.
    pub(super) fn begin_own(&mut self, made: &[Pour], solve: bool, context: &Context) -> Result<(), Refusal> {
        let start = self.entry.playable()?;
        let outcome = start.water().map(|_| start.solve(&Tables::default(), &context.budget.part(0.7)));
        let found = outcome.as_ref().and_then(Outcome::solution).unwrap_or_default();
        let is_proven = outcome.as_ref().is_some_and(Outcome::is_optimal);
        let par = (!found.is_empty()).then_some(Par { moves: found.len(), proven: is_proven });
        let difficulty = start.water().zip(par).map(|(water, par)| Difficulty::measure(water, par.moves));
        let about = About {
            id: context.seed,
            opened: 0,
            mode: Mode::Own { game: Kind::of(&start) },
            par,
            difficulty,
            seen: true,
            columns: self.entry.draft.columns(),
        };
        let mut table = Table::new(about, start.clone());
        table.paints = self.entry.draft.paints().to_vec();
        for &pour in made {
            table.apply(Event::Move(Move::Pour(pour)), context.now);
        }
        self.leave_seat(context.now);
        self.take_seat(table, context);
        let way = if self.entry.solution.is_empty() { found } else { &self.entry.solution };
        if let Some(seat) = &mut self.seat {
            // The coach thinks more briefly, and might not find it again.
            seat.coach.learn_way(start, way, is_proven && way.len() == found.len());
            if solve {
                seat.ask(Wish::Solve, context.now);
            }
        }
        Ok(())
    }

    /// `None` with no game on the board, or one that still hides layers.
    pub fn share(&self) -> Option<Shared> {
        let seat = self.seat.as_ref().filter(|seat| !seat.table.hides_layers())?;
        let (game, line) = (&seat.table.game, seat.table.game.line());
        let played = line
            .iter()
            .filter_map(|step| if let Event::Move(action) = step.event { Some(action) } else { None });
        let mut moves: Vec<_> = played.collect();
        // With an extra tube, the line is a solution of the start with that tube.
        let widened = game
            .start()
            .water()
            .filter(|_| line.iter().any(|step| step.event == Event::ExtraTube))
            .and_then(water::Water::with_extra_tube);
        let start = widened.map_or_else(|| game.start().clone(), Position::Water);
        let mut position = game.position().clone();
        while let Some(Finding::Way { next, .. }) =
            seat.coach.finding(&position).filter(|_| seat.coach.wish() == Some(Wish::Solve))
        {
            moves.push(next);
            position.play(next);
        }
        moves.truncate(if position.is_solved() { moves.len() } else { 0 });
        let instruct = |position: &mut Position, &action: &Move| {
            let instruction = Instruction::new(position, action);
            position.play(action).map(|_| instruction)
        };
        Some(Shared {
            puzzle: notation::write(&Draft::of(game.start(), &[]), &[]),
            solution: (!moves.is_empty()).then(|| notation::write(&Draft::of(&start, &[]), &moves)),
            steps: moves.iter().scan(start, instruct).collect(),
        })
    }
}
