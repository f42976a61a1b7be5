//! IDA* on additive pattern databases, going depth first a batch of nodes at a time.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::database::Database;
use super::expand::{Expander, Node, Steps};
use crate::search::Budget;
use crate::slide::Slide;

const BATCH: usize = 128;
/// An iteration is shared among the cores once those before it took this many nodes.
const PARALLEL_NODES: u64 = 50_000;
const TASKS: usize = 2000;
const NODES_BETWEEN_CHECKS: u64 = 4096;

/// The cells that the blank visits.
type Path = Vec<u8>;

pub(super) struct Exact<'a> {
    expander: Expander<'a>,
    pub lower_bound: usize,
    nodes: AtomicU64,
}

impl<'a> Exact<'a> {
    /// The board must be solvable.
    pub(super) fn new(database: &'a Database, start: &Slide) -> Self {
        let expander = Expander::new(database, start);
        Self { lower_bound: expander.root.bound().into(), expander, nodes: AtomicU64::new(0) }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// Deepens until it finds a shortest path, the budget ends, `nodes` are spent or the lower
    /// bound reaches `known`.
    pub(super) fn run(&mut self, budget: &Budget, nodes: u64, known: usize) -> Option<Path> {
        while self.lower_bound < known && self.nodes() < nodes {
            let limit = u8::try_from(self.lower_bound).ok()?;
            let stop = AtomicBool::new(false);
            let search = |(node, path): &(Node, Path)| {
                if stop.load(Relaxed) || (!path.is_empty() && budget.is_over()) {
                    stop.store(true, Relaxed);
                    return None;
                }
                let left = limit - path.len() as u8;
                let mut dive = Dive {
                    expander: &self.expander,
                    budget,
                    stop: &stop,
                    steps: Steps::default(),
                    nodes: 0,
                    path: Vec::new(),
                };
                let found = dive.descend(&[*node], left, &mut vec![Vec::new(); left.into()]).is_some();
                self.nodes.fetch_add(dive.nodes, Relaxed);
                stop.fetch_or(found, Relaxed);
                found.then(|| path.iter().chain(dive.path.iter().rev()).copied().collect())
            };
            let found = if budget.parallel && self.nodes() > PARALLEL_NODES {
                self.frontier(limit).par_iter().with_max_len(1).find_map_any(search)
            } else {
                search(&(self.expander.root, Path::new()))
            };
            if found.is_some() || stop.into_inner() {
                return found;
            }
            // Every solution of a board has the same parity.
            self.lower_bound += 2;
        }
        None
    }

    /// The first levels of the search, as tasks for the cores.
    fn frontier(&self, limit: u8) -> Vec<(Node, Path)> {
        let mut tasks = vec![(self.expander.root, Path::new())];
        let (mut steps, mut children) = (Steps::default(), Vec::new());
        for left in (1..=limit).rev() {
            if tasks.len() >= TASKS {
                break;
            }
            let nodes: Vec<_> = tasks.iter().map(|task| task.0).collect();
            self.expander.expand(&nodes, left, &mut steps, &mut children);
            let task =
                |child: &Node| (*child, [&tasks[usize::from(child.parent)].1[..], &[child.blank]].concat());
            tasks = children.iter().map(task).collect();
        }
        tasks
    }
}

/// One thread's search.
struct Dive<'a> {
    expander: &'a Expander<'a>,
    budget: &'a Budget<'a>,
    stop: &'a AtomicBool,
    steps: Steps,
    nodes: u64,
    /// Last step first, once the goal is found.
    path: Path,
}

impl Dive<'_> {
    /// Returns which node of the batch is `left` moves from the goal. `levels` has working space
    /// for each of those moves.
    fn descend(&mut self, batch: &[Node], left: u8, levels: &mut [Vec<Node>]) -> Option<usize> {
        // A node is let through only if its bound is within what is left, so these are the goal.
        let Some((children, deeper)) = levels.split_first_mut() else { return Some(0) };
        let checks = self.nodes / NODES_BETWEEN_CHECKS;
        self.nodes += batch.len() as u64;
        if self.nodes / NODES_BETWEEN_CHECKS > checks && self.budget.is_over() {
            self.stop.store(true, Relaxed);
        }
        self.expander.expand(batch, left, &mut self.steps, children);
        if children.len() >= BATCH {
            // The last iteration ends at the first solution, so the likeliest nodes go first.
            children.sort_unstable_by_key(Node::promise);
        }
        // Even parts, because a small batch wastes the wait for memory.
        for part in children.chunks(children.len().div_ceil(children.len() / BATCH + 1).max(1)) {
            if self.stop.load(Relaxed) {
                break;
            }
            if let Some(index) = self.descend(part, left - 1, deeper) {
                self.path.push(part[index].blank);
                return Some(part[index].parent.into());
            }
        }
        None
    }
}
