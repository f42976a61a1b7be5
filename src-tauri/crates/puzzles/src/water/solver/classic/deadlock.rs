//! Sees that a pour must be wasted, because colours wait for each other.
//!
//! A colour whose bottom runs are all buried is *waiting*: to pour it into an empty tube is waste. Until
//! one is uncovered, its runs can only go onto each other. This plays on with no waste, as if room
//! were never used up and empty tubes were never short. If even that stops, so does the real game.

use super::masks::{COLOUR_SLOTS, ColourSet};
use super::pours::MoveGenerator;
use crate::bits::ones;
use crate::water::MAX_TUBES;
use crate::water::rules::TubeSet;
use crate::water::stacks::{EMPTY, StackId, Stacks};

/// The runs of one colour that have come to the top of mixed tubes.
#[derive(Clone, Copy, Default)]
struct Uncovered {
    /// Those that are still to be poured.
    tubes: TubeSet,
    /// The most room above any, which tube that is, and the most above any other.
    most_room: u8,
    roomiest: u8,
    next_most_room: u8,
}

struct Relaxed<'a> {
    stacks: &'a Stacks,
    tubes: [StackId; MAX_TUBES],
    colours: [Uncovered; COLOUR_SLOTS],
    with_plain_tube: ColourSet,
    /// The colours that may have a new pour.
    changed: ColourSet,
}

pub(super) fn must_waste(generator: &MoveGenerator, tubes: &[StackId]) -> bool {
    let stacks = &generator.stacks;
    let mut game = Relaxed {
        stacks,
        tubes: [EMPTY; _],
        colours: [Uncovered::default(); _],
        with_plain_tube: 0,
        changed: 0,
    };
    let mut with_bottom: ColourSet = 0;
    for (tube, &id) in tubes.iter().enumerate() {
        with_bottom |= 1 << stacks[id].bottom;
        game.uncover(tube, id);
    }
    let may_wait = if generator.strict { with_bottom & generator.one_tube_colours } else { 0 };
    // Once no colour waits, every run can go.
    while may_wait & !game.with_plain_tube != 0 {
        let Some(colour) = ones(game.changed).next() else { return true };
        game.changed &= !(1 << colour);
        game.pour_colour(colour, may_wait & !game.with_plain_tube & (1 << colour) != 0);
    }
    false
}

impl Relaxed<'_> {
    #[inline(always)]
    fn uncover(&mut self, tube: usize, id: StackId) {
        let stack = &self.stacks[id];
        self.tubes[tube % MAX_TUBES] = id;
        self.changed |= 1 << stack.top;
        if stack.borders == 0 {
            self.with_plain_tube |= 1 << stack.top;
            return;
        }
        let runs = &mut self.colours[usize::from(stack.top) % COLOUR_SLOTS];
        runs.tubes |= 1 << tube;
        runs.next_most_room = runs.next_most_room.max(runs.most_room.min(stack.room));
        runs.roomiest = if stack.room > runs.most_room { tube as u8 } else { runs.roomiest };
        runs.most_room = runs.most_room.max(stack.room);
    }

    #[inline(always)]
    fn pour_colour(&mut self, colour: usize, is_waiting: bool) {
        let runs = self.colours[colour % COLOUR_SLOTS];
        for tube in ones(runs.tubes) {
            let stack = &self.stacks[self.tubes[tube % MAX_TUBES]];
            let room = if tube == usize::from(runs.roomiest) { runs.next_most_room } else { runs.most_room };
            if !is_waiting || stack.run <= room {
                self.colours[colour % COLOUR_SLOTS].tubes &= !(1 << tube);
                self.uncover(tube, stack.below);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Budget;
    use crate::water::PourRule;
    use crate::water::solver::samples::deal;
    use crate::water::solver::{classic, general};
    use crate::{Puzzle, Random};

    #[test]
    fn no_level_with_a_deadlock_is_solved_within_its_bound() {
        let mut deadlocks = 0;
        for seed in 0..3000 {
            let random = &mut Random::new(seed, 0);
            let water = deal(2 + random.below(4), seed % 4 == 0, PourRule::Run, random);
            let generator = MoveGenerator::new(&water);
            if must_waste(&generator, &generator.stacks.start) {
                let length = general::solve(&water, &Budget::untimed()).solution().map(<[_]>::len);
                assert_ne!(length, Some(water.lower_bound()), "{water:?}");
                deadlocks += usize::from(length.is_some());
            }
        }
        assert!(deadlocks > 200, "{deadlocks}");
    }

    #[test]
    fn searches_long_enough_to_look_for_deadlocks_stay_shortest() {
        let mut long = 0;
        for seed in 0..120 {
            let water = deal(10, seed % 4 == 0, PourRule::Run, &mut Random::new(seed, 0));
            let outcome = classic::solve(&water, &Budget::untimed());
            if outcome.states > 600 && water.lower_bound() > 30 {
                let plain = general::solve(&water, &Budget::untimed());
                assert_eq!(outcome.solution().map(<[_]>::len), plain.solution().map(<[_]>::len), "{water:?}");
                long += 1;
            }
        }
        assert!(long > 10, "{long}");
    }
}
