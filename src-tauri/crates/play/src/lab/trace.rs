//! The first steps of one search: which node it took and why, what that added, and what then waited.

use puzzles::search::textbook::{Algorithm, Ending, Fate, Limits, Node};
use puzzles::{Invalid, Move, Position};
use serde::Serialize;
use ts_rs::TS;

use super::start::{LabSearch, check_limits, start_search};
use crate::kinds::{self, Board};

const MOST_STEPS: usize = 300;
/// No step begins once the tree has this many nodes.
const MOST_NODES: usize = 600;

/// A number in it that stands for a node is an index of `nodes`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Trace {
    /// In the order in which they were found. The first is the start.
    pub nodes: Vec<TraceNode>,
    pub steps: Vec<TraceStep>,
    /// `None` if the search goes on beyond these steps.
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct TraceNode {
    pub parent: Option<usize>,
    /// The move from the parent.
    pub action: Option<Move>,
    /// The moves from the start.
    pub g: usize,
    /// The heuristic's estimate of the moves that are left.
    pub h: usize,
    pub f: usize,
    pub board: Board,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct TraceStep {
    pub taken: usize,
    pub reason: TakingReason,
    /// Its children that join the frontier.
    pub added: Vec<usize>,
    /// Those of `added` that have an earlier node's position, by a shorter line.
    pub shortcuts: Vec<usize>,
    /// Its children whose f is beyond the depth limit.
    pub pruned: Vec<usize>,
    /// The earlier nodes that its other moves lead to.
    pub known: Vec<usize>,
    /// What waits after the step, in the order in which it would be taken.
    pub frontier: Vec<usize>,
}

/// Why a node was taken before the others that waited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum TakingReason {
    Alone,
    Oldest,
    Newest,
    LeastF,
    /// Others have the same f.
    DeepestOfLeastF,
    /// Others have the same f and g.
    NewestOfLeastF,
}

impl Trace {
    pub fn record(
        start: &Position,
        heuristic: &str,
        algorithm: Algorithm,
        limits: Limits,
    ) -> Result<Self, Invalid> {
        check_limits(limits)?;
        let mut search = start_search(start, heuristic, algorithm, limits);
        let trace = Self { nodes: Vec::new(), steps: Vec::new(), ending: None };
        let mut recorder = Recorder { trace, algorithm, heuristic, places: Vec::new() };
        recorder.store(&search.nodes()[0]);
        while recorder.trace.ending.is_none() {
            match search.frontier()[..] {
                [] => recorder.trace.ending = search.step().err(),
                _ if recorder.is_full() => break,
                [next, ref others @ ..] => recorder.step(&mut search, next, others.first().copied()),
            }
        }
        Ok(recorder.trace)
    }
}

struct Recorder<'a> {
    trace: Trace,
    algorithm: Algorithm,
    heuristic: &'a str,
    /// Where each of the search's nodes is in the trace, which has the pruned ones as well.
    places: Vec<usize>,
}

impl Recorder<'_> {
    fn is_full(&self) -> bool {
        self.trace.steps.len() >= MOST_STEPS || self.trace.nodes.len() >= MOST_NODES
    }

    /// `next` and `rival` are the first two of the search's frontier.
    fn step(&mut self, search: &mut LabSearch, next: usize, rival: Option<usize>) {
        let mut step = TraceStep {
            taken: self.places[next],
            reason: rival.map_or(TakingReason::Alone, |rival| self.reason(next, rival)),
            added: Vec::new(),
            shortcuts: Vec::new(),
            pruned: Vec::new(),
            known: Vec::new(),
            frontier: Vec::new(),
        };
        let outcome = search.step_watched(|child, fate| match fate {
            Fate::Stored { deeper } => {
                let place = self.store(child);
                step.added.push(place);
                step.shortcuts.extend(deeper.map(|_| place));
            }
            Fate::Known(id) => step.known.push(self.places[id]),
            Fate::Pruned => step.pruned.push(self.note(child)),
        });
        step.known.sort_unstable();
        step.known.dedup();
        step.frontier = search.frontier().into_iter().map(|id| self.places[id]).collect();
        self.trace.steps.push(step);
        self.trace.ending = outcome.err();
    }

    fn reason(&self, next: usize, rival: usize) -> TakingReason {
        let [next, rival] = [next, rival].map(|id| &self.trace.nodes[self.places[id]]);
        match self.algorithm {
            Algorithm::Bfs => TakingReason::Oldest,
            Algorithm::Dfs => TakingReason::Newest,
            Algorithm::AStar if next.f < rival.f => TakingReason::LeastF,
            Algorithm::AStar if next.g > rival.g => TakingReason::DeepestOfLeastF,
            Algorithm::AStar => TakingReason::NewestOfLeastF,
        }
    }

    /// Notes the node that the search stores next, and returns its place.
    fn store(&mut self, node: &Node<Position>) -> usize {
        let place = self.note(node);
        self.places.push(place);
        place
    }

    /// Adds a node to the trace, and returns its place.
    fn note(&mut self, node: &Node<Position>) -> usize {
        let h = kinds::estimate(&node.position, self.heuristic);
        self.trace.nodes.push(TraceNode {
            parent: node.from.map(|(parent, _)| self.places[parent]),
            action: node.from.map(|(_, action)| action),
            g: node.depth,
            h,
            f: node.depth + h,
            board: kinds::board(&node.position, &[]),
        });
        self.trace.nodes.len() - 1
    }
}
