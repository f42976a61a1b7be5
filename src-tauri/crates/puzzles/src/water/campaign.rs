//! The numbered levels. Level N is the same for everyone, for ever: a test pins them.
//!
//! Each level is the one, of a few solvable deals, that measures closest to its target. Only proven
//! facts and a fixed simulation decide, never the clock or the solver's tuning.

use super::generate::deal;
use super::{Level, Recipe, Water, solve};
use crate::search::Budget;
use crate::{Difficulty, Par, Random};

/// More would come closer to the target, but each is solved while the player waits.
const DEALS_COMPARED: usize = 24;
/// Missing the target by a pour of par is as bad as missing it by this many lost games.
const PAR_WEIGHT: usize = 4;

const FEWEST_COLOURS: usize = 2;
/// The first level with 2, 3, … 14 colours, and the level at which the climb ends.
const BANDS: [u32; 14] = [1, 2, 5, 10, 17, 27, 40, 56, 75, 97, 122, 150, 181, 500];
const LAST_BAND: usize = BANDS.len() - 2;
/// How many pours the par gains across a band: about what the next colour adds.
const BAND_RISE: u32 = 3;
/// The last band is far longer, and no further colour follows it.
const LAST_BAND_RISE: u32 = 6;
/// Every so many levels comes a short, forgiving one with a colour fewer.
const BREATHER_EVERY: u32 = 12;

/// Up to this level a new player should never get stuck.
const FORGIVING_LEVELS: u32 = 12;
/// After those, `Difficulty::stuck` rises by `STEEP_RISE` in every `RISE_LEVELS` levels, until it
/// meets a line that starts at `PLATEAU` and rises by one, to reach 100 where the climb ends.
const STEEP_RISE: u32 = 9;
const RISE_LEVELS: u32 = 20;
const PLATEAU: u32 = 75;

/// Hidden layers make a level harder, so the mystery mode stops short of the campaign's 14.
const MOST_MYSTERY_COLOURS: usize = 12;

/// Day 0 was a Thursday, and weekdays count from Monday.
const FIRST_WEEKDAY: u32 = 3;
/// Each later day of the week adds a colour and `STUCK_PER_DAY`.
const MONDAY_COLOURS: usize = 6;
const MONDAY_STUCK: usize = 15;
const STUCK_PER_DAY: usize = 12;
/// Makes a daily about as long as a level from late in its band.
const DAILY_EXTRA_PAR: usize = 2;

/// What a level should be like.
#[derive(Clone, Copy)]
struct Target {
    colours: usize,
    par: usize,
    /// In how many of 100 games a player without lookahead should get stuck.
    stuck: usize,
}

impl Target {
    fn new(colours: usize, extra_par: usize, stuck: usize) -> Self {
        Self { colours, par: short_par(colours) + extra_par, stuck }
    }

    fn forgiving(colours: usize) -> Self {
        Self::new(colours, 0, 0)
    }

    fn distance_to(self, level: &Level) -> usize {
        let par_gap = level.par.moves.abs_diff(self.par);
        let stuck_gap = usize::from(level.difficulty.stuck).abs_diff(self.stuck);
        PAR_WEIGHT * par_gap + stuck_gap
    }
}

/// A par that is a little short for so many colours, each of which takes about 3¼ pours.
fn short_par(colours: usize) -> usize {
    colours * 13 / 4 - 2
}

/// Keeps the seeds of the three series apart.
#[derive(Clone, Copy)]
enum Series {
    Campaign = 1,
    Mystery = 2,
    Daily = 3,
}

/// A level of the campaign, counted from 1.
pub fn level(number: u32) -> Level {
    closest_deal(Series::Campaign, number, campaign_target(number))
}

/// A level of the mystery mode. Hidden layers are hard enough, so the deals are forgiving.
pub fn mystery(number: u32) -> Level {
    let colours = (campaign_target(number).colours + 1).min(MOST_MYSTERY_COLOURS);
    closest_deal(Series::Mystery, number, Target::forgiving(colours))
}

/// The puzzle of a day, counted from 1970-01-01. It grows from Monday to Sunday.
pub fn daily(day: u32) -> Level {
    let weekday = (day % 7 + FIRST_WEEKDAY) as usize % 7;
    let colours = MONDAY_COLOURS + weekday;
    let stuck = MONDAY_STUCK + STUCK_PER_DAY * weekday;
    closest_deal(Series::Daily, day, Target::new(colours, DAILY_EXTRA_PAR, stuck))
}

fn campaign_target(number: u32) -> Target {
    let level = number.clamp(1, BANDS[LAST_BAND + 1]);
    let band = BANDS[..=LAST_BAND].partition_point(|&first| first <= level) - 1;
    let colours = FEWEST_COLOURS + band;
    if number.is_multiple_of(BREATHER_EVERY) {
        return Target::forgiving((colours - 1).max(FEWEST_COLOURS));
    }
    Target::new(colours, extra_par(level, band), stuck_target(level))
}

fn extra_par(level: u32, band: usize) -> usize {
    let rise = if band == LAST_BAND { LAST_BAND_RISE } else { BAND_RISE };
    let levels_done = level - BANDS[band];
    let levels_in_band = BANDS[band + 1] - BANDS[band];
    (levels_done * rise / levels_in_band) as usize
}

fn stuck_target(level: u32) -> usize {
    let steep = level.saturating_sub(FORGIVING_LEVELS) * STEEP_RISE / RISE_LEVELS;
    let gentle = PLATEAU + level / RISE_LEVELS;
    steep.min(gentle) as usize
}

fn closest_deal(series: Series, number: u32, target: Target) -> Level {
    let recipe = Recipe { colours: target.colours, ..Recipe::default() };
    let seed = ((series as u64) << u32::BITS) | u64::from(number);
    let mut levels: Vec<Level> = (0..)
        .map(|stream| deal(&recipe, &mut Random::new(seed, stream)))
        .filter(|water| !water.has_complete_tube())
        .filter_map(measure)
        .take(DEALS_COMPARED)
        .collect();
    levels.sort_by_key(|level| target.distance_to(level));
    levels.swap_remove(0)
}

/// `None` if the deal can't be solved.
fn measure(water: Water) -> Option<Level> {
    // With two spare tubes and 14 colours, a whole search takes a small part of the memory allowed.
    let moves = solve(&water, &Budget::untimed()).solution()?.len();
    let difficulty = Difficulty::measure(&water, moves);
    Some(Level { water, par: Par { moves, proven: true }, difficulty })
}
