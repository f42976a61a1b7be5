//! Breadth-first search, depth-first search and A*, written plainly and one expansion at a time.
//! They differ only in which waiting node comes next.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Budget, Outcome, Verdict};
use crate::Puzzle;

/// A node with its places in the index and the frontier, but without its position's cells.
const NODE_BYTES: usize = 140;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Algorithm {
    Bfs,
    Dfs,
    AStar,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Limits {
    /// How many nodes may be made.
    pub nodes: usize,
    /// How deep depth-first search may go.
    pub depth: usize,
    /// Whether positions that differ only in the order of their tubes are one.
    pub merge: bool,
}

impl Limits {
    pub const DEFAULT: Self = Self { nodes: 200_000, depth: 60, merge: true };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Solved,
    NodeLimit,
    /// Nothing is left to try, but only because the depth limit cut some lines off.
    DepthLimit,
    /// Every reachable position has been seen, so there is no solution.
    Exhausted,
}

pub struct Node<P: Puzzle> {
    pub position: P,
    pub depth: usize,
    /// The parent's number and the move from it.
    pub from: Option<(usize, P::Move)>,
}

pub struct Search<P: Puzzle> {
    algorithm: Algorithm,
    limits: Limits,
    nodes: Vec<Node<P>>,
    /// Each position's hash and its shallowest node.
    index: HashTable<(u64, usize)>,
    frontier: BinaryHeap<(Reverse<(usize, usize)>, usize)>,
    by_depth: Vec<u32>,
    cut_off: bool,
    current: usize,
}

impl<P: Puzzle> Search<P> {
    /// The node limit is lowered to what fits in the budget's memory.
    pub fn new(start: P, algorithm: Algorithm, limits: Limits, budget: &Budget) -> Self {
        let limits =
            Limits { nodes: limits.nodes.min(budget.bytes / (NODE_BYTES + start.cells())), ..limits };
        let (nodes, index, frontier) = Default::default();
        let mut search = Self {
            algorithm,
            limits,
            nodes,
            index,
            frontier,
            by_depth: Vec::new(),
            cut_off: false,
            current: 0,
        };
        search.offer(Node { position: start, depth: 0, from: None });
        search
    }

    /// Expands one node and returns its number, or says how the search has ended.
    pub fn step(&mut self) -> Result<usize, Ending> {
        let ending = if self.cut_off { Ending::DepthLimit } else { Ending::Exhausted };
        self.current = self.frontier.pop().ok_or(ending)?.1;
        let Node { position, depth, .. } = &self.nodes[self.current];
        let (position, depth) = (position.clone(), depth + 1);
        if position.is_solved() {
            return Err(Ending::Solved);
        }
        for action in position.moves() {
            if let Some(next) = position.after(&[action])
                && !self.offer(Node { position: next, depth, from: Some((self.current, action)) })
            {
                return Err(Ending::NodeLimit);
            }
        }
        Ok(self.current)
    }

    /// Keeps a node unless its position is known at no greater depth. Returns false if there is no room.
    fn offer(&mut self, node: Node<P>) -> bool {
        let key = |position: &P| if self.limits.merge { position.canonical() } else { position.clone() };
        let ours = key(&node.position);
        let hash = FxBuildHasher.hash_one(&ours);
        let known = self
            .index
            .find_entry(hash, |&(theirs, id)| theirs == hash && key(&self.nodes[id].position) == ours);
        if known.as_ref().is_ok_and(|known| self.nodes[known.get().1].depth <= node.depth) {
            return true;
        }
        // The bound says that no solution from here fits within the depth limit.
        if self.algorithm == Algorithm::Dfs
            && node.depth > 0
            && node.depth + node.position.lower_bound() > self.limits.depth
        {
            self.cut_off = true;
            return true;
        }
        let id = self.nodes.len();
        if id >= self.limits.nodes.max(1) {
            return false;
        }
        match known {
            Ok(mut known) => known.get_mut().1 = id,
            Err(absent) => drop(absent.into_table().insert_unique(hash, (hash, id), |entry| entry.0)),
        }
        let turn = match self.algorithm {
            Algorithm::Bfs => (id, 0),
            Algorithm::Dfs => (usize::MAX - id, 0),
            Algorithm::AStar => (node.depth + node.position.lower_bound(), usize::MAX - node.depth),
        };
        self.frontier.push((Reverse(turn), id));
        self.by_depth.resize(self.by_depth.len().max(node.depth + 1), 0);
        self.by_depth[node.depth] += 1;
        self.nodes.push(node);
        true
    }

    pub fn nodes(&self) -> &[Node<P>] {
        &self.nodes
    }

    /// The number of the node last taken from the frontier.
    pub fn current(&self) -> usize {
        self.current
    }

    pub fn waiting(&self) -> usize {
        self.frontier.len()
    }

    /// How many nodes have been made at each depth.
    pub fn by_depth(&self) -> &[u32] {
        &self.by_depth
    }

    /// The nodes from the start to the one last taken, which is the goal once the search is solved.
    pub fn path(&self) -> Vec<&Node<P>> {
        let upwards =
            std::iter::successors(self.nodes.get(self.current), |node| self.nodes.get(node.from?.0));
        let mut path: Vec<_> = upwards.collect();
        path.reverse();
        path
    }

    /// Runs until the search or the budget ends.
    pub fn finish(mut self, budget: &Budget) -> Outcome<P::Move> {
        let ending = std::iter::repeat_with(|| self.step())
            .take_while(|step| step.is_err() || !budget.is_over())
            .find_map(Result::err);
        let path = self.path();
        // The other two take nodes in order of length, so nothing shorter than this one is left.
        let proven = if self.algorithm == Algorithm::Dfs { 0 } else { path.len() - 1 };
        let verdict = match ending {
            Some(Ending::Solved) => {
                Verdict::Solved(path.iter().filter_map(|node| Some(node.from?.1)).collect())
            }
            Some(Ending::Exhausted) => Verdict::Unsolvable,
            _ => Verdict::GaveUp,
        };
        Outcome {
            verdict,
            lower_bound: proven.max(path[0].position.lower_bound()),
            states: self.nodes.len() as u64,
        }
    }
}
