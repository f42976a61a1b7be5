use puzzles::Puzzle;

use crate::{ImportError, TextQuantity};

const MAX_MOVES: usize = 100_000;

/// Checks a written solution by playing it. `read_move` gives `None` for a step that can't be read.
pub(super) fn replay<P: Puzzle, Step>(
    start: &P,
    steps: impl Iterator<Item = Step>,
    read_move: impl Fn(&P, Step) -> Option<P::Move>,
) -> Result<Vec<P::Move>, ImportError> {
    let mut position = start.clone();
    let mut moves = Vec::new();
    for step in steps {
        let played = read_move(&position, step).filter(|&action| position.play(action).is_some());
        moves.push(played.ok_or(ImportError::BadSolution { step: moves.len() + 1 })?);
    }
    TextQuantity::Moves.check(moves.len(), 0, MAX_MOVES)?;
    if position.is_solved() { Ok(moves) } else { Err(ImportError::BadSolution { step: moves.len() + 1 }) }
}
