//! The pours worth trying from a position.
//!
//! A pour lowers `Water::lower_bound` by one or leaves it as it is. The second kind is *wasted*,
//! and a shortest solution is one with the least waste.

use crate::Puzzle;
use crate::bits::ones;
use crate::water::stacks::{EMPTY, NO_COLOUR, Stack, StackId, Stacks};
use crate::water::{Finish, MAX_COLOURS, Pour, Water};

/// A power of two above `NO_COLOUR`, so that indexing by colour needs no bounds check.
const SLOTS: usize = 32;

pub(super) struct Rules {
    pub(super) stacks: Stacks,
    pub(super) start_bound: usize,
    strict: bool,
    /// How many tubes each colour fills.
    homes: [u8; SLOTS],
    /// The colours that fit in one tube, a bit each.
    compact: u32,
    /// For each colour, the tubes that began with it at the bottom, a bit each.
    founded: [u32; SLOTS],
    /// For each colour, its runs that lie on another at the start. What lies under a border never changes tube.
    runs: [Vec<Run>; MAX_COLOURS],
}

struct Run {
    tube: usize,
    /// The borders under it, and the room above it.
    borders: u8,
    room: u8,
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
    all: u32,
    /// For each of `Stack::flags`, the tubes that have it.
    planes: [u32; 8],
    /// Tubes of a single colour, or empty.
    plain: u32,
    full: u32,
    /// Sets of colours: those that top more than one tube, and those that have a plain tube.
    paired: u32,
    housed: u32,
}

impl Survey {
    #[inline(always)]
    fn topped_by(&self, colour: usize) -> u32 {
        (0..5).fold(self.all, |tubes, bit| {
            tubes & (self.planes[bit] ^ (colour as u32 >> bit & 1).wrapping_sub(1))
        })
    }
}

impl Rules {
    pub(super) fn new(water: &Water) -> Self {
        let mut layers = [0usize; SLOTS];
        water.tubes().flatten().for_each(|&colour| layers[usize::from(colour)] += 1);
        let homes = layers.map(|layers| layers.div_ceil(water.capacity()) as u8);
        let compact = (0..MAX_COLOURS).filter(|&colour| homes[colour] == 1).map(|colour| 1 << colour).sum();
        let stacks = Stacks::new(water);
        let (mut founded, mut runs) = ([0; SLOTS], [const { Vec::new() }; MAX_COLOURS]);
        for (tube, &top) in stacks.start.iter().enumerate() {
            let downwards = std::iter::successors(Some(top), |&id| Some(stacks[id].below));
            for Stack { top, borders, room, .. } in
                downwards.take_while(|&id| id != EMPTY).map(|id| stacks[id])
            {
                founded[usize::from(top)] |= u32::from(borders == 0) << tube;
                runs[usize::from(top)].extend((borders > 0).then_some(Run { tube, borders, room }));
            }
        }
        Self {
            stacks,
            start_bound: water.lower_bound(),
            strict: water.finish() == Finish::Strict,
            homes,
            compact,
            founded,
            runs,
        }
    }

    #[inline(always)]
    fn survey(&self, tubes: &[StackId]) -> Survey {
        // Only shifts and ors, which compile to a few vector instructions for each tube.
        let (mut planes, mut exposed, mut paired) = ([0u32; 8], 0u64, 0u64);
        for stack in tubes.iter().rev().map(|&id| &self.stacks[id]) {
            planes = std::array::from_fn(|flag| planes[flag] << 1 | stack.flags[flag]);
            paired |= exposed & stack.colour_marks;
            exposed |= stack.colour_marks;
        }
        Survey {
            all: u32::MAX >> (32 - tubes.len()),
            plain: planes[Stack::PLAIN],
            full: planes[Stack::FULL],
            planes,
            paired: paired as u32 & !(1 << NO_COLOUR),
            housed: (exposed >> 32) as u32,
        }
    }

    /// Whether a colour lies at the bottom of more than `count` tubes.
    #[inline]
    fn has_more_bottoms(&self, survey: &Survey, colour: usize, count: u8) -> bool {
        let bottoms = self.founded[colour % SLOTS] & !survey.plain | survey.topped_by(colour) & survey.plain;
        ones(bottoms).nth(count.into()).is_some()
    }

    /// Whether a plain tube of a colour might ever be emptied onto runs that lie on another colour.
    /// It takes room above those runs, and no pour adds to the sum of that room.
    #[inline(always)]
    fn may_empty(&self, tubes: &[StackId], colour: usize, plain: u8) -> bool {
        let room = |run: &Run| match &self.stacks[tubes[run.tube]] {
            stack if stack.borders > run.borders => run.room,
            stack if stack.borders == run.borders => stack.room,
            _ => 0,
        };
        self.runs[colour].iter().map(room).sum::<u8>() >= self.stacks[tubes[usize::from(plain)]].run
    }

    /// Offers the pours that a shortest solution may need, the most promising last.
    #[inline]
    pub(super) fn candidates(&self, tubes: &[StackId], mut offer: impl FnMut(Candidate)) {
        let survey = self.survey(tubes);

        // A solution either may as well begin with a colour's homing pour, or wastes a pour of
        // that colour. So with a slack of n, one of any n + 1 homing pours is a best move.
        let mut homing = [Pour { from: 0, to: 0 }; MAX_COLOURS];
        let (mut charged, mut count) = (0u32, 0u8);
        for colour in ones(survey.paired & survey.housed & self.compact) {
            if let Some(pour) = self.homing_pour(&survey, colour) {
                if !self.may_empty(tubes, colour, pour.to) {
                    // The colour has a plain tube for good, so this pour is safe at any slack.
                    return offer(Candidate { pour, wasted: false, slack: 0 });
                }
                // A buried bottom run could become the colour's home at no cost.
                if !self.strict || self.founded[colour % SLOTS] & !survey.plain == 0 {
                    homing[usize::from(count)] = pour;
                    (charged, count) = (charged | 1 << colour, count + 1);
                }
            }
        }
        let mut offer_other = |from: usize, to: usize, colour: usize, wasted: bool| {
            // The waste already charged to this colour may be this very pour.
            let slack = count + u8::from(wasted && charged & 1 << colour == 0);
            let pour = Pour { from: from as u8, to: to as u8 };
            if charged & 1 << colour == 0 || !homing[..count.into()].contains(&pour) {
                offer(Candidate { pour, wasted, slack });
            }
        };

        // Empty tubes are all alike, and moving a plain tube into one only renames the two.
        let empty = if survey.housed & 1 << NO_COLOUR == 0 { 0 } else { survey.topped_by(NO_COLOUR.into()) };
        if let Some(to) = ones(empty).next() {
            for from in ones(!survey.plain & survey.all) {
                let colour = usize::from(self.stacks[tubes[from]].top) % SLOTS;
                offer_other(
                    from,
                    to,
                    colour,
                    self.strict && self.has_more_bottoms(&survey, colour, self.homes[colour] - 1),
                );
            }
        }
        for colour in ones(survey.paired) {
            let alike = survey.topped_by(colour);
            // Between two tubes alone, partial pours only move liquid to and fro and affect no
            // other colour. They can wait until a third tube shows this colour or is empty.
            let may_split = empty != 0 || ones(alike).nth(2).is_some();
            let frees_surplus =
                || self.strict && self.has_more_bottoms(&survey, colour, self.homes[colour % SLOTS]);
            for to in ones(alike & !survey.full) {
                let room = self.stacks[tubes[to]].room;
                for from in ones(alike & !(1 << to)) {
                    let source = &self.stacks[tubes[from]];
                    let partial = source.run > room;
                    if may_split || !partial {
                        offer_other(from, to, colour, partial || (source.below == EMPTY && !frees_surplus()));
                    }
                }
            }
        }
        for slack in 0..count {
            offer(Candidate { pour: homing[usize::from(slack)], wasted: false, slack });
        }
    }

    /// A pour of a one-tube colour into a plain tube of it.
    ///
    /// If the colour always keeps a plain tube from here on, the pour is safe: all of it fits
    /// there, so whatever a solution pours elsewhere can go there instead, in no more pours, and
    /// leave more room. Giving up the colour's only bottom run wastes a pour.
    #[inline]
    fn homing_pour(&self, survey: &Survey, colour: usize) -> Option<Pour> {
        let alike = survey.topped_by(colour);
        let plain = alike & survey.plain;
        let to = ones(plain).next()?;
        // Where plain tubes must merge they do so first: the result is the same whichever stays.
        let sources = if self.strict && plain != 1 << to { plain } else { alike & !plain };
        ones(sources & !(1 << to)).next().map(|from| Pour { from: from as u8, to: to as u8 })
    }
}
