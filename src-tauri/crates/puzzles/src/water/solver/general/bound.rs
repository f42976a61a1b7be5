//! A lower bound that knows the rules. A move carries one colour, so each has a bound of its own,
//! and they add up.
//!
//! All of a colour that lies on another must be lifted. So must its bottom runs, but for those in
//! its *homes*: the tubes that it ends in, whose sizes must add up to its layers.

use super::level::{Level, Tubes};
use crate::water::{MAX_CAPACITY, MAX_COLOURS, MAX_TUBES, Special};

/// More than any solution has moves, and small enough for every colour's to add up.
pub(super) const HOPELESS: u16 = 2000;
/// Stands for an amount that no choice of homes holds.
const NO_WAY: i16 = i16::MIN / 2;

pub(super) type Bounds = [u16; MAX_COLOURS];

pub(super) struct Bound<'a> {
    level: &'a Level<'a>,
    /// For each amount, the most moves that homes of that total size can spare.
    spared: Vec<i16>,
}

/// A tube that a colour could end in.
#[derive(Clone, Copy, Default)]
struct Home {
    capacity: u16,
    /// The moves that it would take to lift the bottom run that the colour has in it.
    spares: u16,
    /// The balls of the colour that lie on other colours in it.
    buried: u16,
}

impl<'a> Bound<'a> {
    pub(super) fn new(level: &'a Level<'a>) -> Self {
        Self { level, spared: vec![NO_WAY; MAX_TUBES * MAX_CAPACITY + 1] }
    }

    pub(super) fn of_each_colour(&mut self, tubes: &Tubes) -> Bounds {
        std::array::from_fn(|colour| {
            if self.level.counts[colour] > 0 { self.of_colour(tubes, colour as u8) } else { 0 }
        })
    }

    #[inline]
    pub(super) fn of_colour(&mut self, tubes: &Tubes, colour: u8) -> u16 {
        let level = self.level;
        let one_at_a_time = level.is_one_at_a_time();
        let mut homes = [Home::default(); MAX_TUBES];
        let mut home_count = 0;
        let mut lifts = 0;
        let mut bottom_lifts = 0;
        let mut homeless = level.counts[usize::from(colour)];
        for (&tube, vessel) in tubes.iter().zip(&level.vessels) {
            let contents = level.contents(tube);
            let on_others = u16::from(contents.lifts[usize::from(colour)]);
            let bottom_run = if contents.bottom == colour { u16::from(contents.bottom_run) } else { 0 };
            lifts += on_others;
            if vessel.special == Some(Special::Fixed) && contents.height > 0 {
                // What is in a fixed tube stays, so that must be a home of its colour and of no other.
                let is_too_large = level.is_strict() && bottom_run > 0 && vessel.capacity > homeless;
                if on_others > 0 || is_too_large {
                    return HOPELESS;
                }
                homeless = homeless.saturating_sub(if bottom_run > 0 { vessel.capacity } else { 0 });
                continue;
            }
            let spares = if one_at_a_time { bottom_run } else { bottom_run.min(1) };
            bottom_lifts += spares;
            let is_for_another = match vessel.special {
                Some(Special::Only { colour: only }) => only != colour,
                Some(Special::Locked { .. } | Special::Fixed | Special::Covered) | None => false,
            };
            if !is_for_another || usize::from(bottom_run) == vessel.capacity {
                let buried = if one_at_a_time { on_others } else { 0 };
                homes[home_count] = Home { capacity: vessel.capacity as u16, spares, buried };
                home_count += 1;
            }
        }
        if !level.is_strict() {
            return lifts;
        }
        let is_only_home = homeless == level.counts[usize::from(colour)];
        match self.most_spared(&homes[..home_count], homeless, is_only_home) {
            spared if spared < NO_WAY / 2 => HOPELESS,
            spared => (lifts + bottom_lifts).saturating_add_signed(-spared),
        }
    }

    /// The best choice of homes for an amount: one of its size, or else a knapsack of smaller ones.
    #[inline]
    fn most_spared(&mut self, homes: &[Home], amount: usize, is_only_home: bool) -> i16 {
        let mut best_single = NO_WAY;
        self.spared[1..=amount].fill(NO_WAY);
        self.spared[0] = 0;
        for home in homes {
            let capacity = usize::from(home.capacity);
            if capacity == amount {
                // A ball that is buried in its colour's only home must leave it and come back.
                let returns = if is_only_home { home.buried } else { 0 };
                best_single = best_single.max(home.spares as i16 - returns as i16);
                continue;
            }
            for total in (capacity..=amount).rev() {
                let with_it = self.spared[total - capacity] + home.spares as i16;
                self.spared[total] = self.spared[total].max(with_it);
            }
        }
        best_single.max(self.spared[amount])
    }

    /// Calls `visit` with the position after each pour, unsorted, and its bound. A pour changes
    /// the bound of its own colour, and can only raise another's.
    #[inline]
    pub(super) fn for_each_child(&mut self, tubes: &Tubes, mut visit: impl FnMut(&mut Tubes, u16)) {
        let bounds = self.of_each_colour(tubes);
        let total: u16 = bounds.iter().sum();
        let mut space = [0; MAX_TUBES];
        let child = &mut space[..tubes.len()];
        let level = self.level;
        level.for_each_pour(tubes, |from, to, colour| {
            child.copy_from_slice(tubes);
            level.pour(child, from, to);
            let bound = total - bounds[usize::from(colour)] + self.of_colour(child, colour);
            if bound < HOPELESS {
                visit(child, bound);
            }
        });
    }
}
