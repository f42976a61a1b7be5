use puzzles::Puzzle;

use crate::{ImportError, TextQuantity};

const MAX_MOVES: usize = 100_000;

/// Checks a written solution by playing it.
pub(crate) struct Replay<P: Puzzle> {
    position: P,
    moves: Vec<P::Move>,
}

impl<P: Puzzle> Replay<P> {
    pub(crate) fn new(start: &P) -> Self {
        Self { position: start.clone(), moves: Vec::new() }
    }

    pub(crate) fn position(&self) -> &P {
        &self.position
    }

    /// `None` is a move that could not be read.
    pub(crate) fn play(&mut self, action: Option<P::Move>) -> Result<(), ImportError> {
        match action {
            Some(action) if self.position.play(action).is_some() => {
                self.moves.push(action);
                Ok(())
            }
            _ => Err(self.failure()),
        }
    }

    pub(crate) fn finish(self) -> Result<Vec<P::Move>, ImportError> {
        TextQuantity::Moves.check(self.moves.len(), 0, MAX_MOVES)?;
        if self.position.is_solved() { Ok(self.moves) } else { Err(self.failure()) }
    }

    fn failure(&self) -> ImportError {
        ImportError::BadSolution { step: self.moves.len() + 1 }
    }
}
