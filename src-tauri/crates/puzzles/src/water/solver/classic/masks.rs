//! A position as sets of tubes and of colours, so that pours are found without comparing every pair.

use crate::bits::ones;
use crate::water::stacks::{NO_COLOUR, Stack, StackId, Stacks};

/// A bit for each tube.
pub(super) type TubeSet = u32;
/// A bit for each colour.
pub(super) type ColourSet = u32;

/// A power of two above `NO_COLOUR`, so that indexing by colour needs no bounds check.
pub(super) const COLOUR_SLOTS: usize = 1 << Stack::COLOUR_BITS;

pub(super) struct Masks {
    pub all: TubeSet,
    /// Tubes of a single colour, or empty.
    pub plain: TubeSet,
    pub full: TubeSet,
    pub colours_on_several_tops: ColourSet,
    pub colours_with_plain_tube: ColourSet,
    /// For each of `Stack::flags`, the tubes that have it.
    by_flag: [TubeSet; Stack::FLAGS],
}

impl Masks {
    #[inline(always)]
    pub(super) fn of(stacks: &Stacks, tubes: &[StackId]) -> Self {
        let mut by_flag = [0; Stack::FLAGS];
        let mut marked = 0;
        let mut marked_twice = 0;
        // Only shifts and ors, which compile to a few vector instructions for each tube.
        for &id in tubes.iter().rev() {
            let stack = &stacks[id];
            by_flag = std::array::from_fn(|flag| (by_flag[flag] << 1) | stack.flags[flag]);
            marked_twice |= marked & stack.colour_marks;
            marked |= stack.colour_marks;
        }
        Self {
            all: TubeSet::MAX >> (TubeSet::BITS as usize - tubes.len()),
            plain: by_flag[Stack::PLAIN],
            full: by_flag[Stack::FULL],
            colours_on_several_tops: marked_twice as ColourSet & !(1 << NO_COLOUR),
            colours_with_plain_tube: (marked >> Stack::PLAIN_MARKS) as ColourSet,
            by_flag,
        }
    }

    #[inline(always)]
    pub(super) fn has_empty_tube(&self) -> bool {
        self.colours_with_plain_tube & (1 << NO_COLOUR) != 0
    }

    #[inline(always)]
    pub(super) fn first_empty_tube(&self) -> Option<usize> {
        if self.has_empty_tube() { ones(self.topped_by(NO_COLOUR.into())).next() } else { None }
    }

    /// The tubes whose top agrees with `colour` in every bit.
    #[inline(always)]
    pub(super) fn topped_by(&self, colour: usize) -> TubeSet {
        let mut tubes = self.all;
        for bit in 0..Stack::COLOUR_BITS {
            let ones_if_clear = ((colour as u32 >> bit) & 1).wrapping_sub(1);
            tubes &= self.by_flag[bit] ^ ones_if_clear;
        }
        tubes
    }
}
