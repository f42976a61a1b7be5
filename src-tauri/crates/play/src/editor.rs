//! A puzzle that the player is entering.

use puzzles::notation::{self, Note, Reading};
use puzzles::search::Budget;
use puzzles::water::uncover::{self, Next};
use puzzles::water::{Finish, MAX_COLOURS, Pour};
use puzzles::{Draft, Invalid, Move, Position, Puzzle, WaterDraft};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::view::{Board, Tube};

/// What is in the editor. It is saved, so that a half-entered puzzle is not lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Entry {
    pub draft: Draft,
    pub notes: Vec<Note>,
    /// The tubes and layers, counted from 0, that a picture left unclear.
    pub doubtful: Vec<(usize, usize)>,
    /// A solution that came with the puzzle.
    pub solution: Vec<Move>,
    /// The pours made so far in the other game, to uncover unknown layers.
    #[serde(default)]
    pub made: Vec<Pour>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct EditorView {
    pub entry: Entry,
    /// Each colour in use, with its layers and the layers that it needs.
    pub counts: Vec<(u8, usize, usize)>,
    /// The unknown layers that the counts don't decide.
    pub unknowns: usize,
    /// Why it can't be played.
    pub problem: Option<Invalid>,
    pub text: String,
}

/// The next stretch of uncovering a level. See `puzzles::water::uncover`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Guide {
    pub restart: bool,
    /// Before the first of `pours`, then after each.
    pub boards: Vec<Board>,
    pub pours: Vec<Pour>,
    /// The colour and the layers of each.
    pub liquids: Vec<Option<(u8, usize)>>,
    /// The tube and layer to name after them.
    pub ask: Option<(usize, usize)>,
    /// The colours that the counts allow there.
    pub choices: Vec<u8>,
    pub all_known: bool,
}

impl Default for Entry {
    fn default() -> Self {
        Draft::Water(WaterDraft {
            capacity: 4,
            tubes: vec![Vec::new(); 7],
            finish: Finish::Strict,
            paints: Vec::new(),
            columns: None,
        })
        .into()
    }
}

impl From<Draft> for Entry {
    fn from(draft: Draft) -> Self {
        Self { draft, notes: Vec::new(), doubtful: Vec::new(), solution: Vec::new(), made: Vec::new() }
    }
}

impl From<Reading> for Entry {
    fn from(Reading { draft, notes, solution }: Reading) -> Self {
        Self { notes, solution, ..draft.into() }
    }
}

impl Entry {
    /// Refuses what is past the limits, and drops what no longer belongs to the puzzle.
    pub(crate) fn checked(mut self) -> Result<Self, Invalid> {
        const MOST_MARKS: usize = 512;
        self.draft.check_limits()?;
        self.notes.truncate(MOST_MARKS);
        self.doubtful.truncate(MOST_MARKS);
        self.made.truncate(MOST_MARKS);
        let won_after = self.draft.position().ok().and_then(|mut position| {
            let mut wins =
                self.solution.iter().map_while(|&action| position.play(action).map(|_| position.is_solved()));
            wins.position(|won| won)
        });
        self.solution.truncate(won_after.map_or(0, |last| last + 1));
        Ok(self)
    }

    /// The position, if there is anything to play in it.
    pub(crate) fn playable(&self) -> Result<Position, Invalid> {
        let position = self.draft.position()?;
        position.slide().map_or(Ok(()), |slide| slide.check_parity())?;
        if position.is_solved() { Err(Invalid::AlreadySolved) } else { Ok(position) }
    }

    pub(crate) fn view(&self) -> EditorView {
        let (mut counts, mut unknowns) = (Vec::new(), 0);
        if let Draft::Water(water) = &self.draft {
            let used = (0..).zip(water.counts()).filter(|(_, layers)| *layers > 0);
            // Just over a whole tube is likelier a slip than the start of a second one.
            let needed = |layers: usize| {
                ((layers + (water.capacity - 1) / 2) / water.capacity).max(1) * water.capacity
            };
            counts = used.map(|(colour, layers)| (colour, layers, needed(layers))).collect();
            unknowns = water.clone().deduced().unknowns();
        }
        let problem =
            self.playable().err().filter(|problem| !matches!(problem, Invalid::UnknownLayers { .. }));
        EditorView {
            entry: self.clone(),
            counts,
            unknowns,
            problem,
            text: notation::write(&self.draft, &self.solution),
        }
    }

    pub fn guide(&self, made: &[Pour], budget: &Budget) -> Result<Guide, Invalid> {
        let Draft::Water(start) = &self.draft else { return Err(Invalid::Empty) };
        let uncover::Guidance { restart, boards, pours, then } = uncover::guide(start, made, budget)?;
        let tube = |layers| Tube { layers, complete: false };
        let board = |tubes: Vec<_>| Board::Water {
            capacity: start.capacity,
            tubes: tubes.into_iter().map(tube).collect(),
        };
        let ask = if let Next::Ask { tube, layer } = then { Some((tube, layer)) } else { None };
        let fits = |&colour: &u8| {
            let mut named = start.clone();
            ask.inspect(|&(tube, layer)| named.tubes[tube][layer] = Some(colour)).is_some()
                && named.check().is_ok()
        };
        let liquid = |(pour, boards): (&Pour, &[Vec<Vec<Option<u8>>>])| {
            let [before, after] = [0, 1].map(|at| &boards[at][usize::from(pour.from)]);
            Some(((*before.last()?)?, before.len() - after.len()))
        };
        Ok(Guide {
            restart,
            choices: (0..MAX_COLOURS as u8).filter(fits).collect(),
            liquids: pours.iter().zip(boards.windows(2)).map(liquid).collect(),
            boards: boards.into_iter().map(board).collect(),
            pours,
            ask,
            all_known: then == Next::Solve,
        })
    }
}
