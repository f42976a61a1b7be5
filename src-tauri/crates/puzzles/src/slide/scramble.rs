use super::{Goal, Size, Slide};
use crate::{Puzzle, Random};

/// A board drawn uniformly from those that can reach the goal and are not there.
pub fn scramble(goal: &Goal, random: &mut Random) -> Slide {
    let mut tiles = goal.tiles();
    loop {
        random.shuffle(&mut tiles);
        let slide = Slide::from_tiles(tiles.clone(), goal.clone());
        if slide.is_solvable() && !slide.is_solved() {
            return slide;
        }
    }
}

/// The 4×4 of a day, counted from 1970-01-01. A test pins it.
pub fn daily(day: u32) -> Slide {
    const SERIES: u64 = 4 << 32;
    scramble(&Goal::blank_last(Size::FOUR), &mut Random::new(SERIES | u64::from(day), 0))
}
