//! A pattern database that knows the blank's region, at one bit for each state.
//!
//! It counts the moves of its own tiles alone, so the counts of disjoint patterns add up. Each
//! such move changes the count by exactly one, so the count's second bit tells which way
//! (Clausecker and Reinefeld).

use std::sync::Arc;

use super::layout::{Cells, Layout, MAX_TILES, Shift, order_of};
use crate::bits::ones;

/// Where a pattern's tiles are, and how many moves they need.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub cells: Cells,
    pub order: u16,
    pub moves: u8,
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
    pub(super) fn fill(&mut self, blank_home: usize) {
        let (layout, words) = (&*self.layout, self.stride / 8);
        let mut seen = vec![0u64; words * layout.groups.len()];
        let (mut layer, mut next) = (seen.clone(), seen.clone());
        let goal = layout.group(self.goal(), blank_home) * words;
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
                for shift in layout.shifts(group) {
                    let target = &mut next[layout.group(shift.cells, shift.blank) * words..][..words];
                    if shift.reordering % (MAX_TILES + 1) == 0 {
                        // The tile keeps its rank, so every order stays as it is.
                        target.iter_mut().zip(set).for_each(|(target, word)| *target |= word);
                    } else {
                        for order in
                            orders.iter().map(|&order| usize::from(layout.reorder(order, shift.reordering)))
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
            if any == 0 {
                break;
            }
        }
    }

    #[inline(always)]
    fn bit(&self, cells: Cells, order: u16, blank: usize) -> u8 {
        self.bits[self.layout.group(cells, blank) * self.stride + usize::from(order / 8)] >> (order % 8) & 1
    }

    /// The place after one of the pattern's tiles moves.
    #[inline(always)]
    pub(super) fn after(&self, place: Place, shift: Shift) -> Place {
        let order = self.layout.reorder(place.order, shift.reordering);
        let up = place.moves.wrapping_add(1);
        // One more and one less differ in their second bit.
        let moves = up.wrapping_sub((up ^ self.bit(shift.cells, order, shift.blank) << 1) & 2);
        Place { cells: shift.cells, order, moves }
    }

    /// Finds the pattern on a board. The bits hold only changes, so the count is found by walking
    /// downhill to the goal.
    pub(super) fn locate(&self, board: &[u8], mut blank: usize) -> Place {
        let ours = || board.iter().enumerate().filter(|(_, tile)| self.tiles.contains(tile));
        let cells = ours().map(|(cell, _)| 1 << cell).sum();
        let order = order_of(&ours().map(|(_, &tile)| tile).collect::<Vec<_>>());
        // A move changes the parity of the count and of the tiles' distance from home together.
        let size = self.layout.size;
        let parity =
            ours().map(|(cell, &tile)| size.distance(cell, usize::from(tile) - 1)).sum::<usize>() % 2;
        let start = Place { cells, order, moves: self.bit(cells, order, blank) << 1 | parity as u8 };
        let (mut place, mut moves) = (start, 0);
        while moves < u8::MAX {
            let mut steps = self
                .layout
                .shifts(self.layout.group(place.cells, blank))
                .map(|shift| (self.after(place, shift), shift.blank));
            let Some(step) = steps.find(|(next, _)| next.moves == place.moves.wrapping_sub(1)) else { break };
            drop(steps);
            ((place, blank), moves) = (step, moves + 1);
        }
        Place { moves, ..start }
    }
}
