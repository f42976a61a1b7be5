//! The numbered levels. Level N is the same for everyone, for ever: a test pins them.
//!
//! Each level is picked from a hand of solvable deals ranked by measured difficulty. Only proven
//! facts and a fixed simulation decide, never the clock or the solver's tuning.

use super::generate::deal;
use super::{Difficulty, Level, Par, Recipe, solve};
use crate::Random;
use crate::search::Budget;

const HAND: usize = 16;
/// The first level with 2, 3, … 14 colours, and the level at which the climb ends.
const BANDS: [u32; 14] = [1, 2, 5, 10, 17, 27, 40, 56, 75, 97, 122, 150, 181, 500];
const BREATHER_EVERY: u32 = 12;

/// Keeps the seeds of the three series apart.
#[derive(Clone, Copy)]
enum Series {
    Campaign = 1,
    Mystery = 2,
    Daily = 3,
}

/// A level of the campaign, counted from 1.
pub fn level(number: u32) -> Level {
    let (colours, rank) = stage(number);
    pick(Series::Campaign, number, colours, rank)
}

/// A level of the mystery mode. Hidden layers are hard enough, so the deals are the forgiving ones.
pub fn mystery(number: u32) -> Level {
    let (colours, rank) = stage(number);
    pick(Series::Mystery, number, (colours + 1).min(12), rank / 4)
}

/// The puzzle of a day, counted from 1970-01-01. It grows from Monday to Sunday.
pub fn daily(day: u32) -> Level {
    let weekday = (day % 7 + 3) as usize % 7;
    pick(Series::Daily, day, 6 + weekday, HAND * 3 / 4)
}

/// The number of colours, and the place in the hand from easiest to hardest.
fn stage(number: u32) -> (usize, usize) {
    let number = number.max(1);
    let band = BANDS[..BANDS.len() - 1].partition_point(|&first| first <= number) - 1;
    if number.is_multiple_of(BREATHER_EVERY) {
        return (band + 1, 1);
    }
    let (first, end) = (BANDS[band], BANDS[band + 1]);
    let climbed = (number.min(end - 1) - first) as usize * (HAND - 5) / (end - first) as usize;
    (band + 2, 5 + climbed)
}

fn pick(series: Series, number: u32, colours: usize, rank: usize) -> Level {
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
    hand.sort_by_key(|level| (level.difficulty.rating, level.par.moves));
    hand.swap_remove(rank)
}
