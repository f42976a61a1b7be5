use import::ImportError;
use puzzles::Invalid;
use puzzles::water::Unmet;
use serde::Serialize;
use ts_rs::TS;

use crate::file_cause::FileCause;

/// Why an action was refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Refusal {
    Locked {
        reached: u32,
    },
    NotToday,
    /// A look that the player's stars have yet to earn.
    NotEarned,
    /// The player stopped a deal before it was ready.
    Cancelled,
    /// A search or a reading ended with no result. In a browser its worker may fail to load, or run out of memory.
    JobLost,
    PhotoNotKept {
        cause: FileCause,
    },
    NotAnExport,
    DamagedExport,
    NewerExport,
    ExportNotWritten {
        cause: FileCause,
    },
    /// So nothing was imported.
    BackupNotWritten {
        cause: FileCause,
    },
    /// The save in use is newer or unreadable, and must stay as it is.
    SaveUntouchable,
    FileNotRead {
        cause: FileCause,
    },
    /// No level could be made with the options chosen.
    #[serde(untagged)]
    Unmet(Unmet),
    #[serde(untagged)]
    Puzzle(ImportError),
}

impl From<ImportError> for Refusal {
    fn from(error: ImportError) -> Self {
        Self::Puzzle(error)
    }
}

impl From<Invalid> for Refusal {
    fn from(invalid: Invalid) -> Self {
        Self::Puzzle(invalid.into())
    }
}
