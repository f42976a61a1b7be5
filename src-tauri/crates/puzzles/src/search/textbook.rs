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
    /// The memory is full, before the node limit.
    MemoryLimit,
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

/// What a search does with the position after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It becomes the next node. `deeper` is a node that has the same position by a longer line.
    Stored { deeper: Option<usize> },
    /// This node has it already, at no greater depth.
    Known(usize),
    /// The heuristic says that no solution through it fits within the depth limit.
    Pruned,
}

/// A waiting node's turn: the lowest comes next. The second number breaks ties, and then the newest wins.
type Priority = (usize, usize);

pub struct Search<P: Puzzle, H = fn(&P) -> usize> {
    algorithm: Algorithm,
    heuristic: H,
    limits: Limits,
    nodes: Vec<Node<P>>,
    /// Each position's hash and its shallowest node.
    index: HashTable<(u64, usize)>,
    frontier: BinaryHeap<(Reverse<Priority>, usize)>,
    by_depth: Vec<u32>,
    hit_depth_limit: bool,
    /// Which limit it is that leaves no room for another node.
    ending_when_full: Ending,
    current: usize,
}

impl<P: Puzzle> Search<P> {
    /// A search whose heuristic is the puzzle's lower bound. The node limit is lowered to what fits
    /// in the budget's memory.
    pub fn new(start: P, algorithm: Algorithm, limits: Limits, budget: &Budget) -> Self {
        Self::guided_by(P::lower_bound, start, algorithm, limits, budget)
    }
}

impl<P: Puzzle, H: Fn(&P) -> usize> Search<P, H> {
    /// A search with another heuristic, which must never overestimate the moves that are left.
    pub fn guided_by(heuristic: H, start: P, algorithm: Algorithm, limits: Limits, budget: &Budget) -> Self {
        let nodes_that_fit = budget.bytes / (NODE_BYTES + start.cells());
        let mut search = Self {
            algorithm,
            heuristic,
            limits: Limits { nodes: limits.nodes.min(nodes_that_fit), ..limits },
            nodes: Vec::new(),
            index: HashTable::new(),
            frontier: BinaryHeap::new(),
            by_depth: Vec::new(),
            hit_depth_limit: false,
            ending_when_full: if nodes_that_fit < limits.nodes {
                Ending::MemoryLimit
            } else {
                Ending::NodeLimit
            },
            current: 0,
        };
        search.offer(Node { position: start, depth: 0, from: None }, |_, _| {});
        search
    }

    /// Expands one node and returns its number, or says how the search has ended.
    pub fn step(&mut self) -> Result<usize, Ending> {
        self.step_watched(|_, _| {})
    }

    /// A step that tells `watch` what becomes of each of the node's children.
    pub fn step_watched(&mut self, mut watch: impl FnMut(&Node<P>, Fate)) -> Result<usize, Ending> {
        let Some((_, id)) = self.frontier.pop() else {
            return Err(if self.hit_depth_limit { Ending::DepthLimit } else { Ending::Exhausted });
        };
        self.current = id;
        let position = self.nodes[id].position.clone();
        if position.is_solved() {
            return Err(Ending::Solved);
        }
        let depth = self.nodes[id].depth + 1;
        for action in position.moves() {
            let Some(next) = position.after(&[action]) else { continue };
            let had_room = self.offer(Node { position: next, depth, from: Some((id, action)) }, &mut watch);
            if !had_room {
                return Err(self.ending_when_full);
            }
        }
        Ok(id)
    }

    /// Keeps a node unless its position is known at no greater depth. Returns false if there is no room.
    fn offer(&mut self, node: Node<P>, mut watch: impl FnMut(&Node<P>, Fate)) -> bool {
        let key = self.key(&node.position);
        let hash = FxBuildHasher.hash_one(&key);
        let known = self.find(hash, &key);
        if let Some(id) = known.filter(|&id| self.nodes[id].depth <= node.depth) {
            watch(&node, Fate::Known(id));
            return true;
        }
        if self.is_too_deep(&node) {
            watch(&node, Fate::Pruned);
            self.hit_depth_limit = true;
            return true;
        }
        // There is always room for the start.
        if self.nodes.len() >= self.limits.nodes.max(1) {
            return false;
        }
        watch(&node, Fate::Stored { deeper: known });
        self.index_next_node(hash, known);
        self.push(node);
        true
    }

    /// Positions with the same key count as one.
    fn key(&self, position: &P) -> P {
        if self.limits.merge { position.canonical() } else { position.clone() }
    }

    /// The shallowest node with a key.
    fn find(&self, hash: u64, key: &P) -> Option<usize> {
        let has_key =
            |&(other, id): &(u64, usize)| other == hash && self.key(&self.nodes[id].position) == *key;
        self.index.find(hash, has_key).map(|&(_, id)| id)
    }

    /// No solution through the node is shorter: f = g + h.
    fn least_length(&self, node: &Node<P>) -> usize {
        node.depth + (self.heuristic)(&node.position)
    }

    fn is_too_deep(&self, node: &Node<P>) -> bool {
        self.algorithm == Algorithm::Dfs && node.depth > 0 && self.least_length(node) > self.limits.depth
    }

    /// Indexes the node that is about to be pushed, in the place of a deeper one if there is one.
    fn index_next_node(&mut self, hash: u64, deeper: Option<usize>) {
        let entry = (hash, self.nodes.len());
        if let Some(deeper) = deeper
            && let Some(old) = self.index.find_mut(hash, |&(_, id)| id == deeper)
        {
            *old = entry;
        } else {
            self.index.insert_unique(hash, entry, |&(hash, _)| hash);
        }
    }

    fn push(&mut self, node: Node<P>) {
        let id = self.nodes.len();
        let priority = self.priority(id, &node);
        self.frontier.push((Reverse(priority), id));
        if self.by_depth.len() <= node.depth {
            self.by_depth.resize(node.depth + 1, 0);
        }
        self.by_depth[node.depth] += 1;
        self.nodes.push(node);
    }

    /// The oldest node, the newest, or the one that promises the shortest solution and is deepest.
    fn priority(&self, id: usize, node: &Node<P>) -> Priority {
        match self.algorithm {
            Algorithm::Bfs => (id, 0),
            Algorithm::Dfs => (usize::MAX - id, 0),
            Algorithm::AStar => (self.least_length(node), usize::MAX - node.depth),
        }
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

    /// The numbers of the waiting nodes, in the order in which they would be taken.
    pub fn frontier(&self) -> Vec<usize> {
        let last_first = self.frontier.clone().into_sorted_vec();
        last_first.into_iter().rev().map(|(_, id)| id).collect()
    }

    /// How many nodes have been made at each depth.
    pub fn by_depth(&self) -> &[u32] {
        &self.by_depth
    }

    /// The nodes from the start to the one last taken, which is the goal once the search is solved.
    pub fn path(&self) -> Vec<&Node<P>> {
        let mut node = &self.nodes[self.current];
        let mut path = vec![node];
        while let Some((parent, _)) = node.from {
            node = &self.nodes[parent];
            path.push(node);
        }
        path.reverse();
        path
    }

    /// Runs until the search or the budget ends.
    pub fn finish(mut self, budget: &Budget) -> Outcome<P::Move> {
        let ending = self.run(budget);
        let path = self.path();
        let moves: Vec<_> = path.iter().filter_map(|node| node.from).map(|(_, action)| action).collect();
        // The other two take nodes in order of length, so nothing shorter than this one is left.
        let proven = if self.algorithm == Algorithm::Dfs { 0 } else { moves.len() };
        let lower_bound = proven.max(path[0].position.lower_bound());
        let verdict = match ending {
            Some(Ending::Solved) => Verdict::Solved(moves),
            Some(Ending::Exhausted) => Verdict::Unsolvable,
            Some(Ending::NodeLimit | Ending::MemoryLimit | Ending::DepthLimit) | None => Verdict::GaveUp,
        };
        Outcome { verdict, lower_bound, states: self.nodes.len() as u64 }
    }

    /// `None` if the budget ends first.
    fn run(&mut self, budget: &Budget) -> Option<Ending> {
        loop {
            if let Err(ending) = self.step() {
                return Some(ending);
            }
            if budget.is_over() {
                return None;
            }
        }
    }
}
