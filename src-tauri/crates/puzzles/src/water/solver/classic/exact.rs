//! A* with partial expansion.
//!
//! Round n looks, depth first, for a solution that wastes n pours. What waits in the queues is
//! pours, not positions: each is made only in the first round that can use it.

use std::cmp::Reverse;

use super::deadlock::must_waste;
use super::masks::Masks;
use super::pours::{Candidate, MoveGenerator};
use super::tree::Tree;
use crate::search::Budget;
use crate::water::Pour;
use crate::water::solver::nodes::{NodeId, ROOT};
use crate::water::solver::phases::{Progress, Proof};

/// More rounds than any pour can be put off by, which is one for each colour and one more.
const QUEUES: usize = 32;
/// Waste is counted in a byte, and a pour of the last round may add one.
const LAST_ROUND: u8 = u8::MAX - 1;
/// A level that takes no more positions is over before a test for deadlocks would pay.
const EASY_STATES: usize = 500;
/// A level whose bound is no higher gets neither that test nor sorted rounds. Quick play counts the
/// positions of such levels, so its seeds rest on the plain order.
const SHORT_LEVEL: usize = 30;
/// Sorting a longer queue would delay a cancel.
const MOST_SORTED: usize = 200_000;

/// A pour that is yet to be made.
#[derive(Clone, Copy)]
struct QueuedPour {
    parent: NodeId,
    pour: Pour,
    wasted: bool,
    parent_bound: u16,
    /// If the parent has less waste by now, it was expanded again and this pour is out of date.
    parent_waste: u8,
}

pub(super) struct Exact<'a, const TUBES: usize> {
    generator: &'a MoveGenerator,
    tree: Tree<'a, TUBES>,
    masks: Masks,
    max_bytes: usize,
    round: u8,
    /// The pours of this round and the ones after, in a ring.
    queues: [Vec<QueuedPour>; QUEUES],
    /// How many pours all the queues hold.
    queued: usize,
}

impl<'a, const TUBES: usize> Exact<'a, TUBES> {
    pub(super) fn new(generator: &'a MoveGenerator, max_bytes: usize) -> Self {
        let tree = Tree::new(&generator.stacks, max_bytes);
        let mut exact = Self {
            generator,
            tree,
            masks: generator.blank_masks(),
            max_bytes,
            round: 0,
            queues: Default::default(),
            queued: 0,
        };
        exact.expand(ROOT, generator.start_bound as u16, 0);
        exact
    }

    fn is_full(&self) -> bool {
        self.tree.bytes() + self.queued * size_of::<QueuedPour>() > self.max_bytes
    }

    /// The pours that this round has yet to make, the next one last.
    fn queue(&mut self) -> &mut Vec<QueuedPour> {
        &mut self.queues[usize::from(self.round) % QUEUES]
    }

    fn begin_next_round(&mut self) {
        // Gives the finished round's memory back.
        *self.queue() = Vec::new();
        self.round += 1;
        if self.generator.start_bound > SHORT_LEVEL && self.queue().len() <= MOST_SORTED {
            // The lines that came nearest to the goal are the likeliest to reach it with one more wasted pour.
            self.queue().sort_by_key(|queued| Reverse(queued.parent_bound));
        }
    }

    /// Makes a pour and queues those that can follow it. Returns its node if that is the goal.
    #[inline(always)]
    fn make(&mut self, queued: QueuedPour) -> Option<NodeId> {
        if queued.parent_waste != self.tree.waste(queued.parent) {
            return None;
        }
        let bound = queued.parent_bound - u16::from(!queued.wasted);
        let waste = queued.parent_waste + u8::from(queued.wasted);
        let node = self.tree.reach(queued.parent, queued.pour, waste)?;
        if bound == 0 {
            return Some(node);
        }
        self.expand(node, bound, waste);
        None
    }

    #[inline]
    fn expand(&mut self, parent: NodeId, parent_bound: u16, parent_waste: u8) {
        let tubes = self.tree.tubes(parent);
        self.masks.update(&self.generator.stacks, tubes);
        // The test costs as much as a few positions, so it is for those with many children: where a tube is empty.
        let is_put_off = self.tree.len() > EASY_STATES
            && self.generator.start_bound > SHORT_LEVEL
            && parent_waste == self.round
            && self.masks.first_empty_tube().is_some()
            && must_waste(self.generator, tubes);
        let first_round = usize::from(self.round) + usize::from(is_put_off);
        self.generator.candidates(&self.masks, |Candidate { pour, wasted, slack }| {
            let round = first_round.max(usize::from(parent_waste) + usize::from(slack));
            self.queues[round % QUEUES].push(QueuedPour { parent, pour, wasted, parent_bound, parent_waste });
            self.queued += 1;
        });
    }
}

impl<const TUBES: usize> Proof for Exact<'_, TUBES> {
    fn lower_bound(&self) -> usize {
        self.generator.start_bound + usize::from(self.round)
    }

    fn states(&self) -> u64 {
        self.tree.len() as u64
    }

    fn run(&mut self, budget: &Budget, max_states: usize, to_beat: usize) -> Progress {
        if self.generator.start_bound == 0 {
            return Progress::Solved(Vec::new());
        }
        budget.report_bound(self.lower_bound());
        // Reading the clock takes longer than a pour, so it waits for this counter to wrap.
        let mut tick = 0u8;
        while self.queued > 0 {
            tick = tick.wrapping_add(1);
            if self.is_full() || self.lower_bound() >= to_beat {
                return Progress::Interrupted;
            }
            if tick == 0 && (self.tree.len() > max_states || budget.is_over()) {
                return Progress::Interrupted;
            }
            let Some(next) = self.queue().pop() else {
                if self.round == LAST_ROUND {
                    return Progress::Interrupted;
                }
                self.begin_next_round();
                budget.report_bound(self.lower_bound());
                continue;
            };
            self.queued -= 1;
            if let Some(goal) = self.make(next) {
                return Progress::Solved(self.tree.line_to(goal));
            }
        }
        Progress::Exhausted
    }
}
