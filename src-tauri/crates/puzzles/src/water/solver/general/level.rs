//! A level's rules, on positions packed as a stack number for each tube.

use std::ops::Range;

use crate::water::stacks::{EMPTY, Stack, StackId, Stacks};
use crate::water::{Finish, MAX_COLOURS, Pour, PourRule, Vessel, Water};

/// Set on a tube's stack number while it is locked. There are far fewer stacks than this.
const LOCKED: StackId = 1 << 15;

/// The tubes, in the order of `Level::vessels`.
pub(super) type Tubes = [StackId];

/// What the bound needs to know of a stack.
#[derive(Clone, Copy, Default)]
pub(super) struct Contents {
    pub height: u8,
    /// The colour and the length of the bottom run.
    pub bottom: u8,
    pub bottom_run: u8,
    /// For each colour, the moves that it takes to lift all of it that lies on the bottom run.
    pub lifts: [u8; MAX_COLOURS],
    /// For each colour, the room above its runs that lie on others, were each on top.
    room_above: [u8; MAX_COLOURS],
    /// The colours in it, a bit each.
    pub colours: u32,
}

pub(super) struct Level<'a> {
    water: &'a Water,
    stacks: Stacks,
    contents: Vec<Contents>,
    /// Like vessels are neighbours.
    pub vessels: Vec<Vessel>,
    /// Where each of those stands in `water`.
    places: Vec<u8>,
    /// The runs of like vessels, within which tubes are kept sorted.
    groups: Vec<Range<usize>>,
    /// The layers of each colour.
    pub counts: [usize; MAX_COLOURS],
    pub start: Vec<StackId>,
}

impl<'a> Level<'a> {
    pub(super) fn new(water: &'a Water) -> Self {
        let stacks = Stacks::new(water);
        let mut places: Vec<u8> = water.indices().collect();
        places.sort_by_key(|&place| water.vessel(place));
        let vessels: Vec<_> = places.iter().map(|&place| water.vessel(place)).collect();
        let mut groups: Vec<Range<usize>> = Vec::new();
        for alike in vessels.chunk_by(|a, b| a == b) {
            let first = groups.last().map_or(0, |group| group.end);
            groups.push(first..first + alike.len());
        }
        let mut counts = [0; MAX_COLOURS];
        water.tubes().flatten().for_each(|&colour| counts[usize::from(colour)] += 1);
        let contents = contents_of(&stacks, water.pour_rule());
        let level = Self { water, stacks, contents, vessels, places, groups, counts, start: Vec::new() };
        let mut start = level.unsorted_start();
        level.sort(&mut start);
        Self { start, ..level }
    }

    fn unsorted_start(&self) -> Vec<StackId> {
        let tube = |(&place, vessel): (&u8, &Vessel)| {
            let lock = if vessel.key_colour().is_some() { LOCKED } else { 0 };
            self.stacks.start[usize::from(place)] | lock
        };
        self.places.iter().zip(&self.vessels).map(tube).collect()
    }

    pub(super) fn is_one_at_a_time(&self) -> bool {
        match self.water.pour_rule() {
            PourRule::One => true,
            PourRule::Run => false,
        }
    }

    pub(super) fn is_strict(&self) -> bool {
        match self.water.finish() {
            Finish::Strict => true,
            Finish::Loose => false,
        }
    }

    pub(super) fn has_one_tube_colours_in_plain_tubes(&self) -> bool {
        self.water.has_plain_tubes() && self.counts.iter().all(|&count| count <= self.water.capacity())
    }

    /// Of a tube that is not locked. Its `room` is that of the largest tube.
    #[inline]
    pub(super) fn stack(&self, tube: StackId) -> &Stack {
        &self.stacks[tube]
    }

    /// In plain tubes, the room above a colour's runs that lie on others, and its longest bottom run
    /// that lies under others.
    #[inline]
    pub(super) fn room_and_buried_bottom(&self, tubes: &Tubes, colour: u8) -> (u16, u16) {
        let mut room = 0;
        let mut longest_bottom = 0;
        for &tube in tubes {
            let contents = self.contents(tube);
            room += u16::from(contents.room_above[usize::from(colour)]);
            if contents.bottom == colour && contents.bottom_run < contents.height {
                longest_bottom = longest_bottom.max(contents.bottom_run.into());
            }
        }
        (room, longest_bottom)
    }

    #[inline]
    pub(super) fn contents(&self, tube: StackId) -> &Contents {
        &self.contents[usize::from(tube & !LOCKED)]
    }

    /// Calls `visit` with the source, target and colour of each pour, but only once for like tubes.
    #[inline]
    pub(super) fn for_each_pour(&self, tubes: &Tubes, mut visit: impl FnMut(usize, usize, u8)) {
        let is_twin =
            |index: usize, of: usize| tubes[index] == tubes[of] && self.vessels[index] == self.vessels[of];
        for from in (0..tubes.len()).filter(|&from| self.gives(tubes, from)) {
            if from > 0 && is_twin(from, from - 1) {
                continue;
            }
            let colour = self.stacks[tubes[from]].top;
            for to in (0..tubes.len()).filter(|&to| to != from && self.takes(tubes, to, colour)) {
                if !(to > 0 && to - 1 != from && is_twin(to, to - 1)) {
                    visit(from, to, colour);
                }
            }
        }
    }

    #[inline]
    fn gives(&self, tubes: &Tubes, index: usize) -> bool {
        let vessel = self.vessels[index];
        let tube = tubes[index];
        tube != EMPTY && tube & LOCKED == 0 && (vessel.gives() || vessel.key_colour().is_some())
    }

    #[inline]
    fn takes(&self, tubes: &Tubes, index: usize, colour: u8) -> bool {
        let vessel = self.vessels[index];
        let tube = tubes[index];
        tube & LOCKED == 0
            && (tube == EMPTY || self.stacks[tube].top == colour)
            && self.room(tubes, index) > 0
            && (vessel.takes(colour) || vessel.key_colour().is_some())
    }

    #[inline]
    fn room(&self, tubes: &Tubes, index: usize) -> u8 {
        self.vessels[index].capacity as u8 - self.contents(tubes[index]).height
    }

    /// Makes a legal pour. The tubes are left unsorted.
    #[inline]
    pub(super) fn pour(&self, tubes: &mut Tubes, from: usize, to: usize) {
        let source = &self.stacks[tubes[from]];
        let amount = if self.is_one_at_a_time() { 1 } else { source.run.min(self.room(tubes, to)) };
        (tubes[from], tubes[to]) = self.stacks.pour_amount(tubes[from], tubes[to], amount);
        self.open_locks(tubes, source.top);
    }

    /// The same for one ball between plain tubes.
    #[inline]
    pub(super) fn move_ball(&self, tubes: &mut Tubes, from: usize, to: usize) {
        (tubes[from], tubes[to]) = self.stacks.pour_amount(tubes[from], tubes[to], 1);
    }

    /// Only the colour that has moved can have been finished.
    #[inline]
    fn open_locks(&self, tubes: &mut Tubes, colour: u8) {
        for index in 0..tubes.len() {
            let is_waiting = tubes[index] & LOCKED != 0 && self.vessels[index].key_colour() == Some(colour);
            if is_waiting && self.is_finished(tubes, colour) {
                tubes[index] &= !LOCKED;
            }
        }
    }

    fn is_finished(&self, tubes: &Tubes, colour: u8) -> bool {
        tubes.iter().zip(&self.vessels).all(|(&tube, vessel)| {
            let contents = self.contents(tube);
            contents.colours & (1 << colour) == 0 || usize::from(contents.bottom_run) == vessel.capacity
        })
    }

    #[inline]
    pub(super) fn sort(&self, tubes: &mut Tubes) {
        for group in &self.groups {
            tubes[group.clone()].sort_unstable();
        }
    }

    /// The pours on the real tubes that pass through these sorted positions, after the start. Each
    /// comes with the number of pours that lead to it, all from one tube.
    pub(super) fn pours_through<'b>(&self, positions: impl Iterator<Item = (&'b Tubes, u16)>) -> Vec<Pour> {
        let mut tubes = self.unsorted_start();
        let mut pours = Vec::new();
        for (next, moves) in positions {
            let from_each_tube = |from| Some((from, self.targets_on_way(&tubes, from, 0, moves, next)?));
            let Some((from, targets)) = (0..tubes.len()).find_map(from_each_tube) else { break };
            for to in targets {
                self.pour(&mut tubes, from, to);
                pours.push(Pour { from: self.places[from], to: self.places[to] });
            }
        }
        pours
    }

    /// The targets of so many pours from one tube that lead to the sorted `end`. Their order makes
    /// no difference, so none comes before `first`.
    fn targets_on_way(
        &self,
        tubes: &Tubes,
        from: usize,
        first: usize,
        moves: u16,
        end: &Tubes,
    ) -> Option<Vec<usize>> {
        if moves == 0 {
            let mut sorted = tubes.to_vec();
            self.sort(&mut sorted);
            return (sorted == end).then(Vec::new);
        }
        let colour = self.gives(tubes, from).then(|| self.stacks[tubes[from]].top)?;
        let mut targets = (first..tubes.len()).filter(|&to| to != from && self.takes(tubes, to, colour));
        targets.find_map(|to| {
            let mut after = tubes.to_vec();
            self.pour(&mut after, from, to);
            let later = self.targets_on_way(&after, from, to, moves - 1, end)?;
            Some([vec![to], later].concat())
        })
    }
}

/// A stack is numbered after the one below it.
fn contents_of(stacks: &Stacks, pour_rule: PourRule) -> Vec<Contents> {
    let mut all = vec![Contents::default()];
    for stack in (1..stacks.len()).map(|id| &stacks[id as StackId]) {
        let mut contents = all[usize::from(stack.below)];
        contents.height += stack.run;
        contents.colours |= 1 << stack.top;
        if stack.below == EMPTY {
            contents.bottom = stack.top;
            contents.bottom_run = stack.run;
        } else {
            contents.lifts[usize::from(stack.top)] += match pour_rule {
                PourRule::One => stack.run,
                PourRule::Run => 1,
            };
            contents.room_above[usize::from(stack.top)] += stack.room;
        }
        all.push(contents);
    }
    all
}
