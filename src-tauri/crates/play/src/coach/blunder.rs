//! The move that lost the game.

use puzzles::{Move, Position, Puzzle};

use super::findings::{Finding, Findings};
use crate::game::{History, Step};
use crate::kinds::{self, Contrast};

pub(crate) struct Blunder {
    /// The last step that could be won.
    before: Step,
    pub contrast: Contrast,
}

/// How far the findings take the search for it.
pub(super) enum Inquest<'a> {
    /// The search or the survey of this position is still to come.
    Awaits(&'a Position),
    Found(&'a Step, Move),
    /// There never was a solution, or a search gave up.
    Closed,
}

/// Goes back along a line that has come to a dead end.
pub(super) fn inquest<'a>(history: &'a History, findings: &Findings) -> Inquest<'a> {
    let mut fatal_move = None;
    for step in history.line().iter().rev() {
        match (findings.at(&step.position), fatal_move) {
            (None, _) => return Inquest::Awaits(&step.position),
            (Some(Finding::Lost), _) => fatal_move = step.event.into_move(),
            (Some(Finding::Way { .. }), Some(played)) if findings.is_surveyed(&step.position) => {
                return Inquest::Found(step, played);
            }
            (Some(Finding::Way { .. }), Some(_)) => return Inquest::Awaits(&step.position),
            (Some(Finding::Way { .. } | Finding::GaveUp), _) => break,
        }
    }
    Inquest::Closed
}

impl Blunder {
    pub(super) fn new(before: &Step, played: Move, hidden: &[usize], findings: &Findings) -> Option<Self> {
        let contrast =
            kinds::contrast(&before.position, hidden, played, &winning_moves(&before.position, findings))?;
        Some(Self { before: before.clone(), contrast })
    }

    /// Counted from 1.
    pub(crate) fn number(&self) -> u32 {
        self.before.moves + 1
    }

    pub(crate) fn is_in_line(&self, history: &History) -> bool {
        let is_it = |[step, next]: &[Step; 2]| {
            *step == self.before && next.event.into_move() == Some(self.contrast.played)
        };
        history.line().array_windows().any(is_it)
    }

    /// Whether the player has come back to just before it.
    pub(crate) fn is_ahead(&self, history: &History) -> bool {
        *history.step() == self.before
    }
}

/// The shortest ways first. A move that wins only because it can be taken back is left out.
fn winning_moves(position: &Position, findings: &Findings) -> Vec<Move> {
    let Some(Finding::Way { next, left: to_go, .. }) = findings.at(position) else { return Vec::new() };
    let with_distance = |action| {
        let child = position.after(&[action])?;
        let Some(Finding::Way { left, .. }) = findings.at(&child) else { return None };
        (left < to_go || child.lower_bound() < position.lower_bound()).then_some((left, action))
    };
    let mut others: Vec<_> = position.moves().into_iter().filter_map(with_distance).collect();
    others.sort_by_key(|&(left, _)| left);
    std::iter::once(next).chain(others.into_iter().map(|(_, action)| action)).collect()
}
