//! Why a move is good or bad, in its puzzle's terms.

use puzzles::water::tactics::{self, Mark, Sight, Tactic};
use puzzles::{Kind, Move, Position, Puzzle};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Mode;
use crate::slide::{self, SlideFlaw, SlideReason};
use crate::water::WaterMode;

/// What a good move achieves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "game", rename_all = "snake_case")]
#[ts(rename = "MoveReason")]
pub enum Reason {
    Water { fact: tactics::Reason, marks: Vec<Mark> },
    Slide { fact: SlideReason },
}

/// What a bad move spoils.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "game", rename_all = "snake_case")]
#[ts(rename = "MoveFlaw")]
pub enum Flaw {
    Water { fact: tactics::Flaw, marks: Vec<Mark> },
    Slide { fact: SlideFlaw },
}

/// A kind of mistake, as it is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(untagged)]
pub enum Habit {
    /// Going against this tactic.
    Water(Tactic),
    Slide(SlideFlaw),
}

/// A bad move beside a good one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Contrast {
    pub played: Move,
    pub better: Move,
    /// `None` where nothing short is true.
    pub flaw: Option<Flaw>,
    /// For the better move, where the flaw does not say the same.
    pub reason: Option<Reason>,
}

impl Flaw {
    pub(crate) fn habit(&self) -> Option<Habit> {
        match *self {
            Self::Water { fact, .. } => fact.tactic().map(Habit::Water),
            Self::Slide { fact } => Some(Habit::Slide(fact)),
        }
    }
}

impl Habit {
    /// The one that cures it.
    pub(crate) fn lesson(self) -> Option<Mode> {
        match self {
            Self::Water(tactic) => Some(Mode::Water(WaterMode::Lesson { tactic })),
            Self::Slide(_) => None,
        }
    }
}

/// In the order of teaching.
pub(crate) fn lessons(kind: Kind) -> Vec<Mode> {
    match kind {
        Kind::Water => Tactic::ALL.into_iter().map(Habit::Water).filter_map(Habit::lesson).collect(),
        Kind::Slide => Vec::new(),
    }
}

/// All that one gesture can do, which may count as several moves.
pub(crate) fn possible_moves(position: &Position) -> Vec<Move> {
    match position {
        Position::Water(_) => position.moves(),
        Position::Slide(slide) => slide::pushes(slide).map(Move::Tile).collect(),
    }
}

/// For the first move of a solution. `loses` says whether another move is proven to leave none.
pub(crate) fn reason(
    position: &Position,
    hidden: &[usize],
    solution: &[Move],
    loses: impl Fn(Move) -> bool,
) -> Option<Reason> {
    match position {
        Position::Water(water) => {
            let (sight, pours) = (Sight::new(water, hidden), Move::pours(solution));
            let fact = tactics::reason(sight, &pours, |pour| loses(Move::Pour(pour)))?;
            Some(Reason::Water { fact, marks: fact.marks(sight, *pours.first()?) })
        }
        Position::Slide(slide) => Some(Reason::Slide { fact: slide::reason(slide, &Move::tiles(solution))? }),
    }
}

/// `played` must be known to be worse than each of the `good` moves.
pub(crate) fn contrast(
    position: &Position,
    hidden: &[usize],
    played: Move,
    good: &[Move],
) -> Option<Contrast> {
    match position {
        Position::Water(water) => {
            let (sight, pour) = (Sight::new(water, hidden), played.pour()?);
            let (better, fact) = tactics::contrast(sight, pour, &Move::pours(good))?;
            let flaw = fact.map(|fact| Flaw::Water { fact, marks: fact.marks(sight, pour, better) });
            let says_the_same = matches!(
                fact,
                Some(tactics::Flaw::MissesFreeing { .. } | tactics::Flaw::LeavesCovered { .. })
            );
            let better = Move::Pour(better);
            let reason = reason(position, hidden, &[better], |_| false).filter(|_| !says_the_same);
            Some(Contrast { played, better, flaw, reason })
        }
        Position::Slide(slide) => {
            let flaw = slide::flaw(slide, played.tile()?).map(|fact| Flaw::Slide { fact });
            Some(Contrast { played, better: *good.first()?, flaw, reason: None })
        }
    }
}
