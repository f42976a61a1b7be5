//! A pattern database that knows the blank's region, at one bit for each state.
//!
//! It counts the moves of its own tiles alone, so the counts of disjoint patterns add up. Each
//! such move changes the count by exactly one, so the count's second bit tells which way
//! (Clausecker and Reinefeld).

use std::sync::Arc;

use super::layout::{Cells, Edge, Layout, MAX_TILES, Numbering, order_of};
use crate::bits::ones;

/// Where a pattern's tiles are: their cells in the low half, then their order in 14 bits, then the
/// last two bits of the moves that they need.
#[derive(Clone, Copy, Default)]
pub(super) struct Place(u32);

impl Place {
    #[inline(always)]
    fn new(cells: Cells, order: u16, moves: u8) -> Self {
        Self(u32::from(cells) | u32::from(order) << 16 | u32::from(moves) << 30)
    }

    #[inline(always)]
    fn cells(self) -> Cells {
        self.0 as Cells
    }

    /// Updates the count after a move, from the new place's bit, and returns the change. One more
    /// and one less differ in their second bit.
    #[inline(always)]
    pub(super) fn settle(&mut self, bit: u8) -> i8 {
        let change = 1 - ((((self.0 >> 30) as u8 + 1) ^ bit << 1) & 2) as i8;
        self.0 = self.0.wrapping_add((change as u32) << 30);
        change
    }
}

/// A pattern's tables, one pointer away.
#[derive(Clone, Copy)]
pub(super) struct Lookup<'a> {
    numbering: Numbering<'a>,
    bits: &'a [u8],
    /// Bits for each group.
    stride: usize,
}

impl Lookup<'_> {
    #[inline(always)]
    fn address(&self, cells: Cells, order: u16, blank: usize) -> u32 {
        (self.numbering.group(cells, blank) * self.stride + usize::from(order)) as u32
    }

    /// Where one of the pattern's tiles moving leads: the place, still to be settled, and the
    /// address of its bit. The bit is sent for now, to be read once it has come from memory.
    #[inline(always)]
    pub(super) fn follow(&self, place: Place, edge: Edge) -> (Place, u32) {
        let shift = edge.shift(place.cells());
        let order = self.numbering.reorder((place.0 >> 16) as u16 & 0x3fff, shift.reordering);
        let address = self.address(shift.cells, order, shift.blank);
        prefetch_index::prefetch_index(self.bits, address as usize / 8);
        (Place::new(shift.cells, order, (place.0 >> 30) as u8), address)
    }

    #[inline(always)]
    pub(super) fn bit(&self, address: u32) -> u8 {
        self.bits[address as usize / 8] >> (address % 8) & 1
    }
}

pub(super) struct Pattern {
    /// In ascending order.
    pub tiles: Vec<u8>,
    pub layout: Arc<Layout>,
    /// Bytes for each group.
    stride: usize,
    pub bits: Vec<u8>,
}

impl Pattern {
    /// A pattern whose bits are still to be filled in.
    pub(super) fn new(tiles: &[u8], layout: Arc<Layout>) -> Self {
        let stride = layout.orders.div_ceil(64) * 8;
        Self { tiles: tiles.to_vec(), stride, bits: vec![0; stride * layout.groups.len()], layout }
    }

    fn goal(&self) -> Cells {
        self.tiles.iter().map(|tile| 1 << (tile - 1)).sum()
    }

    /// Searches breadth first from the goal, a whole group's orders at a time.
    pub(super) fn fill(&mut self, should_stop: &dyn Fn() -> bool) {
        let (layout, words) = (&*self.layout, self.stride / 8);
        let numbering = layout.numbering();
        let mut seen = vec![0u64; words * layout.groups.len()];
        let (mut layer, mut next) = (seen.clone(), seen.clone());
        let goal = numbering.group(self.goal(), layout.size.cells() - 1) * words;
        (seen[goal], layer[goal]) = (1, 1);
        let mut orders = Vec::new();
        for depth in 1u8.. {
            for (group, set) in
                layer.chunks(words).enumerate().filter(|(_, set)| set.iter().any(|&word| word != 0))
            {
                orders.clear();
                for (at, &word) in set.iter().enumerate() {
                    orders.extend(ones(word).map(|bit| (at * 64 + bit) as u16));
                }
                for shift in layout.edges(group).map(|edge| edge.shift(layout.groups[group].0)) {
                    let target = &mut next[numbering.group(shift.cells, shift.blank) * words..][..words];
                    if shift.reordering % (MAX_TILES + 1) == 0 {
                        // The tile keeps its rank, so every order stays as it is.
                        target.iter_mut().zip(set).for_each(|(target, word)| *target |= word);
                    } else {
                        for order in orders
                            .iter()
                            .map(|&order| usize::from(numbering.reorder(order, shift.reordering)))
                        {
                            target[order / 64] |= 1 << (order % 64);
                        }
                    }
                }
            }
            let mut any = 0;
            for (at, bytes) in self.bits.as_chunks_mut::<8>().0.iter_mut().enumerate() {
                let new = std::mem::take(&mut next[at]) & !seen[at];
                (layer[at], seen[at], any) = (new, seen[at] | new, any | new);
                if depth & 2 != 0 {
                    *bytes = (u64::from_le_bytes(*bytes) | new).to_le_bytes();
                }
            }
            if any == 0 || should_stop() {
                break;
            }
        }
    }

    pub(super) fn lookup(&self) -> Lookup<'_> {
        Lookup { numbering: self.layout.numbering(), bits: &self.bits, stride: self.stride * 8 }
    }

    /// Finds the pattern on a board, and the moves it needs. The bits hold only changes, so the count is found by walking
    /// downhill to the goal.
    pub(super) fn locate(&self, board: &[u8], mut blank: usize) -> (Place, u8) {
        let ours = || board.iter().enumerate().filter(|(_, tile)| self.tiles.contains(tile));
        let cells = ours().map(|(cell, _)| 1 << cell).sum();
        let order = order_of(&ours().map(|(_, &tile)| tile).collect::<Vec<_>>());
        // A move changes the parity of the count and of the tiles' distance from home together.
        let size = self.layout.size;
        let parity =
            ours().map(|(cell, &tile)| size.distance(cell, usize::from(tile) - 1)).sum::<usize>() % 2;
        let lookup = self.lookup();
        let start =
            Place::new(cells, order, lookup.bit(lookup.address(cells, order, blank)) << 1 | parity as u8);
        let (mut place, mut moves) = (start, 0);
        while moves < u8::MAX {
            let downhill = |edge: Edge| {
                let (mut next, address) = lookup.follow(place, edge);
                (next.settle(lookup.bit(address)) < 0).then(|| (next, edge.shift(0).blank))
            };
            let group = lookup.numbering.group(place.cells(), blank);
            let Some(step) = self.layout.edges(group).find_map(downhill) else { break };
            ((place, blank), moves) = (step, moves + 1);
        }
        (start, moves)
    }
}
