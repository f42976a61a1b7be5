//! The positions that the raters have met in one puzzle. Their games overlap, so each is expanded once.

use std::hash::Hash;
use std::ops::Range;

use rustc_hash::FxHashMap;

/// What one more move to go adds to a `Step::cost`.
pub(crate) const MOVE_COST: i32 = 16;

/// A position, with what a player knows of it.
pub(crate) trait Viewpoint: Clone + Eq + Hash {
    /// How many lines of play a rater of the highest rating keeps in mind.
    const WIDEST: f64;
    /// By how many moves a rater of the lowest rating may misjudge a position.
    const BEGINNER_NOISE: f64;

    /// Calls `visit` with each move that a player would consider, and where it leads.
    fn for_each_step(&self, visit: impl FnMut(Step, Self));
}

/// A move, as it looks before it is made.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    /// How far from solved the position after it seems.
    pub cost: i32,
    pub solves: bool,
    /// It brings something hidden to light, so no one can plan past it.
    pub reveals: bool,
}

pub(super) type NodeId = usize;
pub(super) const START: NodeId = 0;

pub(super) struct Graph<V> {
    ids: FxHashMap<V, NodeId>,
    /// Each position, and where its steps are in `edges` once they are known.
    nodes: Vec<(V, Option<Range<usize>>)>,
    edges: Vec<(Step, NodeId)>,
}

impl<V: Viewpoint> Graph<V> {
    pub(super) fn new(start: V) -> Self {
        let ids = FxHashMap::from_iter([(start.clone(), START)]);
        Self { ids, nodes: vec![(start, None)], edges: Vec::new() }
    }

    /// How many steps have been worked out.
    pub(super) fn size(&self) -> usize {
        self.edges.len()
    }

    pub(super) fn steps_from(&mut self, node: NodeId) -> &[(Step, NodeId)] {
        let known = self.nodes[node].1.clone();
        let range = known.unwrap_or_else(|| self.expand(node));
        &self.edges[range]
    }

    fn expand(&mut self, node: NodeId) -> Range<usize> {
        let Self { ids, nodes, edges } = self;
        let first = edges.len();
        nodes[node].0.clone().for_each_step(|step, next| {
            let id = ids.entry(next).or_insert_with_key(|next| {
                nodes.push((next.clone(), None));
                nodes.len() - 1
            });
            edges.push((step, *id));
        });
        nodes[node].1 = Some(first..edges.len());
        first..edges.len()
    }
}
