//! The slow work: a question in and its answer out, with no access to the session or the store.

use std::sync::Arc;
use std::time::Duration;

use import::ImportError;
use import::picture::Area;
use play::editor::Entry;
use play::follow::{Following, Unsolved};
use play::lab::{Lab, Report};
use play::review::{Line, Review};
use play::{Answer, Guide, HomeBoard, NewGame, PendingDeal, PendingHomeBoard, Question, Refusal};
use puzzles::search::{Budget, Tables};
use puzzles::{Invalid, Move};

use crate::reading::{self, Counted, FileContents};

/// Leaves time to tell the player within three seconds that a custom level can't be made.
const TIME_TO_DEAL: Duration = Duration::from_millis(2500);
const TIME_BETWEEN_LAB_REPORTS: Duration = Duration::from_millis(80);

/// A piece of slow work, which a shell may run anywhere.
pub enum Job {
    Coach(Question),
    Deal { pending: PendingDeal, seed: u64 },
    HomeBoard { pending: PendingHomeBoard, seed: u64 },
    Guide { entry: Entry, made: Vec<Move> },
    Solve { entry: Entry, made: Vec<Move> },
    Review(Line),
    Lab(Lab),
    ReadFile { bytes: Arc<Vec<u8>>, locale: Option<String> },
    ReadCrop { picture: Vec<u8>, crop: Area, counted: Option<Counted> },
}

/// What the [`Job`] of the same name has found.
pub enum JobResult {
    Coach(Answer),
    Deal(Result<NewGame, Refusal>),
    HomeBoard(Option<HomeBoard>),
    Guide(Result<Guide, Refusal>),
    Solve(Result<Result<Following, Unsolved>, Invalid>),
    Review(Review),
    /// The searches as they now stand, and their reports.
    Lab(Lab, Vec<Report>),
    ReadFile(FileContents),
    ReadCrop(Result<Entry, ImportError>),
}

impl Job {
    /// How long its budget should last.
    pub fn allowance(&self) -> Duration {
        match self {
            Self::Coach(question) => question.allowance,
            Self::Deal { .. } => TIME_TO_DEAL,
            Self::HomeBoard { .. } | Self::Guide { .. } => Duration::from_secs(1),
            Self::Solve { .. } => Duration::from_secs(2),
            Self::Review(_) => Duration::from_secs(3),
            Self::Lab(_) => TIME_BETWEEN_LAB_REPORTS,
            Self::ReadFile { .. } | Self::ReadCrop { .. } => Duration::MAX,
        }
    }

    pub fn run(self, tables: &Tables, budget: Budget) -> JobResult {
        let on_every_core = budget.on_every_core();
        match self {
            Self::Coach(question) => JobResult::Coach(question.answer(tables, &on_every_core)),
            Self::Deal { pending, seed } => JobResult::Deal(pending.deal(seed, &budget)),
            Self::HomeBoard { pending, seed } => JobResult::HomeBoard(pending.finish(seed, &budget)),
            Self::Guide { entry, made } => JobResult::Guide(entry.guide(&made, &budget)),
            Self::Solve { entry, made } => JobResult::Solve(entry.solve(&made, tables, &on_every_core)),
            Self::Review(line) => JobResult::Review(line.review(tables, &on_every_core)),
            Self::Lab(mut lab) => {
                let reports = lab.advance(&budget);
                JobResult::Lab(lab, reports)
            }
            Self::ReadFile { bytes, locale } => {
                JobResult::ReadFile(reading::read_file(&bytes, locale.as_deref()))
            }
            Self::ReadCrop { picture, crop, counted } => {
                JobResult::ReadCrop(reading::read_crop(&picture, crop, counted))
            }
        }
    }
}
