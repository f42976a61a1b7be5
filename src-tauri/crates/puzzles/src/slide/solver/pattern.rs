//! A pattern database that knows the blank's region, at one bit for each state.
//!
//! It counts the moves of its own tiles alone, so the counts of disjoint patterns add up. Each
//! such move changes the count by exactly one, so the count's second bit tells which way
//! (Clausecker and Reinefeld).

use std::sync::Arc;

use super::layout::{Cells, Edge, Layout, Numbering, order_of};
use super::pages::{self, Bytes};
use crate::bits::ones;
use crate::slide::Goal;

const BYTE_BITS: usize = u8::BITS as usize;
const WORD_BITS: usize = u64::BITS as usize;
const WORD_BYTES: usize = size_of::<u64>();
/// The bit of a count of moves that the database keeps.
const STORED_BIT: u8 = 0b10;

/// Where a pattern's tiles are: their cells in the low half, then their order, then the last two
/// bits of the moves that they need.
#[derive(Clone, Copy, Default)]
pub(super) struct Placement(u32);

impl Placement {
    const ORDER_SHIFT: u32 = Cells::BITS;
    const MOVES_SHIFT: u32 = u32::BITS - 2;
    const ORDER_MASK: u16 = (1 << (Self::MOVES_SHIFT - Self::ORDER_SHIFT)) - 1;

    #[inline(always)]
    fn new(cells: Cells, order: u16, moves: u8) -> Self {
        Self(
            u32::from(cells)
                | (u32::from(order) << Self::ORDER_SHIFT)
                | (u32::from(moves) << Self::MOVES_SHIFT),
        )
    }

    #[inline(always)]
    fn cells(self) -> Cells {
        self.0 as Cells
    }

    #[inline(always)]
    fn order(self) -> u16 {
        (self.0 >> Self::ORDER_SHIFT) as u16 & Self::ORDER_MASK
    }

    #[inline(always)]
    fn moves(self) -> u8 {
        (self.0 >> Self::MOVES_SHIFT) as u8
    }

    /// Updates the count after a move, from the new placement's bit, and returns the change. One more
    /// and one less differ in their second bit.
    #[inline(always)]
    pub(super) fn update_moves(&mut self, bit: u8) -> i8 {
        let one_more = self.moves() + 1;
        let two_if_less = (one_more ^ (bit * STORED_BIT)) & STORED_BIT;
        let change = 1 - two_if_less as i8;
        self.0 = self.0.wrapping_add((change as u32) << Self::MOVES_SHIFT);
        change
    }
}

/// A pattern's tables, one pointer away.
#[derive(Clone, Copy)]
pub(super) struct Lookup<'a> {
    numbering: Numbering<'a>,
    bits: &'a [u8],
    bits_per_group: usize,
}

impl Lookup<'_> {
    #[inline(always)]
    fn address(&self, cells: Cells, order: u16, blank: usize) -> u32 {
        (self.numbering.group(cells, blank) * self.bits_per_group + usize::from(order)) as u32
    }

    /// Where one of the pattern's tiles moving leads: the placement, with its moves still to be
    /// updated, and the address of its bit. The bit is sent for now, to be read once it has come from memory.
    #[inline(always)]
    pub(super) fn follow(&self, placement: Placement, edge: Edge) -> (Placement, u32) {
        let shift = edge.shift(placement.cells());
        let order = self.numbering.reorder(placement.order(), shift.reordering);
        let address = self.address(shift.cells, order, shift.blank);
        prefetch_index::prefetch_index(self.bits, address as usize / BYTE_BITS);
        (Placement::new(shift.cells, order, placement.moves()), address)
    }

    #[inline(always)]
    pub(super) fn bit(&self, address: u32) -> u8 {
        let address = address as usize;
        (self.bits[address / BYTE_BITS] >> (address % BYTE_BITS)) & 1
    }
}

pub(super) struct Pattern {
    /// In ascending order, as their homes are.
    pub tiles: Vec<u8>,
    goal: Goal,
    pub layout: Arc<Layout>,
    /// A group has a bit for each order of the tiles, in whole words.
    words_per_group: usize,
    pub bits: Bytes,
}

impl Pattern {
    /// A pattern whose bits are still to be filled in.
    pub(super) fn new(tiles: &[u8], goal: Goal, layout: Arc<Layout>) -> Self {
        let words_per_group = layout.orders.div_ceil(WORD_BITS);
        let bits = pages::zeroed(layout.groups.len() * words_per_group * WORD_BYTES);
        Self { tiles: tiles.to_vec(), goal, layout, words_per_group, bits }
    }

    pub(super) fn lookup(&self) -> Lookup<'_> {
        let bits_per_group = self.words_per_group * WORD_BITS;
        Lookup { numbering: self.layout.numbering(), bits: &self.bits, bits_per_group }
    }

    /// Searches breadth first from the goal. Its sets of states are laid out as `bits` is.
    pub(super) fn fill(&mut self, should_stop: &dyn Fn() -> bool) {
        let mut layer = self.goal_set();
        let mut seen = layer.clone();
        let mut reached = vec![0; layer.len()];
        for depth in 1u8.. {
            self.expand_layer(&layer, &mut reached);
            let has_new_states = take_unseen(&mut reached, &mut seen, &mut layer);
            if depth & STORED_BIT != 0 {
                self.set_bits(&layer);
            }
            if !has_new_states || should_stop() {
                break;
            }
        }
    }

    fn goal_set(&self) -> Vec<u64> {
        let group = self.layout.numbering().group(homes(&self.goal, &self.tiles), self.goal.home(0));
        let mut set = vec![0; self.layout.groups.len() * self.words_per_group];
        // The tiles ascend, which is the group's first order.
        set[group * self.words_per_group] = 1;
        set
    }

    /// Adds every state one move from `layer` to `reached`, a whole group's orders at a time.
    fn expand_layer(&self, layer: &[u64], reached: &mut [u64]) {
        let words = self.words_per_group;
        let numbering = self.layout.numbering();
        let mut orders = Vec::new();
        for (group, source) in layer.chunks(words).enumerate() {
            if source.iter().all(|&word| word == 0) {
                continue;
            }
            list_orders(source, &mut orders);
            for edge in self.layout.edges(group) {
                let shift = edge.shift(self.layout.groups[group].cells);
                let target_group = numbering.group(shift.cells, shift.blank);
                let target = &mut reached[target_group * words..][..words];
                if shift.keeps_order() {
                    add_all(target, source);
                    continue;
                }
                for &order in &orders {
                    let order = usize::from(numbering.reorder(order, shift.reordering));
                    target[order / WORD_BITS] |= 1 << (order % WORD_BITS);
                }
            }
        }
    }

    fn set_bits(&mut self, states: &[u64]) {
        let (words, _) = self.bits.as_chunks_mut::<WORD_BYTES>();
        for (bytes, word) in words.iter_mut().zip(states) {
            *bytes = (u64::from_le_bytes(*bytes) | word).to_le_bytes();
        }
    }

    /// Finds the pattern on a board, and the moves that it needs.
    pub(super) fn locate(&self, board: &[u8], blank: usize) -> (Placement, u8) {
        let mut cells: Cells = 0;
        let mut sequence = Vec::new();
        let mut distance = 0;
        for (cell, &tile) in board.iter().enumerate().filter(|(_, tile)| self.tiles.contains(tile)) {
            cells |= 1 << cell;
            sequence.push(tile);
            distance += self.layout.size.distance(cell, self.goal.home(tile));
        }
        let order = order_of(&sequence);
        let lookup = self.lookup();
        let second_bit = lookup.bit(lookup.address(cells, order, blank));
        // A move changes the parity of the count and of the tiles' distance from home together.
        let first_bit = (distance % 2) as u8;
        let placement = Placement::new(cells, order, second_bit * STORED_BIT + first_bit);
        (placement, self.moves_needed(placement, blank))
    }

    /// The bits hold only changes, so the count is found by walking downhill to the goal.
    fn moves_needed(&self, mut placement: Placement, mut blank: usize) -> u8 {
        let mut moves = 0;
        while moves < u8::MAX
            && let Some((nearer, edge)) = self.step_downhill(placement, blank)
        {
            placement = nearer;
            blank = edge.vacated();
            moves += 1;
        }
        moves
    }

    fn step_downhill(&self, placement: Placement, blank: usize) -> Option<(Placement, Edge)> {
        let lookup = self.lookup();
        let group = lookup.numbering.group(placement.cells(), blank);
        self.layout.edges(group).find_map(|edge| {
            let (mut next, address) = lookup.follow(placement, edge);
            let change = next.update_moves(lookup.bit(address));
            (change < 0).then_some((next, edge))
        })
    }
}

pub(super) fn homes(goal: &Goal, tiles: &[u8]) -> Cells {
    tiles.iter().map(|&tile| 1 << goal.home(tile)).sum()
}

/// Replaces `orders` with those in one group's set.
fn list_orders(set: &[u64], orders: &mut Vec<u16>) {
    orders.clear();
    for (index, &word) in set.iter().enumerate() {
        orders.extend(ones(word).map(|bit| (index * WORD_BITS + bit) as u16));
    }
}

fn add_all(target: &mut [u64], source: &[u64]) {
    for (target, source) in target.iter_mut().zip(source) {
        *target |= source;
    }
}

/// Empties `reached`, and makes its unseen states the new `layer`. Returns whether there are any.
fn take_unseen(reached: &mut [u64], seen: &mut [u64], layer: &mut [u64]) -> bool {
    let mut any = 0;
    for ((reached, seen), layer) in reached.iter_mut().zip(seen).zip(layer) {
        *layer = std::mem::take(reached) & !*seen;
        *seen |= *layer;
        any |= *layer;
    }
    any != 0
}
