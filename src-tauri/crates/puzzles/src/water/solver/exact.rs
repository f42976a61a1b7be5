//! A* with partial expansion.
//!
//! Round n looks, depth first, for a solution that wastes n pours. A position yields only the
//! pours that this round can use, and waits in the next round's queue if it has others.

use super::pours::{Candidate, Rules};
use super::tree::{NodeId, ROOT, Tree};
use crate::search::Budget;
use crate::water::Pour;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Progress {
    Solved(Vec<Pour>),
    Exhausted,
    Interrupted,
}

#[derive(Clone, Copy)]
struct Task {
    node: NodeId,
    /// The node's lower bound.
    bound: u16,
    /// The node's waste when it was queued. If it has less by now, another task has taken over.
    waste: u8,
    /// Pours that need less slack than this have been tried.
    tried: u8,
}

pub(super) struct Exact<'a> {
    rules: &'a Rules,
    tree: Tree<'a>,
    start_bound: usize,
    round: u8,
    now: Vec<Task>,
    next: Vec<Task>,
}

impl<'a> Exact<'a> {
    pub(super) fn new(rules: &'a Rules, bytes: usize) -> Self {
        let start_bound = rules.bound();
        let now = vec![Task { node: ROOT, bound: start_bound as u16, waste: 0, tried: 0 }];
        Self { rules, tree: Tree::new(&rules.stacks, bytes), start_bound, round: 0, now, next: Vec::new() }
    }

    pub(super) fn lower_bound(&self) -> usize {
        self.start_bound + usize::from(self.round)
    }

    pub(super) fn states(&self) -> u64 {
        self.tree.len() as u64
    }

    /// Searches on until the budget ends, `states` are stored or the lower bound reaches `known`.
    pub(super) fn run(&mut self, budget: &Budget, states: usize, known: usize) -> Progress {
        let mut candidates = Vec::with_capacity(64);
        let mut tick = 0u8;
        while self.lower_bound() < known {
            while let Some(&task) = self.now.last() {
                if task.bound == 0 {
                    return Progress::Solved(self.tree.line_to(task.node));
                }
                tick = tick.wrapping_add(1);
                if self.tree.is_full() || (tick == 0 && (self.tree.len() > states || budget.is_over())) {
                    return Progress::Interrupted;
                }
                self.now.pop();
                if task.waste == self.tree.waste(task.node) {
                    self.expand(task, &mut candidates);
                }
            }
            if self.next.is_empty() {
                return Progress::Exhausted;
            }
            if self.round == u8::MAX - 1 {
                break;
            }
            self.round += 1;
            std::mem::swap(&mut self.now, &mut self.next);
        }
        Progress::Interrupted
    }

    #[inline]
    fn expand(&mut self, task: Task, candidates: &mut Vec<Candidate>) {
        let slack = self.round - task.waste;
        if self.rules.candidates(self.tree.tubes(task.node), slack, candidates) {
            self.next.push(Task { tried: slack + 1, ..task });
        }
        for candidate in candidates.iter().filter(|candidate| candidate.slack >= task.tried) {
            let waste = task.waste + u8::from(candidate.wasted);
            if let Some(node) = self.tree.reach(task.node, candidate.pour, waste) {
                self.now.push(Task {
                    node,
                    bound: task.bound - u16::from(!candidate.wasted),
                    waste,
                    tried: 0,
                });
            }
        }
    }
}
