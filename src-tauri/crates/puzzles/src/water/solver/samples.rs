//! Levels for the tests of single pruning rules.

use crate::Random;
use crate::water::{Finish, PourRule, Vessel, Water};

/// In plain tubes, with gaps in half of them. One colour fills two tubes if `has_double` is set.
pub(super) fn deal(colours: usize, has_double: bool, pour_rule: PourRule, random: &mut Random) -> Water {
    let capacity = 3 + random.below(3);
    let spare = 1 + random.below(3);
    let filled = colours + usize::from(has_double);
    let mut layers: Vec<_> = (0..filled * capacity).map(|layer| (layer / capacity % colours) as u8).collect();
    random.shuffle(&mut layers);
    let mut tubes = vec![Vec::new(); filled + spare];
    let used = filled + random.below(2) * random.below(spare + 1);
    for colour in layers {
        let open: Vec<_> = (0..used).filter(|&tube| tubes[tube].len() < capacity).collect();
        tubes[random.pick(&open).unwrap()].push(colour);
    }
    let finish = if random.below(4) == 0 { Finish::Loose } else { Finish::Strict };
    Water::new(finish, pour_rule, vec![Vessel::plain(capacity); tubes.len()], tubes.iter().map(Vec::as_slice))
}
