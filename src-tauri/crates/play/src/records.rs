//! Bests, averages and stars, worked out from the finished games.

use std::collections::{BTreeMap, BTreeSet};

use puzzles::slide::Size;
use serde::Serialize;
use ts_rs::TS;

use crate::game::Game;
use crate::ledger::{Finished, Measure, best};
use crate::view::Board;
use crate::{Mode, Session};

const AVERAGES: [usize; 3] = [5, 12, 100];
const HISTORY: usize = 100;

/// A level's best result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct LevelMark {
    pub number: u32,
    pub stars: u8,
    pub helped: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Records {
    /// Every size that has been played.
    pub sizes: Vec<Size>,
    pub time: Option<Best>,
    pub moves: Option<Best>,
    pub pace: Option<Best>,
    pub averages: Vec<Average>,
    /// The latest attempts in milliseconds, oldest first. `None` was not finished unaided.
    pub history: Vec<Option<u64>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Best {
    pub id: String,
    pub moves: u32,
    pub ms: u64,
    pub tiles_per_second: f64,
    pub day: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Average {
    pub of: usize,
    /// Whether there have been that many attempts.
    pub full: bool,
    /// `None` if too many were unfinished.
    pub current: Option<u64>,
    pub best: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Frame {
    pub ms: u64,
    pub moves: u32,
    pub board: Board,
}

impl Session {
    /// The campaign levels that have been won, in order.
    pub fn level_marks(&mut self) -> Vec<LevelMark> {
        let mut marks = BTreeMap::new();
        for game in self.finished().iter() {
            if let (Mode::Level { number }, Some(stars)) = (game.mode, game.stars()) {
                let mark = marks.entry(number).or_insert((stars, !game.helped));
                *mark = (stars, !game.helped).max(*mark);
            }
        }
        marks
            .into_iter()
            .map(|(number, (stars, unaided))| LevelMark { number, stars, helped: !unaided })
            .collect()
    }

    pub fn records(&mut self, size: Size) -> Records {
        let (games, mode) = (self.finished(), Mode::Scramble { size });
        let best = |measure: Measure| {
            best(games, mode, measure).map(|game| Best {
                id: game.id.to_string(),
                moves: game.moves,
                ms: game.ms,
                tiles_per_second: tiles_per_second(game.moves, game.ms),
                day: game.day,
            })
        };
        // Asking for help or restarting gives an attempt up, or either would be a way to dodge a
        // bad time. Playing a solved scramble again is no attempt at all.
        let times: Vec<_> =
            games.iter().filter(|game| game.mode == mode && !game.seen).map(Finished::by_time).collect();
        let average = |of: usize| Average {
            of,
            full: times.len() >= of,
            current: times.windows(of).next_back().and_then(trimmed_mean),
            best: times.windows(of).filter_map(trimmed_mean).min(),
        };
        let played = games
            .iter()
            .filter_map(|game| if let Mode::Scramble { size } = game.mode { Some(size) } else { None });
        Records {
            sizes: played.chain([size]).collect::<BTreeSet<_>>().into_iter().collect(),
            time: best(Finished::by_time),
            moves: best(Finished::by_moves),
            pace: best(Finished::by_pace),
            averages: AVERAGES.map(average).into(),
            history: times[times.len().saturating_sub(HISTORY)..].to_vec(),
        }
    }

    /// A record game from its last restart, undos and all. Empty if there is no such game.
    pub fn replay(&mut self, id: &str) -> Vec<Frame> {
        let kept = self
            .finished()
            .iter()
            .find(|game| Ok(game.id) == id.parse())
            .and_then(|game| game.replay.as_deref());
        let Some((start, log)) = kept else { return Vec::new() };
        let frame = |game: &Game| Frame {
            ms: game.time(game.last_event_at()),
            moves: game.moves(),
            board: Board::new(game.position(), |_| 0),
        };
        let mut frames = vec![frame(&Game::new(start.clone()))];
        let played = Game::replay(start.clone(), log, |game| {
            if !game.is_ticking() && !game.is_won() {
                frames.clear();
            }
            frames.push(frame(game));
        });
        played.map_or_else(Vec::new, |_| frames)
    }
}

pub(crate) fn tiles_per_second(moves: u32, ms: u64) -> f64 {
    f64::from(moves) * 1000.0 / ms.max(1) as f64
}

/// The mean without the best and the worst 5%, rounded up. An unfinished attempt is the worst.
fn trimmed_mean(times: &[Option<u64>]) -> Option<u64> {
    let mut times = times.to_vec();
    times.sort_unstable_by_key(|time| time.unwrap_or(u64::MAX));
    let dropped = times.len().div_ceil(20);
    let kept = &times[dropped..times.len() - dropped];
    let sum = kept.iter().try_fold(0u64, |sum, time| Some(sum.saturating_add((*time)?)))?;
    Some(sum.saturating_add(kept.len() as u64 / 2) / kept.len() as u64)
}
