//! The lower bound, and the pours worth trying from a position.
//!
//! Every border between two colours takes a pour to remove. Under the strict finish, so does every
//! bottom run beyond those that its colour may keep. A pour lowers this bound by one or leaves it
//! as it is; the second kind is *wasted*, and a shortest solution is one with the least waste.

use crate::bits::ones;
use crate::water::stacks::{EMPTY, NO_COLOUR, StackId, Stacks};
use crate::water::{Finish, MAX_COLOURS, Pour, Water};

/// A power of two above `NO_COLOUR`, so that indexing by colour needs no bounds check.
const SLOTS: usize = 32;

pub(in crate::water) struct Rules {
    pub(super) stacks: Stacks,
    strict: bool,
    /// How many tubes each colour fills.
    homes: [u8; SLOTS],
    /// The colours that fit in one tube, a bit each.
    compact: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub pour: Pour,
    pub wasted: bool,
    /// The pour need not be tried unless the rest of the solution may waste this many.
    pub slack: u8,
}

/// Sets of tubes, a bit each.
struct Survey {
    by_top: [u32; SLOTS],
    /// Tubes of a single colour, or empty.
    plain: u32,
    bottoms: [u8; SLOTS],
    /// The colours that top more than one tube, a bit each.
    paired: u32,
}

impl Rules {
    pub(in crate::water) fn new(water: &Water) -> Self {
        let mut layers = [0usize; SLOTS];
        water.tubes().flatten().for_each(|&colour| layers[usize::from(colour)] += 1);
        let homes = layers.map(|layers| layers.div_ceil(water.capacity()) as u8);
        let compact = (0..MAX_COLOURS).filter(|&colour| homes[colour] == 1).map(|colour| 1 << colour).sum();
        Self { stacks: Stacks::new(water), strict: water.finish() == Finish::Strict, homes, compact }
    }

    /// No solution of the start is shorter. The bound is 0 exactly when a position is solved.
    pub(in crate::water) fn bound(&self) -> usize {
        let tubes = &self.stacks.start;
        let borders: usize = tubes.iter().map(|&id| usize::from(self.stacks[id].borders)).sum();
        let bottoms = self.survey(tubes).bottoms;
        let surplus =
            (0..MAX_COLOURS).map(|colour| usize::from(bottoms[colour].saturating_sub(self.homes[colour])));
        borders + if self.strict { surplus.sum() } else { 0 }
    }

    #[inline]
    fn survey(&self, tubes: &[StackId]) -> Survey {
        let mut survey = Survey { by_top: [0; SLOTS], plain: 0, bottoms: [0; SLOTS], paired: 0 };
        let mut exposed = 0;
        for (tube, &id) in tubes.iter().enumerate() {
            let stack = &self.stacks[id];
            survey.by_top[usize::from(stack.top) % SLOTS] |= 1 << tube;
            survey.bottoms[usize::from(stack.bottom) % SLOTS] += 1;
            survey.plain |= u32::from(stack.below == EMPTY) << tube;
            survey.paired |= exposed & 1 << stack.top;
            exposed |= 1 << stack.top;
        }
        survey.paired &= !(1 << NO_COLOUR);
        survey
    }

    /// Lists the pours that a solution wasting at most `slack` may need, the most promising last.
    /// Returns whether more slack may allow more.
    #[inline]
    pub(super) fn candidates(&self, tubes: &[StackId], slack: u8, list: &mut Vec<Candidate>) -> bool {
        list.clear();
        let survey = self.survey(tubes);

        // A solution either may as well begin with a colour's homing pour, or wastes a pour of
        // that colour. So with a slack of n, one of any n + 1 homing pours is a best move.
        let (mut homing, mut count) = (0u32, 0);
        for colour in ones(survey.paired & self.compact) {
            if let Some(pour) = self.homing_pour(&survey, colour) {
                list.push(Candidate { pour, wasted: false, slack: count });
                (homing, count) = (homing | 1 << colour, count + 1);
                if count > slack {
                    list.reverse();
                    return true;
                }
            }
        }

        let mut withheld = false;
        let mut offer = |from: usize, to: usize, colour: usize, wasted: bool| {
            // The waste already charged to this colour may be this very pour.
            let needed = count + u8::from(wasted && homing & 1 << colour == 0);
            if needed > slack {
                withheld = true;
            } else {
                list.push(Candidate { pour: Pour { from: from as u8, to: to as u8 }, wasted, slack: needed });
            }
        };
        for colour in ones(survey.paired) {
            let alike = survey.by_top[colour % SLOTS];
            let frees_surplus = self.strict && survey.bottoms[colour % SLOTS] > self.homes[colour % SLOTS];
            for to in ones(alike) {
                let room = self.stacks[tubes[to]].room;
                for from in ones(if room > 0 { alike & !(1 << to) } else { 0 }) {
                    let source = &self.stacks[tubes[from]];
                    offer(from, to, colour, source.run > room || (source.below == EMPTY && !frees_surplus));
                }
            }
        }
        // Empty tubes are all alike, and moving a plain tube into one only renames the two.
        if let Some(to) = ones(survey.by_top[usize::from(NO_COLOUR)]).next() {
            for from in ones(!survey.plain & u32::MAX >> (32 - tubes.len())) {
                let colour = usize::from(self.stacks[tubes[from]].top) % SLOTS;
                offer(from, to, colour, self.strict && survey.bottoms[colour] >= self.homes[colour]);
            }
        }
        list.reverse();
        withheld
    }

    /// A pour of a one-tube colour into a plain tube that can only be emptied by wasting a pour.
    ///
    /// If that tube is never emptied, the pour is safe: all of the colour fits there, so whatever
    /// a solution pours elsewhere can go there instead, in no more pours, and leave more room.
    #[inline]
    fn homing_pour(&self, survey: &Survey, colour: usize) -> Option<Pour> {
        let alike = survey.by_top[colour % SLOTS];
        let plain = alike & survey.plain;
        let to = ones(plain).next()?;
        let sources = if self.strict {
            // A buried bottom run could become the colour's home at no cost.
            if u32::from(survey.bottoms[colour % SLOTS]) != plain.count_ones() {
                return None;
            }
            // Plain tubes merge first: either may be the one that stays, and the result is the same.
            if plain == 1 << to { alike } else { plain }
        } else {
            alike & !plain
        };
        ones(sources & !(1 << to)).next().map(|from| Pour { from: from as u8, to: to as u8 })
    }
}
