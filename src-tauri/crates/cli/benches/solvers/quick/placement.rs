//! The ratings of the journeys' chapters, from which `first_level` has its thresholds.

use puzzles::slide::{self, ladder};
use puzzles::water::{self, campaign};

const CHAPTER: u32 = 20;
const WATER_CHAPTERS: u32 = 11;

pub(super) fn report() {
    let rate_water = |number| {
        let level = campaign::level(number);
        water::quick::rate(&level.water, false, level.par.moves)
    };
    println!("median rating of each chapter of the water journey: {:?}", medians(WATER_CHAPTERS, rate_water));
    let rate_slide = |number| {
        let level = ladder::level(number).expect("a level of the ladder");
        slide::quick::rate(&level.slide, level.par.moves).expect("a board of 16 cells at most")
    };
    println!("and of the ladder: {:?}", medians(ladder::LEVELS / CHAPTER, rate_slide));
}

fn medians(chapters: u32, rate: impl Fn(u32) -> u16) -> Vec<u16> {
    let median = |chapter: u32| {
        let mut ratings: Vec<_> = (1..=CHAPTER).map(|level| rate(chapter * CHAPTER + level)).collect();
        ratings.sort_unstable();
        ratings[ratings.len() / 2]
    };
    (0..chapters).map(median).collect()
}
