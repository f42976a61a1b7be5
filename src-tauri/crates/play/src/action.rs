use puzzles::Invalid;
use puzzles::search::Budget;
use puzzles::slide::Direction;
use puzzles::water::{Pour, Unmet};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::editor::Entry;
use crate::{Kind, Mode, Settings};

/// Something that the player does. One that makes no sense at the time does nothing.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    Begin {
        request: Request,
    },
    Home,
    /// Opens the editor, with a new entry or the one that it has.
    Edit {
        entry: Option<Entry>,
    },
    /// Whether the board can be seen. The clock runs only then.
    Show {
        visible: bool,
    },
    /// Picks a tube up, pours into it or puts it down. Tubes are counted from 0.
    TapTube {
        tube: u8,
    },
    PutDown,
    Pour {
        pour: Pour,
    },
    TapTile {
        tile: u8,
    },
    Arrow {
        direction: Direction,
    },
    Undo,
    Redo,
    Restart,
    ExtraTube,
    Hint,
    /// A sliding hint that follows the row-by-row method.
    Teach,
    /// Goes back to the last position that can be won.
    Rewind,
    /// Finds a solution for `Step` to play.
    Solve,
    Step,
    /// Ends Solve or a lesson.
    StopSolving,
    Configure {
        settings: Settings,
    },
    DismissNotices,
}

/// Which game to put on the board.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    /// The game in progress, or else the one that comes next.
    Open { game: Kind },
    /// What follows the game on the board: the next level after a win, or another deal.
    Next,
    /// The game that a new deal has just replaced.
    Previous,
    /// A mode's game in progress, or else a new one.
    Resume { mode: Mode },
    /// A new deal of a random mode. For the others it is the same as `Resume`.
    Deal { mode: Mode },
    /// The puzzle in the editor, after the pours that were made to uncover it.
    Own { made: Vec<Pour>, solve: bool },
}

/// Why an action was refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Refusal {
    Locked {
        reached: u32,
    },
    NotToday,
    PhotoNotKept {
        detail: String,
    },
    NotAnExport,
    DamagedExport,
    NewerExport,
    ExportNotWritten {
        detail: String,
    },
    /// So nothing was imported.
    BackupNotWritten {
        detail: String,
    },
    /// The save in use is newer or unreadable, and must stay as it is.
    SaveUntouchable,
    FileNotRead {
        detail: String,
    },
    #[serde(untagged)]
    Unmet(Unmet),
}

impl From<Invalid> for Refusal {
    fn from(invalid: Invalid) -> Self {
        Self::Unmet(invalid.into())
    }
}

/// What an action may need from the outside world.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// Milliseconds on a clock that never goes back.
    pub now: u64,
    /// The local date, in days since 1970-01-01.
    pub today: u32,
    pub seed: u64,
    /// For dealing a custom level.
    pub budget: Budget<'a>,
}
