//! A board in a link. This is a stored format, so its numbers are its own and never change.

use super::{Goal, NamedGoal, Size, Slide};
use crate::digits::{Packer, Unpacker};

const SHORTEST_SIDE: usize = 2;
const SIDES: usize = 9;
/// Any other goal has the next number, and is spelt out.
const GOALS: [NamedGoal; 4] =
    [NamedGoal::BlankLast, NamedGoal::BlankFirst, NamedGoal::Spiral, NamedGoal::Snake];

impl Slide {
    pub(crate) fn pack(&self, packer: &mut Packer) {
        packer.push(self.size().width() - SHORTEST_SIDE, SIDES);
        packer.push(self.size().height() - SHORTEST_SIDE, SIDES);
        pack_tiles(self.tiles(), packer);
        let named = GOALS.iter().position(|&name| Goal::named(name, self.size()) == *self.goal());
        packer.push(named.unwrap_or(GOALS.len()), GOALS.len() + 1);
        if named.is_none() {
            pack_tiles(&self.goal().tiles(), packer);
        }
    }

    pub(crate) fn unpack(digits: &mut Unpacker) -> Option<Self> {
        let width = digits.take(SIDES) + SHORTEST_SIDE;
        let height = digits.take(SIDES) + SHORTEST_SIDE;
        let size = Size::new(width, height).ok()?;
        let tiles = unpack_tiles(size, digits);
        let goal = match GOALS.get(digits.take(GOALS.len() + 1)) {
            Some(&name) => Goal::named(name, size),
            None => Goal::from_tiles(size, &unpack_tiles(size, digits)),
        };
        Some(Self::from_tiles(tiles, goal))
    }

    /// Every tile that can be pushed, alone or with others, by its number.
    pub(crate) fn link_moves(&self) -> impl Iterator<Item = u8> {
        (1..self.tiles().len() as u8).filter(|&tile| self.direction_of(tile).is_some())
    }
}

/// Each is a choice among the tiles that are left.
fn pack_tiles(tiles: &[u8], packer: &mut Packer) {
    for (cell, tile) in tiles.iter().enumerate() {
        let left = &tiles[cell..];
        packer.push(left.iter().filter(|&other| other < tile).count(), left.len());
    }
}

fn unpack_tiles(size: Size, digits: &mut Unpacker) -> Vec<u8> {
    let mut left: Vec<_> = (0..size.cells() as u8).collect();
    (1..=size.cells()).rev().map(|choices| left.remove(digits.take(choices))).collect()
}
