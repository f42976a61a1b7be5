//! Tubes packed into 16 bits each.
//!
//! A pour never lays one colour on another, so a tube only ever holds the lower runs of a starting
//! tube, with more or less of the top one, or a single colour. These stacks are few enough to
//! number in advance, which turns a pour into two additions.

use super::{MAX_COLOURS, Water};
use crate::bits::scatter;

pub(super) type StackId = u16;
pub(super) const EMPTY: StackId = 0;
/// The top "colour" of the empty stack.
pub(super) const NO_COLOUR: u8 = MAX_COLOURS as u8;

#[derive(Clone, Copy)]
pub(super) struct Stack {
    /// Summed over the tubes, a hash that ignores their order.
    pub key: u32,
    /// What is left once the top run is gone.
    pub below: StackId,
    pub top: u8,
    /// The top colour's bit, and the same in the high half if the stack has no other colour.
    pub colour_marks: u64,
    /// As 0 or 1: the five bits of `top`, whether it has one colour or none, and whether it is full.
    pub flags: [u32; 8],
    /// The length of the top run.
    pub run: u8,
    pub room: u8,
    /// How many times one colour lies on another.
    pub borders: u8,
}

impl Stack {
    pub(super) const PLAIN: usize = 5;
    pub(super) const FULL: usize = 6;

    fn new(key: u32, below: StackId, top: u8, run: u8, room: u8, borders: u8) -> Self {
        let mut flags = std::array::from_fn(|bit| u32::from(top) >> bit & 1);
        (flags[Self::PLAIN], flags[Self::FULL]) = ((borders == 0).into(), (room == 0).into());
        let colour_marks = (1 | u64::from(borders == 0) << 32) << top;
        Self { key, below, top, colour_marks, flags, run, room, borders }
    }
}

/// Stacks that differ only in the length of the top run have consecutive numbers.
pub(super) struct Stacks {
    all: Vec<Stack>,
    /// For each colour, the stack that holds one layer of it.
    single: [StackId; MAX_COLOURS],
    pub start: Vec<StackId>,
}

impl Stacks {
    pub(super) fn new(water: &Water) -> Self {
        let room = water.capacity() as u8;
        let empty = Stack::new(0, EMPTY, NO_COLOUR, 0, room, 0);
        let mut stacks = Self { all: vec![empty], single: [EMPTY; MAX_COLOURS], start: Vec::new() };
        let mut known = rustc_hash::FxHashMap::default();
        let mut shortest = |stacks: &mut Self, below, top| {
            *known.entry((below, top)).or_insert_with(|| stacks.add_runs(below, top))
        };
        for tube in water.tubes() {
            let mut id = EMPTY;
            for run in tube.chunk_by(|a, b| a == b) {
                stacks.single[usize::from(run[0])] = shortest(&mut stacks, EMPTY, run[0]);
                id = shortest(&mut stacks, id, run[0]) + run.len() as StackId - 1;
            }
            stacks.start.push(id);
        }
        stacks
    }

    /// Numbers every run of `top` that fits on `below`, and returns the shortest.
    fn add_runs(&mut self, below: StackId, top: u8) -> StackId {
        let (first, base) = (self.all.len(), self[below]);
        let borders = if below == EMPTY { 0 } else { base.borders + 1 };
        for run in 1..=base.room {
            let key = scatter(self.all.len() as u64) as u32;
            self.all.push(Stack::new(key, below, top, run, base.room - run, borders));
        }
        first as StackId
    }

    pub(super) fn can_pour(&self, from: StackId, to: StackId) -> bool {
        from != EMPTY && (to == EMPTY || (self[to].top == self[from].top && self[to].room > 0))
    }

    /// Source and target after a pour, which must be legal.
    #[inline]
    pub(super) fn pour(&self, from: StackId, to: StackId) -> (StackId, StackId) {
        let source = &self[from];
        let amount = source.run.min(self[to].room);
        let left = if amount == source.run { source.below } else { from - StackId::from(amount) };
        let base = if to == EMPTY { self.single[usize::from(source.top)] - 1 } else { to };
        (left, base + StackId::from(amount))
    }
}

impl std::ops::Index<StackId> for Stacks {
    type Output = Stack;

    #[inline]
    fn index(&self, id: StackId) -> &Stack {
        &self.all[usize::from(id)]
    }
}
