use std::fmt::{self, Display};

use puzzles::Move;
use puzzles::water::Pour;

/// Something that happened in a game. The log writes each as a letter and its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Move(Move),
    Undo,
    Redo,
    Restart,
    ExtraTube,
    Help,
}

impl Display for Event {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Move(Move::Pour(Pour { from, to })) => write!(out, "p{from}-{to}"),
            Self::Move(Move::Tile(tile)) => write!(out, "t{tile}"),
            Self::Undo => out.write_str("u"),
            Self::Redo => out.write_str("r"),
            Self::Restart => out.write_str("s"),
            Self::ExtraTube => out.write_str("x"),
            Self::Help => out.write_str("h"),
        }
    }
}

impl Event {
    /// Reads one word of a log: the milliseconds since the event before, then the event.
    pub(crate) fn parse_timed(word: &str) -> Option<(u64, Self)> {
        let (pause, rest) = word.split_at(word.find(|letter: char| !letter.is_ascii_digit())?);
        let event = match rest.split_at_checked(1)? {
            ("p", tubes) => {
                let (from, to) = tubes.split_once('-')?;
                Self::Move(Move::Pour(Pour { from: from.parse().ok()?, to: to.parse().ok()? }))
            }
            ("t", tile) => Self::Move(Move::Tile(tile.parse().ok()?)),
            ("u", "") => Self::Undo,
            ("r", "") => Self::Redo,
            ("s", "") => Self::Restart,
            ("x", "") => Self::ExtraTube,
            ("h", "") => Self::Help,
            _ => return None,
        };
        Some((pause.parse().ok()?, event))
    }
}
