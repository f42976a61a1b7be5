//! The numbered levels. Level N is the same for everyone, for ever: a test pins them.
//!
//! Each level is the one, from a hand of solvable deals, that measures closest to its aim. Only proven
//! facts and a fixed simulation decide, never the clock or the solver's tuning.

use super::generate::deal;
use super::{Difficulty, Level, Par, Recipe, solve};
use crate::Random;
use crate::search::Budget;

const HAND: usize = 24;
/// The first level with 2, 3, … 14 colours, and the level at which the climb ends.
const BANDS: [u32; 14] = [1, 2, 5, 10, 17, 27, 40, 56, 75, 97, 122, 150, 181, 500];
const BREATHER_EVERY: u32 = 12;

/// What a level should be like.
#[derive(Clone, Copy)]
struct Aim {
    colours: usize,
    par: usize,
    /// See `Difficulty::stuck`.
    stuck: usize,
}

impl Aim {
    /// `extra` is added to a par that is a little short for so many colours.
    fn new(colours: usize, extra: usize, stuck: usize) -> Self {
        Self { colours, par: colours * 13 / 4 - 2 + extra, stuck }
    }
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
    pick(Series::Campaign, number, aim(number))
}

/// A level of the mystery mode. Hidden layers are hard enough, so the deals are forgiving.
pub fn mystery(number: u32) -> Level {
    pick(Series::Mystery, number, Aim::new((aim(number).colours + 1).min(12), 0, 0))
}

/// The puzzle of a day, counted from 1970-01-01. It grows from Monday to Sunday.
pub fn daily(day: u32) -> Level {
    let weekday = (day % 7 + 3) as usize % 7;
    pick(Series::Daily, day, Aim::new(6 + weekday, 2, 15 + 12 * weekday))
}

fn aim(number: u32) -> Aim {
    let level = number.clamp(1, BANDS[13]);
    let band = BANDS[..13].partition_point(|&first| first <= level) - 1;
    if number.is_multiple_of(BREATHER_EVERY) {
        return Aim::new(band.max(1) + 1, 0, 0);
    }
    let (first, end, span) = (BANDS[band], BANDS[band + 1], if band == 12 { 6 } else { 3 });
    let stuck = (level.saturating_sub(12) * 9 / 20).min(75 + level / 20);
    Aim::new(band + 2, ((level - first) * span / (end - first)) as usize, stuck as usize)
}

fn pick(series: Series, number: u32, Aim { colours, par, stuck }: Aim) -> Level {
    let recipe = Recipe { colours, ..Recipe::default() };
    let seed = (series as u64) << 32 | u64::from(number);
    let deals = (0..).map(|candidate| deal(&recipe, &mut Random::new(seed, candidate)));
    let unsorted = deals.filter(|water| !(0..colours as u8).any(|tube| water.is_complete(tube)));
    // With two spare tubes and 14 colours, a whole search takes a small part of the memory allowed.
    let solvable = unsorted.filter_map(|water| {
        let moves = solve(&water, &Budget::untimed()).solution()?.len();
        Some(Level {
            difficulty: Difficulty::measure(&water, moves),
            par: Par { moves, proven: true },
            water,
        })
    });
    let mut hand: Vec<_> = solvable.take(HAND).collect();
    hand.sort_by_key(|level| {
        4 * level.par.moves.abs_diff(par) + usize::from(level.difficulty.stuck).abs_diff(stuck)
    });
    hand.swap_remove(0)
}
