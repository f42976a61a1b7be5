//! A position as sets of tubes and of colours, so that pours are found without comparing every pair.

use super::lanes::differences;
use crate::bits::ones;
use crate::water::rules::TubeSet;
use crate::water::stacks::{EMPTY, NO_COLOUR, StackId, Stacks};
use crate::water::{MAX_COLOURS, MAX_TUBES};

/// A bit for each colour.
pub(super) type ColourSet = u32;

/// A power of two above `NO_COLOUR`, so that indexing by colour needs no bounds check.
pub(super) const COLOUR_SLOTS: usize = (NO_COLOUR as usize + 1).next_power_of_two();

/// The sets of one position. The next position of a search differs in only a few tubes, so they are
/// updated and never made anew.
pub(super) struct Masks {
    tubes: [StackId; MAX_TUBES],
    /// Those with more than one colour.
    pub mixed: TubeSet,
    /// Those with room.
    pub open: TubeSet,
    by_top: [TubeSet; COLOUR_SLOTS],
    /// Those on top of several tubes, one of which has room.
    pub colours_to_pour: ColourSet,
    pub colours_with_plain_tube: ColourSet,
}

impl Masks {
    pub(super) fn of_empty_tubes(count: usize) -> Self {
        let all = TubeSet::MAX >> (TubeSet::BITS as usize - count);
        let mut by_top = [0; COLOUR_SLOTS];
        by_top[usize::from(NO_COLOUR)] = all;
        Self {
            tubes: [EMPTY; _],
            mixed: 0,
            open: all,
            by_top,
            colours_to_pour: 0,
            colours_with_plain_tube: 0,
        }
    }

    /// Tubes past the level's own must be empty.
    #[inline(always)]
    pub(super) fn update<const TUBES: usize>(&mut self, stacks: &Stacks, tubes: &[StackId; TUBES]) {
        for tube in ones(differences(&self.tubes, tubes)) {
            let old = &stacks[self.stack(tube)];
            let new = &stacks[tubes[tube]];
            self.by_top[usize::from(old.top) % COLOUR_SLOTS] ^= 1 << tube;
            self.by_top[usize::from(new.top) % COLOUR_SLOTS] ^= 1 << tube;
            self.mixed ^= TubeSet::from((old.borders > 0) != (new.borders > 0)) << tube;
            self.open ^= TubeSet::from((old.room > 0) != (new.room > 0)) << tube;
        }
        self.tubes[..TUBES].copy_from_slice(tubes);
        let mut to_pour = 0;
        let mut with_plain_tube = 0;
        for colour in 0..MAX_COLOURS {
            let alike = self.by_top[colour];
            let is_on_several = alike & alike.wrapping_sub(1) != 0;
            to_pour |= ColourSet::from(is_on_several & (alike & self.open != 0)) << colour;
            with_plain_tube |= ColourSet::from(alike & !self.mixed != 0) << colour;
        }
        self.colours_to_pour = to_pour;
        self.colours_with_plain_tube = with_plain_tube;
    }

    #[inline(always)]
    pub(super) fn stack(&self, tube: usize) -> StackId {
        self.tubes[tube % MAX_TUBES]
    }

    #[inline(always)]
    pub(super) fn first_empty_tube(&self) -> Option<usize> {
        ones(self.topped_by(NO_COLOUR.into())).next()
    }

    #[inline(always)]
    pub(super) fn topped_by(&self, colour: usize) -> TubeSet {
        self.by_top[colour % COLOUR_SLOTS]
    }
}
