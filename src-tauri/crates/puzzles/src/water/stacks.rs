//! Tubes packed into 16 bits each.
//!
//! A pour never lays one colour on another, so a tube only ever holds the lower runs of a starting
//! tube, with more or less of the top one, or a single colour. These stacks are few enough to
//! number in advance, which turns a pour into two additions.

use rustc_hash::FxHashMap;

use super::{MAX_COLOURS, Water};
use crate::bits::scatter;

pub(super) type StackId = u16;
pub(super) const EMPTY: StackId = 0;
/// The top "colour" of the empty stack.
pub(super) const NO_COLOUR: u8 = MAX_COLOURS as u8;

/// Aligned, so that finding one takes a shift.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Stack {
    /// Summed over the tubes, a hash that ignores their order.
    pub key: u32,
    /// What is left once the top run is gone.
    pub below: StackId,
    pub top: u8,
    /// The colour of its bottom run.
    pub bottom: u8,
    /// The length of the top run.
    pub run: u8,
    pub room: u8,
    /// How many times one colour lies on another.
    pub borders: u8,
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
        let empty =
            Stack { key: 0, below: EMPTY, top: NO_COLOUR, bottom: NO_COLOUR, run: 0, room, borders: 0 };
        let mut stacks = Self { all: vec![empty], single: [EMPTY; MAX_COLOURS], start: Vec::new() };
        let mut numbered = FxHashMap::default();
        for tube in water.tubes() {
            let mut id = EMPTY;
            for run in tube.chunk_by(|a, b| a == b) {
                let colour = run[0];
                stacks.single[usize::from(colour)] = stacks.one_layer_on(EMPTY, colour, &mut numbered);
                let one_layer = stacks.one_layer_on(id, colour, &mut numbered);
                id = one_layer + run.len() as StackId - 1;
            }
            stacks.start.push(id);
        }
        stacks
    }

    /// The stack with one layer of `top` on `below`. `numbered` remembers the answers.
    fn one_layer_on(
        &mut self,
        below: StackId,
        top: u8,
        numbered: &mut FxHashMap<(StackId, u8), StackId>,
    ) -> StackId {
        *numbered.entry((below, top)).or_insert_with(|| self.add_runs(below, top))
    }

    /// Numbers every run of `top` that fits on `below`, and returns the shortest.
    fn add_runs(&mut self, below: StackId, top: u8) -> StackId {
        let first = self.all.len();
        let base = self[below];
        let (bottom, borders) = if below == EMPTY { (top, 0) } else { (base.bottom, base.borders + 1) };
        for run in 1..=base.room {
            let key = scatter(self.all.len() as u64) as u32;
            self.all.push(Stack { key, below, top, bottom, run, room: base.room - run, borders });
        }
        first as StackId
    }

    pub(super) fn len(&self) -> usize {
        self.all.len()
    }

    pub(super) fn can_pour(&self, from: StackId, to: StackId) -> bool {
        from != EMPTY && (to == EMPTY || (self[to].top == self[from].top && self[to].room > 0))
    }

    /// Source and target after a pour, which must be legal.
    #[inline]
    pub(super) fn pour(&self, from: StackId, to: StackId) -> (StackId, StackId) {
        self.pour_amount(from, to, self[from].run.min(self[to].room))
    }

    /// The same for so many layers of the top run.
    #[inline]
    pub(super) fn pour_amount(&self, from: StackId, to: StackId, amount: u8) -> (StackId, StackId) {
        let source = &self[from];
        let drained = if amount == source.run { source.below } else { from - StackId::from(amount) };
        // An empty tube counts as the colour's stack of no layers.
        let base = if to == EMPTY { self.single[usize::from(source.top)] - 1 } else { to };
        (drained, base + StackId::from(amount))
    }
}

impl std::ops::Index<StackId> for Stacks {
    type Output = Stack;

    #[inline]
    fn index(&self, id: StackId) -> &Stack {
        &self.all[usize::from(id)]
    }
}
