//! A whole solution by the [`method`], whose words and moves come from one plan.

use super::Slide;
use super::method::{self, Purpose};
use crate::Puzzle;

/// What a step turned out to do. It differs from the [`Purpose`] with which the step began when a
/// shorter way opened midway.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Brings a lone tile home.
    Place,
    /// Brings the first of a pair to the second's home.
    Park,
    /// Brings the second close, and leaves the first where it is parked.
    Fetch,
    /// Brings both close to their homes.
    Gather,
    /// Turns both, or the last three, into place.
    Turn,
}

/// Moves that have one effect, on one tile or on a few.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub effect: Effect,
    pub tiles: Vec<u8>,
    pub moves: Vec<u8>,
}

/// A solution that never comes to the same board twice. `None` if there is no solution.
pub fn steps(start: &Slide) -> Option<Vec<Step>> {
    let mut board = start.clone();
    let mut steps = Vec::new();
    while !board.is_solved() {
        let method::Step { purpose, tiles, .. } = method::step(&board)?;
        let mut moves = Vec::new();
        while let Some(step) =
            method::step(&board).filter(|step| step.purpose == purpose && step.tiles == tiles)
        {
            // A pair may come upon a shorter way after any move, and a lone tile never does.
            let sure = if purpose == Purpose::Place { &step.moves[..] } else { step.moves.get(..1)? };
            board = board.after(sure)?;
            moves.extend(sure);
        }
        steps.push(Step { effect: effect_of(purpose, &tiles, &board), tiles, moves });
    }
    Some(steps)
}

/// Parking that was cut short has only brought the pair together.
fn effect_of(purpose: Purpose, tiles: &[u8], end: &Slide) -> Effect {
    let is_parked = matches!(tiles, &[first, second] if end.tiles()[end.goal().home(second)] == first);
    match purpose {
        Purpose::Place => Effect::Place,
        Purpose::Park if is_parked => Effect::Park,
        Purpose::Park | Purpose::Clear => Effect::Gather,
        Purpose::Fetch => Effect::Fetch,
        Purpose::Turn | Purpose::Circle => Effect::Turn,
    }
}
