//! A* with partial expansion.
//!
//! Each round looks, depth first, for a solution of one length. A node stores only the children
//! that could be on one, and waits for the first round that can use another.

use std::collections::BTreeMap;

use super::bound::{Bound, HOPELESS};
use super::level::Level;
use super::steps::{Step, Steps};
use super::store::Store;
use crate::search::Budget;
use crate::water::MAX_TUBES;
use crate::water::solver::nodes::{NodeId, ROOT};
use crate::water::solver::phases::{Progress, Proof};

/// Reading the clock takes longer than a pour, so it is done after this many nodes.
const NODES_BETWEEN_CHECKS: usize = 64;

#[derive(Clone, Copy)]
struct Waiting {
    node: NodeId,
    /// If the node is shallower by now, it has been queued again and this is out of date.
    depth: u16,
    to_go: u16,
}

pub(super) struct Exact<'a, S> {
    steps: S,
    store: Store<'a>,
    /// The length being looked for. No solution is shorter.
    round: u16,
    is_start_solved: bool,
    current: Vec<Waiting>,
    /// This round's nodes that have stored their children of earlier rounds.
    reopened: Vec<Waiting>,
    later: BTreeMap<u16, Vec<Waiting>>,
}

impl<'a, S: Steps> Exact<'a, S> {
    pub(super) fn new(level: &'a Level<'a>, steps: S, max_bytes: usize) -> Self {
        let round: u16 = Bound::new(level).of_each_colour(&level.start).iter().sum();
        let root = (round < HOPELESS).then_some(Waiting { node: ROOT, depth: 0, to_go: round });
        Self {
            steps,
            store: Store::new(level, max_bytes),
            round: if root.is_some() { round } else { 1 },
            is_start_solved: round == 0,
            current: root.into_iter().collect(),
            reopened: Vec::new(),
            later: BTreeMap::new(),
        }
    }

    /// Returns the goal's node, if that is a child.
    fn expand(&mut self, waiting: Waiting, is_reopened: bool) -> Option<NodeId> {
        let Self { steps, store, round, current, later, .. } = self;
        let mut space = [0; MAX_TUBES];
        let tubes = &mut space[..store.tubes(waiting.node).len()];
        tubes.copy_from_slice(store.tubes(waiting.node));
        let mut next_round = u16::MAX;
        let mut goal = None;
        steps.for_each(tubes, waiting.to_go, |Step { child, moves, to_go, slack }| {
            let depth = waiting.depth + moves;
            let first_round = waiting.depth + waiting.to_go + slack;
            if first_round > *round {
                next_round = next_round.min(first_round);
            } else if (first_round == *round || !is_reopened)
                && let Some(node) = store.reach(child, waiting.node, depth)
            {
                current.push(Waiting { node, depth, to_go });
                goal = goal.or((to_go == 0).then_some(node));
            }
        });
        if next_round < u16::MAX {
            later.entry(next_round).or_default().push(waiting);
        }
        goal
    }

    fn is_full(&self) -> bool {
        // A node waits in one queue at a time, and a queue may have room for twice what it holds.
        self.store.is_full(self.store.len() * size_of::<Waiting>() * 2)
    }
}

impl<S: Steps> Proof for Exact<'_, S> {
    fn lower_bound(&self) -> usize {
        self.round.into()
    }

    fn states(&self) -> u64 {
        self.store.len() as u64
    }

    fn run(&mut self, budget: &Budget, max_states: usize, to_beat: usize) -> Progress {
        if self.is_start_solved {
            return Progress::Solved(Vec::new());
        }
        budget.report_bound(self.lower_bound());
        for expanded in 1usize.. {
            if self.current.is_empty() && self.reopened.is_empty() {
                let Some(next) = self.later.pop_first() else { return Progress::Exhausted };
                (self.round, self.reopened) = next;
                budget.report_bound(self.lower_bound());
            }
            let is_due = expanded.is_multiple_of(NODES_BETWEEN_CHECKS);
            let is_spent = self.is_full() || (is_due && (self.store.len() > max_states || budget.is_over()));
            if is_spent || self.lower_bound() >= to_beat {
                break;
            }
            let is_reopened = self.current.is_empty();
            if let Some(waiting) = self.current.pop().or_else(|| self.reopened.pop())
                && waiting.depth == self.store.depth(waiting.node)
                && let Some(goal) = self.expand(waiting, is_reopened)
            {
                return Progress::Solved(self.store.line_to(goal));
            }
        }
        Progress::Interrupted
    }
}
