use puzzles::{Difficulty, Move, Par};
use serde::Serialize;
use ts_rs::TS;

use crate::chapters::Place;
use crate::coach::Lesson;
use crate::contract::Carried;
use crate::game::{Placing, WinScore};
use crate::kinds::{Board, Mode, Paint, Tag};
use crate::records::{Grade, Win};

#[derive(Clone, Debug, Serialize, TS)]
pub struct GameView {
    pub id: String,
    /// Rises whenever the position changes.
    pub revision: u64,
    pub mode: Mode,
    pub board: Board,
    /// The names and looks of the colours of a puzzle that the player entered.
    pub paints: Vec<Paint>,
    pub columns: Option<u8>,
    /// It was read from a picture and no solution is known, so a dead end may be a misreading.
    pub may_be_misread: bool,
    pub moves: u32,
    pub par: Option<Par>,
    /// By the count of moves alone, so it gives nothing away.
    pub stars_in_reach: Option<Grade>,
    pub difficulty: Option<Difficulty>,
    pub journey: Option<Place>,
    pub tags: Vec<Tag>,
    /// The player has yet to win a game of this kind, or of the rule that it teaches.
    pub is_newcomer: bool,
    /// The rule that the pointer is teaching.
    pub teaches: Option<Tag>,
    pub ms: u64,
    pub clock_running: bool,
    pub paused: bool,
    pub helped: bool,
    /// The mode is played for time.
    pub timed: bool,
    /// It is, but this game will set none: it was restarted, or solved before.
    pub untimed: bool,
    /// How many containers have been added as help. They are the last.
    pub spares: usize,
    pub can: Enabled,
    /// The piece or container in the player's hand.
    pub selected: Option<u8>,
    /// The piece or container that the last action failed to move.
    pub refused: Option<u8>,
    /// Whether that was by a rule of its own, such as a lock.
    pub blocked: bool,
    /// A move to point at, in the first game of its kind or of a rule.
    pub pointer: Option<Move>,
    pub advice: Option<Advice>,
    pub lesson: Option<Lesson>,
    pub solving: bool,
    pub outlook: Option<Outlook>,
    /// The score to beat, in a game that came in a link.
    pub rival: Option<WinScore>,
    /// The player's best at that puzzle before this game, and how it compares.
    pub earlier_win: Option<(WinScore, Placing)>,
    pub win: Option<Win>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Enabled {
    pub undo: bool,
    pub redo: bool,
    pub restart: bool,
    pub help: bool,
    pub spare: bool,
    /// Whether this puzzle has these kinds of help at all.
    pub rewind: bool,
    pub teach: bool,
    /// Whether the early warning, if it is on, speaks in this game.
    pub warn: bool,
    /// Whether `Request::Afresh` has a mark of help to leave behind.
    pub afresh: bool,
    /// Whether `Request::Previous` has a game to bring back.
    pub previous: bool,
    pub skip: bool,
    /// Whether there is another deal of this mode.
    pub deal: bool,
    /// Whether the position may be copied, edited or opened in the lab.
    pub copy: bool,
}

/// The coach's reply to a hint or to Solve.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Advice {
    Thinking,
    /// `carried` is left out where it would give a hidden piece away.
    Move {
        next: Move,
        carried: Option<Carried>,
        left: u32,
        proven: bool,
    },
    Lost,
    GaveUp,
}

/// How a game with dead ends stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Outlook {
    /// The coach is still looking.
    Pending,
    Winnable,
    ParInReach,
    ParMissed,
    Lost,
    /// No useful move is left.
    Stuck,
}
