//! Twists: the optional levels under further rules that stand between the numbered ones.
//!
//! Twist N is the same for everyone, for ever: a test pins them. It is the first deal of its shape
//! that meets every demand. Only proven facts and a fixed simulation decide, never the clock or the
//! solver's tuning.

mod deal;
mod demands;
mod introductions;
mod player;
mod rule;
mod schedule;
mod shape;

pub use rule::Rule;
pub use schedule::{Outline, following, outline};

pub(super) use deal::{deal, with_swap};
pub(super) use demands::{rule_of, without};
pub(super) use shape::{Shape, Tube};

use super::Water;
use crate::{Par, Random};
use demands::{Demands, Mark};

/// Keeps these seeds apart from those of the other series.
const SERIES: u64 = 5 << 32;
/// Up to this twist, which follows level 50, none but a rule's introduction needs planning to be won.
const FORGIVING_TWISTS: u32 = 15;
/// A deal in which a fixed tube matters is so rare that it is worth this many swaps of two layers,
/// to meet the other demands. For the other rules a new deal is quicker.
const SWAPS: usize = 30;

/// A twist's start, with every layer in its true colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Twist {
    pub water: Water,
    pub par: Par,
}

/// Twists are counted from 1, and 0 is read as 1.
///
/// ```
/// use puzzles::water::{PourRule, twist};
///
/// assert_eq!(twist::outline(1).teaches, Some(twist::Rule::Balls));
/// assert_eq!(twist::level(1).water.pour_rule(), PourRule::One);
/// ```
pub fn level(number: u32) -> Twist {
    let Outline { rules, teaches, .. } = outline(number);
    if let Some(water) = teaches.map(introductions::introduction)
        && let Some(moves) = demands::par_of(&water)
    {
        return Twist::proven(water, moves);
    }
    // No one can plan with layers that they can't see.
    let must_forgive = number <= FORGIVING_TWISTS || rules.contains(&Rule::Hidden);
    let demands = Demands::new(&rules, must_forgive);
    let random = &mut Random::new(SERIES | u64::from(number), 0);
    let shape = Shape::choose(number, &rules, random);
    let swaps = if rules.contains(&Rule::Fixed) { SWAPS } else { 0 };
    loop {
        if let Some(water) = deal::deal(&shape, random)
            && let Some(twist) = mend(water, &demands, swaps, random)
        {
            return twist;
        }
    }
}

/// If a deal meets the first demand, swaps layers until it meets all, keeping each swap that loses none.
fn mend(mut water: Water, demands: &Demands, swaps: usize, random: &mut Random) -> Option<Twist> {
    let mut best = demands.mark(&water);
    for _ in 0..swaps {
        if !matches!(best, Mark::Meets(1..)) {
            break;
        }
        let swapped = deal::with_swap(&water, random)?;
        let mark = demands.mark(&swapped);
        if mark >= best {
            (water, best) = (swapped, mark);
        }
    }
    let Mark::MeetsAll { par } = best else { return None };
    Some(Twist::proven(water, par))
}

impl Twist {
    fn proven(water: Water, moves: usize) -> Self {
        Self { water, par: Par { moves, proven: true } }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn early_and_hidden_twists_need_no_planning_and_many_others_do() {
        let (forgiving, others): (Vec<_>, Vec<_>) = (1..=100)
            .filter(|&number| outline(number).teaches.is_none())
            .partition(|&number| number <= FORGIVING_TWISTS || outline(number).rules.contains(&Rule::Hidden));
        let needs_planning = |&number: &u32| !player::can_win(&level(number).water);
        assert_eq!(forgiving.into_iter().find(needs_planning), None);
        assert!(others.into_iter().filter(needs_planning).count() >= 10);
    }
}
