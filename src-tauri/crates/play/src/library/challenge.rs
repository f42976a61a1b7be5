//! A puzzle that has come in a link.

use import::ImportError;
use puzzles::link::Link;
use puzzles::{Kind, Position};
use serde::{Deserialize, Serialize};

use crate::contract::CommonMode;
use crate::game::{Rival, puzzle_key};
use crate::kinds::Mode;
use crate::refusal::Refusal;

#[derive(Serialize, Deserialize)]
pub(crate) struct Challenge {
    pub start: Position,
    pub mode: Mode,
    pub columns: Option<u8>,
    pub rival: Option<Rival>,
}

impl Challenge {
    pub(super) fn read(code: &str) -> Result<Self, Refusal> {
        let link = Link::read(code).map_err(ImportError::from)?;
        link.start.check_playable()?;
        let mode = CommonMode::Challenge {
            game: link.start.kind(),
            puzzle: puzzle_key(&link.start),
            hides_pieces: link.hides_pieces,
        };
        Ok(Self {
            rival: Rival::of(&link, code),
            mode: Mode::Common(mode),
            columns: link.columns,
            start: link.start,
        })
    }

    pub(super) fn kind(&self) -> Kind {
        self.start.kind()
    }
}
