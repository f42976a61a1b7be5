//! A level in a link. This is a stored format, so its numbers are its own and never change.

use super::{Finish, Pour, PourRule, Special, Vessel, Water, WaterDraft};
use crate::digits::{Packer, Unpacker};

const TUBES: usize = 32;
const CAPACITY: usize = 16;
const COLOURS: usize = 20;
const SPECIALS: usize = 4;

impl Water {
    pub(crate) fn pack(&self, packer: &mut Packer) {
        let named = self.vessels().filter_map(|vessel| vessel.special?.colour());
        let colours = usize::from(self.tubes().flatten().copied().chain(named).max().unwrap_or(0)) + 1;
        let is_uneven = self.vessels().any(|vessel| vessel.capacity != self.capacity());
        let tubes = self.tubes().len();
        packer.push(tubes - 1, TUBES);
        packer.push(self.capacity() - 1, CAPACITY);
        packer.push(colours - 1, COLOURS);
        packer.push_flag(self.finish() == Finish::Loose);
        packer.push_flag(self.pour_rule() == PourRule::One);
        packer.push_flag(is_uneven);
        for (vessel, tube) in self.vessels().zip(self.tubes()) {
            if is_uneven {
                packer.push(vessel.capacity - 1, self.capacity());
            }
            packer.push(tube.len(), vessel.capacity + 1);
            tube.iter().for_each(|&colour| packer.push(colour.into(), colours));
            packer.push_flag(vessel.special.is_some());
            if let Some(special) = vessel.special {
                pack_special(special, colours, packer);
            }
        }
    }

    /// `None` unless it is a valid position.
    pub(crate) fn unpack(digits: &mut Unpacker) -> Option<Self> {
        let tubes = digits.take(TUBES) + 1;
        let largest = digits.take(CAPACITY) + 1;
        let colours = digits.take(COLOURS) + 1;
        let mut draft = WaterDraft::empty(0, largest);
        draft.finish = if digits.take_flag() { Finish::Loose } else { Finish::Strict };
        draft.pour = if digits.take_flag() { PourRule::One } else { PourRule::Run };
        let is_uneven = digits.take_flag();
        let mut vessels = Vec::new();
        for _ in 0..tubes {
            let capacity = if is_uneven { digits.take(largest) + 1 } else { largest };
            let layers = digits.take(capacity + 1);
            draft.tubes.push((0..layers).map(|_| Some(digits.take(colours) as u8)).collect());
            let special = digits.take_flag().then(|| unpack_special(colours, digits));
            vessels.push(Vessel { capacity, special });
        }
        draft.set_vessels(vessels);
        draft.position().ok()
    }

    /// The legal pours, by the tube that gives and then by the one that takes.
    pub(crate) fn link_moves(&self) -> impl Iterator<Item = Pour> {
        Pour::all(self.tubes().len()).filter(|&pour| self.amount(pour) > 0)
    }
}

fn pack_special(special: Special, colours: usize, packer: &mut Packer) {
    let number = match special {
        Special::Locked { .. } => 0,
        Special::Fixed => 1,
        Special::Only { .. } => 2,
        Special::Covered => 3,
    };
    packer.push(number, SPECIALS);
    if let Some(colour) = special.colour() {
        packer.push(colour.into(), colours);
    }
}

fn unpack_special(colours: usize, digits: &mut Unpacker) -> Special {
    match digits.take(SPECIALS) {
        0 => Special::Locked { colour: digits.take(colours) as u8 },
        1 => Special::Fixed,
        2 => Special::Only { colour: digits.take(colours) as u8 },
        _ => Special::Covered,
    }
}
