//! The positions that a search has reached, and the way back from each to the start.

use hashbrown::HashTable;

use super::lanes::{differences, replaced};
use crate::bits::ones;
use crate::water::Pour;
use crate::water::solver::nodes::{INDEX_BYTES, LAST_GROWTH, NodeId, ROOT, path_to};
use crate::water::stacks::{EMPTY, StackId, Stacks};

/// Enough for an easy level never to rehash, and still quick to clear.
const FIRST_CAPACITY: usize = 3000;
/// A full index makes room for this many times its nodes more, as rehashing is slow and an index is small.
const MORE_ROOM: usize = 3;

/// With room for `TUBES`, of which those past the level's own stay empty. A fixed size makes a copy
/// or a comparison a few instructions.
#[derive(Clone, Copy)]
#[repr(C)]
struct Node<const TUBES: usize> {
    tubes: [StackId; TUBES],
    hash: u32,
    parent: NodeId,
    pour: Pour,
    waste: u8,
}

/// The positions seen so far, each with the least wasteful way to it. Tube order is ignored.
pub(super) struct Tree<'a, const TUBES: usize> {
    stacks: &'a Stacks,
    nodes: Vec<Node<TUBES>>,
    index: HashTable<NodeId>,
    max_nodes: usize,
}

impl<'a, const TUBES: usize> Tree<'a, TUBES> {
    const NODE_BYTES: usize = size_of::<Node<TUBES>>() + INDEX_BYTES;

    pub(super) fn new(stacks: &'a Stacks, max_bytes: usize) -> Self {
        let mut tubes = [EMPTY; TUBES];
        tubes[..stacks.start.len()].copy_from_slice(&stacks.start);
        let hash = hash_of(stacks, &tubes);
        let root = Node { hash, parent: ROOT, pour: Pour { from: 0, to: 0 }, waste: 0, tubes };
        let mut index = HashTable::with_capacity(FIRST_CAPACITY);
        index.insert_unique(widen(hash), ROOT, |_| widen(hash));
        Self { stacks, nodes: vec![root], index, max_nodes: max_bytes / Self::NODE_BYTES }
    }

    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    pub(super) fn bytes(&self) -> usize {
        self.len() * Self::NODE_BYTES
    }

    #[inline]
    pub(super) fn tubes(&self, node: NodeId) -> &[StackId; TUBES] {
        &self.nodes[node as usize].tubes
    }

    #[inline]
    pub(super) fn waste(&self, node: NodeId) -> u8 {
        self.nodes[node as usize].waste
    }

    /// Records the position after a pour, and returns it unless it was known with no more waste.
    #[inline(always)]
    pub(super) fn reach(&mut self, parent: NodeId, pour: Pour, waste: u8) -> Option<NodeId> {
        let Node { hash, tubes: before, .. } = &self.nodes[parent as usize];
        let from = usize::from(pour.from);
        let to = usize::from(pour.to);
        let removed = hash_of(self.stacks, &[before[from], before[to]]);
        let (drained, filled) = self.stacks.pour(before[from], before[to]);
        let hash = hash.wrapping_sub(removed).wrapping_add(hash_of(self.stacks, &[drained, filled]));
        let tubes = replaced(before, [(pour.from, drained), (pour.to, filled)]);
        self.keep_if_better(Node { hash, parent, pour, waste, tubes })
    }

    #[inline(always)]
    fn keep_if_better(&mut self, node: Node<TUBES>) -> Option<NodeId> {
        let Self { nodes, index, max_nodes, .. } = self;
        let is_same = |&id: &NodeId| {
            let known = &nodes[id as usize];
            known.hash == node.hash && same_tubes(&known.tubes, node.tubes)
        };
        if let Some(&id) = index.find(widen(node.hash), is_same) {
            let is_better = node.waste < nodes[id as usize].waste;
            if is_better {
                nodes[id as usize] = node;
            }
            return is_better.then_some(id);
        }
        let id = nodes.len() as NodeId;
        let rehash = |&id: &NodeId| widen(nodes[id as usize].hash);
        if nodes.len() == LAST_GROWTH {
            index.reserve(max_nodes.saturating_sub(LAST_GROWTH), rehash);
        } else if index.len() == index.capacity() {
            index.reserve(MORE_ROOM * index.len(), rehash);
        }
        index.insert_unique(widen(node.hash), id, rehash);
        nodes.push(node);
        Some(id)
    }

    /// The pours from the start to a node.
    pub(super) fn line_to(&self, node: NodeId) -> Vec<Pour> {
        let path = path_to(node, |node| self.nodes[node as usize].parent);
        let mut tubes = *self.tubes(ROOT);
        path.filter_map(|next| self.advance(&mut tubes, next)).collect()
    }

    /// Makes the pour that turns `tubes` into the next node's. A node may have been reached again
    /// with its tubes in another order, so the pour that it records is only the first guess.
    fn advance(&self, tubes: &mut [StackId; TUBES], next: NodeId) -> Option<Pour> {
        let recorded = self.nodes[next as usize].pour;
        let mut guesses = std::iter::once(recorded).chain(Pour::all(self.stacks.start.len()));
        guesses.find(|&pour| self.pour_if_it_leads_to(next, tubes, pour))
    }

    fn pour_if_it_leads_to(&self, next: NodeId, tubes: &mut [StackId; TUBES], pour: Pour) -> bool {
        let from = usize::from(pour.from);
        let to = usize::from(pour.to);
        let source = tubes[from];
        let target = tubes[to];
        if from == to || !self.stacks.can_pour(source, target) {
            return false;
        }
        (tubes[from], tubes[to]) = self.stacks.pour(source, target);
        let arrived = same_tubes(self.tubes(next), *tubes);
        if !arrived {
            tubes[from] = source;
            tubes[to] = target;
        }
        arrived
    }
}

/// A sum, so it ignores the order of the tubes and can be updated for the two that a pour changes.
#[inline(always)]
fn hash_of(stacks: &Stacks, tubes: &[StackId]) -> u32 {
    tubes.iter().map(|&id| stacks[id].key).fold(0, u32::wrapping_add)
}

/// `hashbrown` reads both ends of a 64-bit hash.
#[inline]
fn widen(hash: u32) -> u64 {
    (u64::from(hash) << u32::BITS) | u64::from(hash)
}

/// Whether two positions hold the same tubes, in any order.
#[inline(always)]
fn same_tubes<const TUBES: usize>(a: &[StackId; TUBES], b: [StackId; TUBES]) -> bool {
    let places = differences(a, &b);
    let count = |tubes: &[StackId; TUBES], id| ones(places).filter(|&place| tubes[place] == id).count();
    ones(places).all(|place| count(a, a[place]) == count(&b, a[place]))
}
