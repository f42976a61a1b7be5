//! The bests and averages of one timed mode, over all time.

use std::collections::BTreeSet;

use serde::Serialize;
use ts_rs::TS;

use super::attempts::Attempts;
use super::averages::{Average, averages};
use crate::kinds::Mode;
use crate::library::{BestAverage, Library};
use crate::records::{Finished, Measure, Results, moves_per_second};
use crate::slide::SlideMode;

/// How many attempts the chart shows.
const HISTORY: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Records {
    /// Every timed mode that has been played, and the one asked for, the smallest board first.
    pub played: BTreeSet<SlideMode>,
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
    pub moves_per_second: f64,
    pub day: u32,
}

impl Records {
    pub(crate) fn new(library: &mut Library, mode: Mode) -> Self {
        let given_up = library.given_up();
        let kept = library.progress().best_averages.clone();
        let results = library.achievements.results();
        let modes = results.log().games().map(|game| game.mode).chain([mode]);
        let attempts = Attempts::new(results.log().games().chain(&given_up), mode);
        let times = attempts.times();
        let with_kept = |average: Average| {
            let earlier = kept.iter().filter(|best| best.mode == mode && best.of == average.of);
            Average { best: earlier.map(|best| best.ms).chain(average.best).min(), ..average }
        };
        Self {
            played: modes.filter_map(timed).collect(),
            time: Best::of(results, mode, Measure::Time),
            moves: Best::of(results, mode, Measure::Moves),
            pace: Best::of(results, mode, Measure::Pace),
            averages: averages(times).into_iter().map(with_kept).collect(),
            history: times[times.len().saturating_sub(HISTORY)..].to_vec(),
        }
    }
}

impl Best {
    fn of(results: &Results, mode: Mode, measure: Measure) -> Option<Self> {
        let game = results.find(results.holder(mode, measure)?.id)?;
        Some(Self {
            id: game.id.to_string(),
            moves: game.moves,
            ms: game.ms,
            moves_per_second: moves_per_second(game.moves, game.ms),
            day: game.day,
        })
    }
}

/// Those of every timed mode.
pub(crate) fn best_averages(games: &[&Finished]) -> Vec<BestAverage> {
    let modes: BTreeSet<_> = games.iter().filter_map(|game| timed(game.mode)).collect();
    let of_mode = |mode| {
        let all = averages(Attempts::new(games.iter().copied(), mode).times());
        all.into_iter().filter_map(move |Average { of, best, .. }| Some(BestAverage { mode, of, ms: best? }))
    };
    modes.into_iter().map(Mode::Slide).flat_map(of_mode).collect()
}

pub(super) fn timed(mode: Mode) -> Option<SlideMode> {
    let Mode::Slide(mode) = mode else { return None };
    mode.traits().is_timed.then_some(mode)
}
