use super::{Size, Slide};
use crate::{Puzzle, Random};

/// A board drawn uniformly from those that are solvable and not solved.
pub fn scramble(size: Size, random: &mut Random) -> Slide {
    let mut tiles = Slide::solved(size).tiles().to_vec();
    loop {
        random.shuffle(&mut tiles);
        let slide = Slide::from_tiles(size, tiles.clone());
        if slide.is_solvable() && !slide.is_solved() {
            return slide;
        }
    }
}

/// The 4×4 of a day, counted from 1970-01-01. A test pins it.
pub fn daily(day: u32) -> Slide {
    const SERIES: u64 = 4 << 32;
    scramble(Size::FOUR, &mut Random::new(SERIES | u64::from(day), 0))
}
