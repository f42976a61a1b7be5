//! The session of the Speed preset, in one timed mode.

use serde::Serialize;
use ts_rs::TS;

use super::attempts::{Attempt, Attempts};
use super::averages::{Average, mean};
use super::records::timed;
use super::splits::{Rows, Split, split_rows, splits};
use crate::kinds::Mode;
use crate::library::Library;
use crate::records::{Finished, Frame, as_text, replay};

/// How many attempts are listed, unless all are asked for.
const LISTED: usize = 50;
/// How many of the latest solves the mean of a split is taken over.
const SPLIT_SOLVES: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SpeedSession {
    /// The latest first.
    pub attempts: Vec<Attempt>,
    /// Listed or not.
    pub count: usize,
    /// How many set a time, and the mean of those times.
    pub solved: usize,
    pub mean: Option<u64>,
    pub averages: Vec<Average>,
    pub splits: Vec<SessionSplit>,
    /// How many solves the splits' means are of.
    pub split_solves: usize,
    /// The number of a new session. `None` while there is nothing to leave behind.
    pub next: Option<u32>,
    /// The one to go back to, until an attempt is made in this.
    pub previous: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct SessionSplit {
    pub rows: Rows,
    /// In the latest solve that set a time.
    pub latest: Option<Split>,
    pub mean: Option<u64>,
}

/// All about one attempt.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct AttemptRecord {
    pub attempt: Attempt,
    /// Empty, like the rest, once its replay has expired.
    pub frames: Vec<Frame>,
    pub splits: Vec<Split>,
    /// The scramble and the moves, in a form that the app reads back.
    pub text: String,
}

impl SpeedSession {
    pub(crate) fn new(library: &mut Library, number: u32, mode: Mode, list_all: bool) -> Option<Self> {
        let goal = timed(mode)?.timed_goal()?;
        let given_up = library.given_up();
        // A merge may have brought later sessions than this device's.
        let results = library.achievements.results().log().games();
        let highest = results.filter_map(|game| game.session).fold(number, u32::max);
        let games = games_of_session(library, &given_up, number);
        let attempts = Attempts::new(games.iter().copied(), mode);
        let splits_of = |game| Some(splits(&goal, &replay(game)?));
        let recent: Vec<_> = attempts.solved().take(SPLIT_SOLVES).map_while(splits_of).collect();
        let session_split = |(index, rows)| {
            let each = || recent.iter().filter_map(move |splits: &Vec<Split>| splits.get::<usize>(index));
            SessionSplit { rows, latest: each().next().copied(), mean: mean(each().map(|split| split.ms)) }
        };
        Some(Self {
            attempts: attempts.lines().take(if list_all { usize::MAX } else { LISTED }).collect(),
            count: attempts.count(),
            solved: attempts.solved().count(),
            mean: attempts.mean(),
            averages: attempts.averages(),
            splits: split_rows(&goal).into_iter().enumerate().map(session_split).collect(),
            split_solves: recent.len(),
            next: highest.checked_add(1).filter(|_| !games.is_empty()),
            previous: number.checked_sub(1).filter(|_| games.is_empty()),
        })
    }
}

impl AttemptRecord {
    pub(crate) fn new(library: &mut Library, session: u32, id: u64) -> Option<Self> {
        let given_up = library.given_up();
        let games = games_of_session(library, &given_up, session);
        let mode = games.iter().find(|game| game.id == id)?.mode;
        let (attempt, game) = Attempts::new(games.into_iter(), mode).find(id)?;
        let frames = replay(game).unwrap_or_default();
        let splits = splits(&timed(mode)?.timed_goal()?, &frames);
        Some(Self { attempt, frames, splits, text: as_text(game).unwrap_or_default() })
    }
}

/// Of every mode, oldest first.
fn games_of_session<'a>(
    library: &'a mut Library,
    given_up: &'a [Finished],
    number: u32,
) -> Vec<&'a Finished> {
    let games = library.achievements.results().log().games().chain(given_up);
    games.filter(|game| game.session == Some(number)).collect()
}
