//! A quick proof that there is no solution, from a game with relaxed rules that has none either.
//!
//! In that game no tube is special, and what is not under a border moves about freely. So a
//! position is only how many borders each tube has left. A border can go if all that is loose
//! still has room without the space above it.

use rustc_hash::FxHashSet;

use crate::search::Budget;
use crate::water::{MAX_CAPACITY, MAX_COLOURS, Water};

/// What a position takes in the set of those seen, and on the stack.
const POSITION_BYTES: usize = 64;
const POSITIONS_BETWEEN_CHECKS: usize = 256;
/// After so many ways to share out the free tubes, one is taken to exist.
const MOST_SHARINGS: usize = 200;

/// How many borders each tube has left, in four bits each.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Borders(u128);

impl Borders {
    const BITS: usize = 4;

    fn of(tubes: &[Tube]) -> Self {
        Self(tubes.iter().rev().fold(0, |packed, tube| packed << Self::BITS | tube.borders.len() as u128))
    }

    fn in_tube(self, index: usize) -> usize {
        (self.0 >> (index * Self::BITS)) as usize % (1 << Self::BITS)
    }

    fn less_one_in(self, index: usize) -> Self {
        Self(self.0 - (1 << (index * Self::BITS)))
    }
}

/// Where a run lies on another colour.
struct Border {
    colour: usize,
    /// The colour and the length of the run under it.
    under: (usize, usize),
    space_above: usize,
}

struct Tube {
    capacity: usize,
    /// Lowest first.
    borders: Vec<Border>,
}

/// How many free tubes there are of each size.
type FreeTubes = [u8; MAX_CAPACITY + 1];

/// False if there may be a solution, or the budget ends first.
pub(super) fn is_dead_end(water: &Water, counts: &[usize; MAX_COLOURS], budget: &Budget) -> bool {
    let tubes: Vec<_> =
        water.tubes().zip(water.vessels()).map(|(layers, vessel)| tube(layers, vessel.capacity)).collect();
    let mut seen = FxHashSet::from_iter([Borders::of(&tubes)]);
    let mut open = vec![Borders::of(&tubes)];
    for expanded in 1usize.. {
        let Some(left) = open.pop() else { return true };
        let is_due = expanded.is_multiple_of(POSITIONS_BETWEEN_CHECKS);
        if left == Borders(0) || (is_due && (seen.len() * POSITION_BYTES > budget.bytes || budget.is_over()))
        {
            break;
        }
        let space = Space::new(&tubes, left, counts);
        for (index, tube) in tubes.iter().enumerate() {
            let Some(top) = tube.borders[..left.in_tube(index)].last() else { continue };
            let next = left.less_one_in(index);
            if !seen.contains(&next) && space.can_do_without(top) {
                seen.insert(next);
                open.push(next);
            }
        }
    }
    false
}

fn tube(layers: &[u8], capacity: usize) -> Tube {
    let runs: Vec<_> = layers.chunk_by(|a, b| a == b).collect();
    let mut space_above = capacity;
    let border = |pair: &[&[u8]]| {
        space_above -= pair[0].len();
        Border { colour: pair[1][0].into(), under: (pair[0][0].into(), pair[0].len()), space_above }
    };
    Tube { capacity, borders: runs.windows(2).map(border).collect() }
}

/// The room that a position has for what is loose.
struct Space {
    /// For each colour, its loose layers and the room above its borders.
    loose: [usize; MAX_COLOURS],
    room: [usize; MAX_COLOURS],
    free: FreeTubes,
}

impl Space {
    fn new(tubes: &[Tube], left: Borders, counts: &[usize; MAX_COLOURS]) -> Self {
        let mut space = Self { loose: *counts, room: [0; MAX_COLOURS], free: FreeTubes::default() };
        for (index, tube) in tubes.iter().enumerate() {
            let borders = &tube.borders[..left.in_tube(index)];
            for &Border { under: (colour, layers), .. } in borders {
                space.loose[colour] -= layers;
            }
            match borders.last() {
                Some(top) => space.room[top.colour] += top.space_above,
                None => space.free[tube.capacity] += 1,
            }
        }
        space
    }

    fn can_do_without(&self, border: &Border) -> bool {
        // What each colour must put in free tubes, for those that must put any.
        let mut needs = [0; MAX_COLOURS];
        let mut count = 0;
        for colour in 0..MAX_COLOURS {
            let lost = if colour == border.colour { border.space_above } else { 0 };
            needs[count] = self.loose[colour].saturating_sub(self.room[colour] - lost);
            count += usize::from(needs[count] > 0);
        }
        needs[..count].sort_unstable_by(|a, b| b.cmp(a));
        may_hold(0, &needs[..count], 0, &mut self.free.clone(), &mut 0)
    }
}

/// Whether the free tubes could hold a need, in tubes up to `largest`, and then the other needs.
/// Those come in descending order.
fn may_hold(need: usize, others: &[usize], largest: usize, free: &mut FreeTubes, tries: &mut usize) -> bool {
    if need == 0 {
        return match others {
            [next, rest @ ..] => may_hold(*next, rest, MAX_CAPACITY, free, tries),
            [] => true,
        };
    }
    *tries += 1;
    *tries > MOST_SHARINGS
        || (1..=largest).any(|size| {
            if free[size] == 0 {
                return false;
            }
            free[size] -= 1;
            let holds = may_hold(need.saturating_sub(size), others, size, free, tries);
            free[size] += 1;
            holds
        })
}
