//! IDA* on additive pattern databases, looked up for the board and for its mirror image.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::database::Database;
use super::filter::{REJECT, State};
use super::layout::Shift;
use super::pattern::Place;
use crate::search::Budget;
use crate::slide::{Direction, Slide};

/// An iteration is shared among the cores once the one before it took this many nodes.
const PARALLEL_NODES: u64 = 50_000;
const TASKS: usize = 2000;
const NODES_BETWEEN_CHECKS: u64 = 4096;

#[derive(Clone, Copy)]
struct Node {
    /// Four bits for each cell.
    tiles: u64,
    /// The board's patterns, then those of its mirror image.
    places: [[Place; 3]; 2],
    sums: [u8; 2],
    blank: u8,
    filter: State,
}

impl Node {
    #[inline(always)]
    fn bound(&self) -> u8 {
        self.sums[0].max(self.sums[1])
    }
}

pub(super) struct Exact<'a> {
    database: &'a Database,
    /// For the board and its mirror image: each cell's counterpart, and each tile's pattern.
    cells: [[u8; 16]; 2],
    patterns: [[u8; 16]; 2],
    steps: [[u8; 4]; 16],
    root: Node,
    pub lower_bound: usize,
    nodes: AtomicU64,
}

impl<'a> Exact<'a> {
    /// The board must be solvable.
    pub(super) fn new(database: &'a Database, start: &Slide) -> Self {
        let size = start.size();
        // Reflecting a square in its diagonal, and renumbering, gives a board as far from the goal.
        let mirror = |cell: usize| match size.place(cell) {
            (column, row) if size.width() == size.height() => column * size.width() + row,
            _ => cell,
        };
        let (mut cells, mut patterns, mut steps) = ([[0; 16]; 2], [[0; 16]; 2], [[0; 4]; 16]);
        let (mut boards, mut tiles) = ([[0; 16]; 2], 0);
        for (cell, &tile) in start.tiles().iter().enumerate() {
            let reflected = tile.checked_sub(1).map_or(0, |home| mirror(home.into()) as u8 + 1);
            for (side, (at, number)) in [(cell, tile), (mirror(cell), reflected)].into_iter().enumerate() {
                (cells[side][cell], boards[side][at]) = (at as u8, number);
                let pattern = database.patterns.iter().position(|pattern| pattern.tiles.contains(&number));
                patterns[side][usize::from(tile)] = pattern.unwrap_or(0) as u8;
            }
            steps[cell] = Direction::ALL.map(|direction| size.step(cell, direction).unwrap_or(cell) as u8);
            tiles |= u64::from(tile) << (4 * cell);
        }
        let blank = start.blank();
        let places = [0, 1].map(|side| {
            database
                .patterns
                .each_ref()
                .map(|pattern| pattern.locate(&boards[side], cells[side][blank].into()))
        });
        let sums = places.map(|places| places.iter().map(|place| place.moves).sum());
        let root = Node { tiles, places, sums, blank: blank as u8, filter: blank as State };
        Self {
            database,
            cells,
            patterns,
            steps,
            root,
            lower_bound: root.bound().into(),
            nodes: AtomicU64::new(0),
        }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// Deepens until it finds the blank's shortest path, the budget ends, `nodes` are spent or the
    /// lower bound reaches `known`.
    pub(super) fn run(&mut self, budget: &Budget, nodes: u64, known: usize) -> Option<Vec<u8>> {
        while self.lower_bound < known && self.nodes() < nodes {
            let limit = u8::try_from(self.lower_bound).ok()?;
            let stop = AtomicBool::new(false);
            let search = |(node, path): &(Node, Vec<u8>)| {
                let mut dive = Dive { exact: self, budget, stop: &stop, nodes: 0, path: Vec::new() };
                let found = !stop.load(Relaxed) && dive.descend(node, limit - path.len() as u8);
                self.nodes.fetch_add(dive.nodes, Relaxed);
                stop.fetch_or(found, Relaxed);
                found.then(|| path.iter().chain(dive.path.iter().rev()).copied().collect())
            };
            let found = if budget.parallel && self.nodes() > PARALLEL_NODES {
                self.frontier(limit).par_iter().with_max_len(1).find_map_any(search)
            } else {
                search(&(self.root, Vec::new()))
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
    fn frontier(&self, limit: u8) -> Vec<(Node, Vec<u8>)> {
        let mut tasks = vec![(self.root, Vec::new())];
        for left in (1..=limit).rev() {
            if tasks.len() >= TASKS {
                break;
            }
            let children = |(node, path): &(Node, Vec<u8>)| {
                let children = [0, 1, 2, 3].map(|direction| self.child(node, direction, left));
                children.map(|child| child.map(|child| (child, [path.as_slice(), &[child.blank]].concat())))
            };
            tasks = tasks.iter().flat_map(children).flatten().collect();
        }
        tasks
    }

    /// The node after a step of the blank, unless it is a duplicate or needs `left` moves or more.
    #[inline(always)]
    fn child(&self, node: &Node, direction: usize, left: u8) -> Option<Node> {
        let filter = self.database.filter.next[node.filter as usize][direction];
        if filter == REJECT {
            return None;
        }
        let to = usize::from(node.blank % 16);
        let from = usize::from(self.steps[to][direction] % 16);
        let tile = node.tiles >> (4 * from) & 15;
        let moved = [0, 1].map(|side| {
            let pattern = usize::from(self.patterns[side][tile as usize]).min(2);
            let before = node.places[side][pattern];
            let shift = Shift::new(before.cells, self.cells[side][from].into(), self.cells[side][to].into());
            let after = self.database.patterns[pattern].after(before, shift);
            (pattern, after, node.sums[side] - before.moves + after.moves)
        });
        if moved[0].2.max(moved[1].2) >= left {
            return None;
        }
        let mut child = Node {
            tiles: node.tiles ^ tile << (4 * from) ^ tile << (4 * to),
            blank: from as u8,
            filter,
            ..*node
        };
        for (side, (pattern, place, sum)) in moved.into_iter().enumerate() {
            (child.places[side][pattern], child.sums[side]) = (place, sum);
        }
        Some(child)
    }
}

/// One thread's depth-first search.
struct Dive<'a> {
    exact: &'a Exact<'a>,
    budget: &'a Budget<'a>,
    stop: &'a AtomicBool,
    nodes: u64,
    /// The blank's cells, last first, once the goal is found.
    path: Vec<u8>,
}

impl Dive<'_> {
    fn descend(&mut self, node: &Node, left: u8) -> bool {
        if node.sums[0] == 0 {
            return true;
        }
        if self.nodes % NODES_BETWEEN_CHECKS == NODES_BETWEEN_CHECKS - 1
            && (self.stop.load(Relaxed) || self.budget.is_over())
        {
            self.stop.store(true, Relaxed);
            return false;
        }
        self.nodes += 1;
        for direction in 0..4 {
            if let Some(child) = self.exact.child(node, direction, left)
                && self.descend(&child, left - 1)
            {
                self.path.push(child.blank);
                return true;
            }
        }
        false
    }
}
