//! The daily puzzles of a run of days.

use puzzles::Kind;
use puzzles::link::Link;
use serde::Serialize;
use ts_rs::TS;

use crate::contract::{CommonMode, Source};
use crate::kinds::Mode;
use crate::library::{Library, PendingDeal};
use crate::records::{Finished, as_link};

/// The longest month.
const MOST_DAYS: u32 = 31;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct CalendarDay {
    /// Counted from 1970-01-01.
    pub day: u32,
    pub state: DayState,
    /// What to ask for to play it. `None` for a day to come.
    pub mode: Option<Mode>,
    /// Its first win.
    pub result: Option<DayResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum DayState {
    ToCome,
    Waiting,
    Begun,
    Won,
    /// Too late for a streak.
    WonLate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct DayResult {
    pub moves: u32,
    pub par: Option<usize>,
    pub stars: Option<u8>,
    pub ms: u64,
    pub helped: bool,
}

impl DayResult {
    fn of(game: &Finished) -> Self {
        Self { moves: game.moves, par: game.par, stars: game.stars(), ms: game.ms, helped: game.helped }
    }
}

pub(crate) fn calendar(
    library: &mut Library,
    game: Kind,
    first: u32,
    days: u32,
    today: u32,
) -> Vec<CalendarDay> {
    let is_daily = |mode: Mode| matches!(mode.source(), Source::Daily(_) | Source::Missed(_));
    let results = library.achievements.results().log().games();
    let wins: Vec<_> = results.filter(|result| result.won && is_daily(result.mode)).cloned().collect();
    let days = first..first.saturating_add(days.min(MOST_DAYS));
    days.map(|day| calendar_day(library, game, day, today, &wins)).collect()
}

/// Of a day's first win. A win from before version 3 kept no moves, so its puzzle has to be dealt again.
pub(crate) fn daily_link(library: &mut Library, game: Kind, day: u32) -> Option<Result<Link, PendingDeal>> {
    let modes = [CommonMode::Daily { game, day }, CommonMode::MissedDaily { game, day }].map(Mode::Common);
    let win =
        library.achievements.results().log().games().find(|win| win.won && modes.contains(&win.mode))?;
    Some(as_link(win).ok_or(PendingDeal::of_mode(win.mode, true)))
}

fn calendar_day(library: &Library, game: Kind, day: u32, today: u32, wins: &[Finished]) -> CalendarDay {
    let on_time = Mode::Common(CommonMode::Daily { game, day });
    let late = Mode::Common(CommonMode::MissedDaily { game, day });
    let result = wins.iter().find(|win| [on_time, late].contains(&win.mode)).map(DayResult::of);
    let unfinished = library.games().iter().filter(|game| game.history.is_in_progress());
    let begun = unfinished.map(|game| game.info.mode).rfind(|mode| [on_time, late].contains(mode));
    let state = match day {
        _ if library.progress().won_day(game, day) => DayState::Won,
        _ if result.is_some() => DayState::WonLate,
        _ if begun.is_some() => DayState::Begun,
        _ if day > today => DayState::ToCome,
        _ => DayState::Waiting,
    };
    let new = (day <= today).then_some(if day == today { on_time } else { late });
    CalendarDay { day, state, mode: begun.or(new), result }
}
