//! Special tubes that can't be meant as they were entered.

use super::position::UNKNOWN;
use super::{Finish, Special, Water, WaterDraft, WaterFault};

impl WaterDraft {
    /// Refuses a rule that names no colour of the level, or that plainly rules out a win. Unknown
    /// layers get the benefit of the doubt.
    pub fn check_special_tubes(&self) -> Result<(), WaterFault> {
        self.check()?;
        let known = self.clone().deduced();
        if let Some(index) = known.tube_naming_absent_colour() {
            return Err(WaterFault::AbsentColour { tube: index + 1 });
        }
        let water = known.as_seen();
        check_locks(&water)?;
        if let Some(index) = mixed_fixed_tube(&water) {
            return Err(WaterFault::MixedFixedTube { tube: index + 1 });
        }
        match covered_tube_in_the_way(&water) {
            // The tube may yet open while the player pours to uncover the unknown layers.
            Some(index) if known.unknowns() == 0 => Err(WaterFault::CoveredTube { tube: index + 1 }),
            _ => Ok(()),
        }
    }

    fn tube_naming_absent_colour(&self) -> Option<usize> {
        let counts = self.counts();
        let spoken_for = match self.finish {
            Finish::Strict => counts.iter().map(|&layers| self.shortage(layers)).sum(),
            Finish::Loose => 0,
        };
        let may_be_unseen = self.unknowns() > spoken_for;
        let is_absent = |colour: u8| counts[usize::from(colour)] == 0 && !may_be_unseen;
        self.vessels.iter().position(|vessel| vessel.special.and_then(Special::colour).is_some_and(is_absent))
    }
}

/// A covered tube that has to open before the level can be won.
pub(super) fn covered_tube_in_the_way(water: &Water) -> Option<usize> {
    let is_sorted = |index: u8| match water.finish() {
        Finish::Strict => water.tube(index).is_empty() || water.is_complete(index),
        Finish::Loose => !is_mixed(water.tube(index)),
    };
    (0..).zip(water.vessels()).position(|(index, vessel)| vessel.is_covered() && !is_sorted(index))
}

fn mixed_fixed_tube(water: &Water) -> Option<usize> {
    let mut tubes = water.vessels().zip(water.tubes());
    tubes.position(|(vessel, layers)| vessel.special == Some(Special::Fixed) && is_mixed(layers))
}

fn is_mixed(layers: &[u8]) -> bool {
    let mut known = layers.iter().filter(|&&layer| layer != UNKNOWN);
    known.next().is_some_and(|first| known.any(|other| other != first))
}

fn check_locks(water: &Water) -> Result<(), WaterFault> {
    let is_full_of = |tube: u8, colour: u8| {
        let layers = water.tube(tube);
        let may_match = |layer: &u8| [colour, UNKNOWN].contains(layer);
        layers.len() == water.vessel(tube).capacity && layers.iter().all(may_match)
    };
    let waits_for = |lock: u8, holder: u8| {
        let is_held = |key: u8| water.tube(holder).contains(&key) && !is_full_of(holder, key);
        water.vessel(lock).key_colour().is_some_and(is_held)
    };
    let mut locks: Vec<u8> = water.indices().collect();
    if let Some(&lock) = locks.iter().find(|&&lock| waits_for(lock, lock)) {
        return Err(WaterFault::KeyLockedIn { tube: usize::from(lock) + 1 });
    }
    // Only a circle is left once every tube is gone that waits for none, or that none waits for.
    let is_loose_end = |lock: u8, locks: &[u8]| {
        !locks.iter().any(|&other| waits_for(lock, other))
            || !locks.iter().any(|&other| waits_for(other, lock))
    };
    while let Some(place) = locks.iter().position(|&lock| is_loose_end(lock, &locks)) {
        locks.remove(place);
    }
    if locks.is_empty() {
        return Ok(());
    }
    Err(WaterFault::LocksInCircle { tubes: locks.into_iter().map(|lock| usize::from(lock) + 1).collect() })
}
