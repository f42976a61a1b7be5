//! The pours worth trying from a position.
//!
//! A pour lowers `Water::lower_bound` by one or leaves it as it is. The second kind is *wasted*,
//! and a shortest solution is one with the least waste. A *plain* tube has one colour or none.

use std::ops::ControlFlow;

use super::masks::{COLOUR_SLOTS, ColourSet, Masks};
use crate::Puzzle;
use crate::bits::ones;
use crate::water::rules::TubeSet;
use crate::water::stacks::{EMPTY, Stack, Stacks};
use crate::water::{Finish, MAX_COLOURS, Pour, Water};

pub(super) struct MoveGenerator {
    pub(super) stacks: Stacks,
    pub(super) start_bound: usize,
    pub(super) strict: bool,
    /// How many tubes each colour fills.
    tubes_filled: [u8; COLOUR_SLOTS],
    pub(super) one_tube_colours: ColourSet,
    /// For each colour, the tubes that began with it at the bottom.
    start_bottoms: [TubeSet; COLOUR_SLOTS],
    upper_runs: [Vec<UpperRun>; MAX_COLOURS],
}

/// A run that lies on another colour at the start. What lies under a border never changes tube.
struct UpperRun {
    tube: usize,
    borders_below: u8,
    room_above: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub pour: Pour,
    pub wasted: bool,
    /// The pour need not be tried unless the rest of the solution may waste this many.
    pub slack: u8,
}

/// A position's homing pours, at most one for each colour.
///
/// A solution either may as well begin with a colour's homing pour, or wastes a pour of that
/// colour. So with a slack of n, one of any n + 1 homing pours is a best move.
struct HomingPours {
    pours: [Pour; MAX_COLOURS],
    count: u8,
    colours: ColourSet,
}

impl HomingPours {
    const NONE: Self = Self { pours: [Pour { from: 0, to: 0 }; MAX_COLOURS], count: 0, colours: 0 };

    #[inline(always)]
    fn push(&mut self, colour: usize, pour: Pour) {
        self.pours[usize::from(self.count)] = pour;
        self.count += 1;
        self.colours |= 1 << colour;
    }

    /// Offers a pour of `colour`, unless it is one of these. To begin with it passes them all over.
    #[inline(always)]
    fn offer_other(&self, pour: Pour, colour: usize, wasted: bool, offer: &mut impl FnMut(Candidate)) {
        let has_homing_pour = self.colours & (1 << colour) != 0;
        // The waste already counted for this colour may be this very pour.
        let slack = self.count + u8::from(wasted && !has_homing_pour);
        if !has_homing_pour || !self.pours[..self.count.into()].contains(&pour) {
            offer(Candidate { pour, wasted, slack });
        }
    }
}

impl MoveGenerator {
    pub(super) fn new(water: &Water) -> Self {
        let tubes_filled = tubes_filled(water);
        let one_tube_colours = (0..MAX_COLOURS).filter(|&colour| tubes_filled[colour] == 1);
        let mut generator = Self {
            stacks: Stacks::new(water),
            start_bound: water.lower_bound(),
            strict: water.finish() == Finish::Strict,
            tubes_filled,
            one_tube_colours: one_tube_colours.map(|colour| 1 << colour).sum(),
            start_bottoms: [0; COLOUR_SLOTS],
            upper_runs: Default::default(),
        };
        for tube in 0..generator.stacks.start.len() {
            generator.record_runs(tube);
        }
        generator
    }

    fn record_runs(&mut self, tube: usize) {
        let mut id = self.stacks.start[tube];
        while id != EMPTY {
            let Stack { top, borders, room, below, .. } = self.stacks[id];
            let colour = usize::from(top);
            if borders == 0 {
                self.start_bottoms[colour] |= 1 << tube;
            } else {
                self.upper_runs[colour].push(UpperRun { tube, borders_below: borders, room_above: room });
            }
            id = below;
        }
    }

    /// To be updated to a position.
    pub(super) fn blank_masks(&self) -> Masks {
        Masks::of_empty_tubes(self.stacks.start.len())
    }

    /// Offers the pours that a shortest solution may need, the most promising last.
    #[inline]
    pub(super) fn candidates(&self, masks: &Masks, mut offer: impl FnMut(Candidate)) {
        let mut homing = HomingPours::NONE;
        if let ControlFlow::Break(forced) = self.find_homing_pours(masks, &mut homing) {
            offer(Candidate { pour: forced, wasted: false, slack: 0 });
            return;
        }
        self.offer_pours_into_empty(masks, &homing, &mut offer);
        for colour in ones(masks.colours_to_pour) {
            self.offer_pours_onto_colour(colour, masks, &homing, &mut offer);
        }
        for slack in 0..homing.count {
            offer(Candidate { pour: homing.pours[usize::from(slack)], wasted: false, slack });
        }
    }

    /// Breaks off at a pour that is safe at any slack, since no other need then be tried.
    #[inline(always)]
    fn find_homing_pours(&self, masks: &Masks, homing: &mut HomingPours) -> ControlFlow<Pour> {
        let colours = masks.colours_to_pour & masks.colours_with_plain_tube & self.one_tube_colours;
        for colour in ones(colours) {
            let Some(pour) = self.homing_pour(masks, colour) else { continue };
            if !self.may_empty(masks, colour, pour.to) {
                // The colour has a plain tube for good.
                return ControlFlow::Break(pour);
            }
            // A buried bottom run could become the colour's home at no cost.
            if !self.strict || self.buried_bottoms(masks, colour) == 0 {
                homing.push(colour, pour);
            }
        }
        ControlFlow::Continue(())
    }

    /// A pour of a one-tube colour into a plain tube of it.
    ///
    /// If the colour always keeps a plain tube from here on, the pour is safe: all of it fits
    /// there, so whatever a solution pours elsewhere can go there instead, in no more pours, and
    /// leave more room. Giving up the colour's only bottom run wastes a pour.
    #[inline]
    fn homing_pour(&self, masks: &Masks, colour: usize) -> Option<Pour> {
        let alike = masks.topped_by(colour);
        let plain = alike & !masks.mixed;
        let to = ones(plain).next()?;
        // Where plain tubes must merge they do so first: the result is the same whichever stays.
        let must_merge = self.strict && plain != 1 << to;
        let sources = if must_merge { plain } else { alike & !plain };
        let from = ones(sources & !(1 << to)).next()?;
        Some(pour_between(from, to))
    }

    /// Whether a plain tube of a colour might ever be emptied onto runs that lie on another colour.
    /// It takes room above those runs, and no pour adds to the sum of that room.
    #[inline(always)]
    fn may_empty(&self, masks: &Masks, colour: usize, plain_tube: u8) -> bool {
        let runs = self.upper_runs[colour].iter();
        let room: u8 = runs.map(|run| run.room_in(&self.stacks[masks.stack(run.tube)])).sum();
        room >= self.stacks[masks.stack(usize::from(plain_tube))].run
    }

    /// Empty tubes are all alike, and moving a plain tube into one only renames the two.
    #[inline(always)]
    fn offer_pours_into_empty(&self, masks: &Masks, homing: &HomingPours, offer: &mut impl FnMut(Candidate)) {
        let Some(to) = masks.first_empty_tube() else { return };
        for from in ones(masks.mixed) {
            let colour = usize::from(self.stacks[masks.stack(from)].top) % COLOUR_SLOTS;
            // The pour removes a border, but may make a bottom run that the colour can't keep.
            let wasted = self.strict && self.has_more_bottoms(masks, colour, self.tubes_filled[colour] - 1);
            homing.offer_other(pour_between(from, to), colour, wasted, offer);
        }
    }

    #[inline(always)]
    fn offer_pours_onto_colour(
        &self,
        colour: usize,
        masks: &Masks,
        homing: &HomingPours,
        offer: &mut impl FnMut(Candidate),
    ) {
        let alike = masks.topped_by(colour);
        // Between two tubes alone, partial pours only move liquid to and fro and affect no
        // other colour. They can wait until a third tube shows this colour or is empty.
        let may_split = masks.first_empty_tube().is_some() || has_more_than(alike, 2);
        for to in ones(alike & masks.open) {
            let room = self.stacks[masks.stack(to)].room;
            for from in ones(alike & !(1 << to)) {
                let source = &self.stacks[masks.stack(from)];
                let partial = source.run > room;
                if may_split || !partial {
                    let wasted =
                        partial || (source.below == EMPTY && !self.has_surplus_bottom(masks, colour));
                    homing.offer_other(pour_between(from, to), colour, wasted, offer);
                }
            }
        }
    }

    /// Whether the colour has a bottom run that it must give up.
    #[inline(always)]
    fn has_surplus_bottom(&self, masks: &Masks, colour: usize) -> bool {
        self.strict && self.has_more_bottoms(masks, colour, self.tubes_filled[colour % COLOUR_SLOTS])
    }

    /// Whether a colour lies at the bottom of more than `count` tubes.
    #[inline]
    fn has_more_bottoms(&self, masks: &Masks, colour: usize, count: u8) -> bool {
        let plain_tubes = masks.topped_by(colour) & !masks.mixed;
        has_more_than(self.buried_bottoms(masks, colour) | plain_tubes, count.into())
    }

    /// The tubes that have the colour at the bottom, under another.
    #[inline(always)]
    fn buried_bottoms(&self, masks: &Masks, colour: usize) -> TubeSet {
        self.start_bottoms[colour % COLOUR_SLOTS] & masks.mixed
    }
}

impl UpperRun {
    /// The room above the run, given what its tube now holds. A run that is gone has none.
    #[inline(always)]
    fn room_in(&self, stack: &Stack) -> u8 {
        if stack.borders > self.borders_below {
            self.room_above
        } else if stack.borders == self.borders_below {
            stack.room
        } else {
            0
        }
    }
}

fn tubes_filled(water: &Water) -> [u8; COLOUR_SLOTS] {
    let mut layers = [0usize; COLOUR_SLOTS];
    for &colour in water.tubes().flatten() {
        layers[usize::from(colour)] += 1;
    }
    layers.map(|layers| layers.div_ceil(water.capacity()) as u8)
}

#[inline(always)]
fn pour_between(from: usize, to: usize) -> Pour {
    Pour { from: from as u8, to: to as u8 }
}

/// For small counts this is quicker than `count_ones`, where the target has no instruction for it.
#[inline(always)]
fn has_more_than(tubes: TubeSet, count: usize) -> bool {
    ones(tubes).nth(count).is_some()
}
