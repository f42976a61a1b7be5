//! The sender of a link, whose win the player is out to beat.

use std::cmp::Ordering;

use puzzles::link::{Link, SenderWin};
use puzzles::{Move, Position, Puzzle};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::kinds::{self, Board};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rival {
    pub score: WinScore,
    /// The code of their link, which is the smallest form of their moves.
    link: String,
    /// The player's best at this puzzle before.
    pub earlier: Option<WinScore>,
    /// The player has seen their moves, so any further try is helped.
    pub was_watched: bool,
}

/// In the order of what counts most. Less is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct WinScore {
    pub helped: bool,
    pub moves: u32,
    pub ms: u64,
}

/// How the player's win compares with the rival's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Placing {
    Ahead,
    Level,
    Behind,
}

/// A position of the rival's line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct RivalStep {
    pub board: Board,
    /// The moves made to get here.
    pub moves: u32,
    pub next: Option<Move>,
}

impl WinScore {
    pub(crate) fn placing(self, rival: Self) -> Placing {
        match self.cmp(&rival) {
            Ordering::Less => Placing::Ahead,
            Ordering::Equal => Placing::Level,
            Ordering::Greater => Placing::Behind,
        }
    }
}

impl Rival {
    /// `None` if the link carries no win.
    pub(crate) fn of(link: &Link, code: &str) -> Option<Self> {
        let win = link.win.as_ref()?;
        let moves = replay(&link.start, win)?.last()?.moves;
        let score = WinScore { helped: win.helped, moves, ms: win.ms.into() };
        Some(Self { score, link: code.to_owned(), earlier: None, was_watched: false })
    }

    pub(crate) fn earlier_win(&self) -> Option<(WinScore, Placing)> {
        self.earlier.map(|earlier| (earlier, earlier.placing(self.score)))
    }

    pub(crate) fn steps(&self) -> Option<Vec<RivalStep>> {
        let link = Link::read(&self.link).ok()?;
        replay(&link.start, &link.win?)
    }
}

fn replay(start: &Position, win: &SenderWin) -> Option<Vec<RivalStep>> {
    let mut position = win.first_position(start)?;
    let mut moves = 0;
    let mut steps = Vec::new();
    for &action in &win.line {
        steps.push(RivalStep { board: kinds::board(&position, &[]), moves, next: Some(action) });
        moves += position.play(action)?;
    }
    steps.push(RivalStep { board: kinds::board(&position, &[]), moves, next: None });
    Some(steps)
}
