//! A* with partial expansion.
//!
//! Round n looks, depth first, for a solution that wastes n pours. What waits in the queues is
//! pours, not positions: each is made only in the first round that can use it.

use super::pours::Rules;
use super::tree::{NodeId, ROOT, Tree};
use crate::search::Budget;
use crate::water::Pour;

/// More rounds than any pour can be put off by, which is one for each colour and one more.
const RING: usize = 32;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Progress {
    Solved(Vec<Pour>),
    Exhausted,
    Interrupted,
}

/// A pour that is yet to be made.
#[derive(Clone, Copy)]
struct Task {
    parent: NodeId,
    pour: Pour,
    wasted: bool,
    /// The parent's lower bound and waste. If it has less waste by now, other tasks have taken over.
    bound: u16,
    waste: u8,
}

pub(super) struct Exact<'a> {
    rules: &'a Rules,
    tree: Tree<'a>,
    bytes: usize,

    round: u8,
    /// The tasks of this round and the ones after, in a ring, and how many they are.
    queues: [Vec<Task>; RING],
    queued: usize,
}

impl<'a> Exact<'a> {
    pub(super) fn new(rules: &'a Rules, bytes: usize) -> Self {
        let (tree, queues) = (Tree::new(&rules.stacks, bytes), Default::default());
        let mut exact = Self { rules, tree, bytes, round: 0, queues, queued: 0 };
        exact.expand(ROOT, rules.start_bound as u16, 0);
        exact
    }

    pub(super) fn lower_bound(&self) -> usize {
        self.rules.start_bound + usize::from(self.round)
    }

    pub(super) fn states(&self) -> u64 {
        self.tree.len() as u64
    }

    /// Searches on until the budget ends, `states` are stored or the lower bound reaches `known`.
    pub(super) fn run(&mut self, budget: &Budget, states: usize, known: usize) -> Progress {
        if self.rules.start_bound == 0 {
            return Progress::Solved(Vec::new());
        }
        let mut tick = 0u8;
        while self.queued > 0 {
            tick = tick.wrapping_add(1);
            let is_full = self.tree.bytes() + self.queued * size_of::<Task>() > self.bytes;
            if is_full
                || self.lower_bound() >= known
                || (tick == 0 && (self.tree.len() > states || budget.is_over()))
            {
                return Progress::Interrupted;
            }
            let queue = &mut self.queues[usize::from(self.round) % RING];
            let Some(task) = queue.pop() else {
                if self.round == u8::MAX - 1 {
                    return Progress::Interrupted;
                }
                (*queue, self.round) = (Vec::new(), self.round + 1);
                continue;
            };
            self.queued -= 1;
            let (bound, waste) = (task.bound - u16::from(!task.wasted), task.waste + u8::from(task.wasted));
            if task.waste == self.tree.waste(task.parent)
                && let Some(node) = self.tree.reach(task.parent, task.pour, waste)
            {
                if bound == 0 {
                    return Progress::Solved(self.tree.line_to(node));
                }
                self.expand(node, bound, waste);
            }
        }
        Progress::Exhausted
    }

    #[inline]
    fn expand(&mut self, parent: NodeId, bound: u16, waste: u8) {
        self.rules.candidates(self.tree.tubes(parent), |candidate| {
            let round = (usize::from(waste) + usize::from(candidate.slack)).max(self.round.into());
            self.queues[round % RING].push(Task {
                parent,
                pour: candidate.pour,
                wasted: candidate.wasted,
                bound,
                waste,
            });
            self.queued += 1;
        });
    }
}
