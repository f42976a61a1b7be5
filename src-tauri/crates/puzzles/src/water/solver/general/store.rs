//! The positions that a search has reached, each with the shortest way to it.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

use super::level::{Level, Tubes};
use crate::water::Pour;
use crate::water::solver::nodes::{INDEX_BYTES, LAST_GROWTH, NodeId, ROOT, path_to};
use crate::water::stacks::StackId;

#[derive(Clone, Copy)]
struct Node {
    parent: NodeId,
    depth: u16,
}

pub(super) struct Store<'a> {
    level: &'a Level<'a>,
    /// Every node's tubes, sorted, in the order of `nodes`.
    tubes: Vec<StackId>,
    nodes: Vec<Node>,
    index: HashTable<NodeId>,
    max_bytes: usize,
}

impl<'a> Store<'a> {
    pub(super) fn new(level: &'a Level<'a>, max_bytes: usize) -> Self {
        let mut store =
            Self { level, tubes: Vec::new(), nodes: Vec::new(), index: HashTable::new(), max_bytes };
        store.reach(&mut level.start.clone(), ROOT, 0);
        store
    }

    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    fn node_bytes(&self) -> usize {
        size_of_val(&*self.level.start) + size_of::<Node>() + INDEX_BYTES
    }

    /// `beside` is the memory that the search takes for other things.
    pub(super) fn is_full(&self, beside: usize) -> bool {
        self.len() * self.node_bytes() + beside > self.max_bytes
    }

    pub(super) fn tubes(&self, node: NodeId) -> &Tubes {
        let width = self.level.start.len();
        &self.tubes[node as usize * width..][..width]
    }

    pub(super) fn depth(&self, node: NodeId) -> u16 {
        self.nodes[node as usize].depth
    }

    /// Sorts a position and records it. Returns its node, unless it was known at no greater depth.
    #[inline]
    pub(super) fn reach(&mut self, position: &mut Tubes, parent: NodeId, depth: u16) -> Option<NodeId> {
        self.level.sort(position);
        let most_nodes = self.max_bytes / self.node_bytes();
        let Self { tubes, nodes, index, .. } = self;
        let tubes_of = |&id: &NodeId| &tubes[id as usize * position.len()..][..position.len()];
        let hash_of = |id: &NodeId| FxBuildHasher.hash_one(tubes_of(id));
        if nodes.len() == LAST_GROWTH {
            index.reserve(most_nodes.saturating_sub(LAST_GROWTH), hash_of);
        }
        match index.entry(FxBuildHasher.hash_one(&*position), |id| tubes_of(id) == position, hash_of) {
            Entry::Vacant(slot) => {
                let id = nodes.len() as NodeId;
                slot.insert(id);
                nodes.push(Node { parent, depth });
                tubes.extend_from_slice(position);
                Some(id)
            }
            Entry::Occupied(slot) if depth < nodes[*slot.get() as usize].depth => {
                nodes[*slot.get() as usize] = Node { parent, depth };
                Some(*slot.get())
            }
            Entry::Occupied(_) => None,
        }
    }

    /// The pours from the start to a node.
    pub(super) fn line_to(&self, node: NodeId) -> Vec<Pour> {
        let parent = |node: NodeId| self.nodes[node as usize].parent;
        let moves_to = |node| self.depth(node) - self.depth(parent(node));
        self.level.pours_through(path_to(node, parent).map(|node| (self.tubes(node), moves_to(node))))
    }
}
