//! Deals colours into a shape, and names the colours that its special tubes need.

use super::rule::Rule;
use super::shape::{Shape, Tube};
use crate::Random;
use crate::water::discoveries::{Spot, spots};
use crate::water::{Finish, Special, Vessel, Water};

/// The deal may be unsolvable. `None` if a special tube has no colour to name.
pub(in crate::water) fn deal(shape: &Shape, random: &mut Random) -> Option<Water> {
    let mut deal = Deal::shuffled(shape, random);
    for tube in deal.places_of(Some(Rule::Fixed)) {
        deal.start_fixed(tube, random)?;
    }
    for tube in deal.places_of(Some(Rule::Only)) {
        let colour = deal.claim_colour(tube, random)?;
        deal.vessels[tube].special = Some(Special::Only { colour });
    }
    for tube in deal.places_of(Some(Rule::Locked)) {
        deal.lock(tube, random)?;
    }
    Some(Water::new(Finish::Strict, shape.pour, deal.vessels, deal.layers))
}

/// Two layers of different colours change places, but none in a fixed tube.
pub(in crate::water) fn with_swap(water: &Water, random: &mut Random) -> Option<Water> {
    let mut layers: Vec<_> = water.tubes().map(<[u8]>::to_vec).collect();
    let mut cells: Vec<_> = spots(&layers).collect();
    cells.retain(|&(tube, _)| water.vessel(tube as u8).special != Some(Special::Fixed));
    let first = random.pick(&cells)?;
    cells.retain(|&(tube, height)| layers[tube][height] != layers[first.0][first.1]);
    swap(&mut layers, first, random.pick(&cells)?);
    Some(Water::new(water.finish(), water.pour_rule(), water.vessels().collect(), layers))
}

fn swap(layers: &mut [Vec<u8>], first: Spot, second: Spot) {
    let colour = layers[first.0][first.1];
    layers[first.0][first.1] = layers[second.0][second.1];
    layers[second.0][second.1] = colour;
}

struct Deal {
    tubes: Vec<Tube>,
    vessels: Vec<Vessel>,
    /// Each tube's colours, bottom first.
    layers: Vec<Vec<u8>>,
    /// Each colour that no special tube has been given yet, and how many layers it has.
    unclaimed: Vec<(u8, usize)>,
}

impl Deal {
    fn shuffled(shape: &Shape, random: &mut Random) -> Self {
        let mut amounts: Vec<_> = shape.filled.iter().map(|tube| tube.capacity).collect();
        random.shuffle(&mut amounts);
        let unclaimed: Vec<_> = (0..).zip(amounts).collect();
        let mut pile: Vec<_> = unclaimed.iter().flat_map(|&(colour, amount)| vec![colour; amount]).collect();
        random.shuffle(&mut pile);
        // The pile runs out at the spare tubes.
        let mut pile = pile.into_iter();
        let layers = shape.tubes().map(|tube| pile.by_ref().take(tube.capacity).collect()).collect();
        let vessels = shape.tubes().map(|tube| Vessel::plain(tube.capacity)).collect();
        Self { tubes: shape.tubes().collect(), vessels, layers, unclaimed }
    }

    fn places_of(&self, rule: Option<Rule>) -> Vec<usize> {
        (0..self.tubes.len()).filter(|&place| self.tubes[place].rule == rule).collect()
    }

    /// A colour that would just fill a tube.
    fn claim_colour(&mut self, tube: usize, random: &mut Random) -> Option<u8> {
        random.shuffle(&mut self.unclaimed);
        let index = self.unclaimed.iter().position(|&(_, amount)| amount == self.tubes[tube].capacity)?;
        Some(self.unclaimed.remove(index).0)
    }

    /// An empty fixed tube almost never changes a par, since what would be poured out of it can as
    /// well be poured in. So it starts with a layer that one would like to move: another tube has
    /// room on top of that colour, and a third has the colour at its bottom.
    fn start_fixed(&mut self, tube: usize, random: &mut Random) -> Option<()> {
        let colour = self.claim_colour(tube, random)?;
        let mut full = self.places_of(None);
        full.retain(|&place| self.layers[place].len() == self.tubes[place].capacity);
        random.shuffle(&mut full);
        let [with_room, with_bottom, ..] = full[..] else { return None };
        let top = self.layers[with_room].len() - 1;
        let wanted = [(with_room, top), (with_room, top - 1), (with_bottom, 0)];
        for (settled, &cell) in wanted.iter().enumerate() {
            let mut cells: Vec<_> = spots(&self.layers).collect();
            cells.retain(|&(tube, height)| self.layers[tube][height] == colour);
            cells.retain(|cell| !wanted[..settled].contains(cell));
            swap(&mut self.layers, cell, random.pick(&cells)?);
        }
        self.layers[with_room].pop();
        self.layers[tube].push(colour);
        self.vessels[tube].special = Some(Special::Fixed);
        Some(())
    }

    /// The key lies in no tube that is still shut by then, but may lie behind an earlier lock.
    fn lock(&mut self, tube: usize, random: &mut Random) -> Option<()> {
        let mut shut = self.places_of(Some(Rule::Locked));
        shut.retain(|&place| place >= tube);
        let is_in_reach = |colour| shut.iter().all(|&place| !self.layers[place].contains(&colour));
        random.shuffle(&mut self.unclaimed);
        let index = self.unclaimed.iter().position(|&(colour, _)| is_in_reach(colour))?;
        let (colour, _) = self.unclaimed.remove(index);
        self.vessels[tube].special = Some(Special::Locked { colour });
        Some(())
    }
}
