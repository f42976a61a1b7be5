//! The positions that a search has reached, and the way back from each to the start.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use crate::water::solver::nodes::{INDEX_BYTES, LAST_GROWTH, NodeId, ROOT, path_to};
use crate::water::stacks::{EMPTY, StackId, Stacks};
use crate::water::{MAX_TUBES, Pour};

/// Enough for an easy level never to rehash, and still quick to clear.
const FIRST_CAPACITY: usize = 3000;

/// Tubes are copied and compared eight at a time, which takes one instruction.
const BLOCK: usize = 8;
type Block = [StackId; BLOCK];

#[derive(Clone, Copy)]
struct Node {
    hash: u32,
    parent: NodeId,
    pour: Pour,
    waste: u8,
}

/// The positions seen so far, each with the least wasteful way to it. Tube order is ignored.
pub(super) struct Tree<'a> {
    stacks: &'a Stacks,
    /// Blocks for each position.
    stride: usize,
    /// Every node's tubes, in the order of `nodes`.
    blocks: Vec<Block>,
    nodes: Vec<Node>,
    index: HashTable<NodeId>,
    max_nodes: usize,
}

impl<'a> Tree<'a> {
    pub(super) fn new(stacks: &'a Stacks, max_bytes: usize) -> Self {
        let start = &stacks.start;
        let stride = start.len().div_ceil(BLOCK);
        let mut blocks = vec![[EMPTY; BLOCK]; stride];
        blocks.as_flattened_mut()[..start.len()].copy_from_slice(start);

        let hash = hash_of(stacks, start);
        let root = Node { hash, parent: ROOT, pour: Pour { from: 0, to: 0 }, waste: 0 };
        let mut index = HashTable::with_capacity(FIRST_CAPACITY);
        index.insert_unique(widen(hash), ROOT, |_| widen(hash));
        Self { stacks, stride, blocks, nodes: vec![root], index, max_nodes: max_bytes / node_bytes(stride) }
    }

    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    pub(super) fn bytes(&self) -> usize {
        self.len() * node_bytes(self.stride)
    }

    #[inline]
    pub(super) fn tubes(&self, node: NodeId) -> &[StackId] {
        let onwards = self.blocks[node as usize * self.stride..].as_flattened();
        &onwards[..self.stacks.start.len()]
    }

    #[inline]
    pub(super) fn waste(&self, node: NodeId) -> u8 {
        self.nodes[node as usize].waste
    }

    /// Records the position after a pour, and returns it unless it was known with no more waste.
    #[inline(always)]
    pub(super) fn reach(&mut self, parent: NodeId, pour: Pour, waste: u8) -> Option<NodeId> {
        let first_block = self.blocks.len();
        let hash = self.push_tubes_after(parent, pour);
        self.keep_if_better(Node { hash, parent, pour, waste }, first_block)
    }

    /// Appends the parent's tubes as a pour leaves them, and returns their hash.
    #[inline(always)]
    fn push_tubes_after(&mut self, parent: NodeId, pour: Pour) -> u32 {
        let Self { stacks, stride, blocks, nodes, .. } = self;
        let old = parent as usize * *stride;
        let new = blocks.len();
        let from = usize::from(pour.from);
        let to = usize::from(pour.to);

        let source = blocks[old + from / BLOCK][from % BLOCK];
        let target = blocks[old + to / BLOCK][to % BLOCK];
        let (drained, filled) = stacks.pour(source, target);
        let removed = hash_of(stacks, &[source, target]);
        let added = hash_of(stacks, &[drained, filled]);
        let hash = nodes[parent as usize].hash.wrapping_sub(removed).wrapping_add(added);

        for block in old..old + *stride {
            blocks.push(blocks[block]);
        }
        blocks[new + from / BLOCK][from % BLOCK] = drained;
        blocks[new + to / BLOCK][to % BLOCK] = filled;
        hash
    }

    /// Indexes the tubes just appended at `first_block`, or takes them off again if they are known.
    #[inline(always)]
    fn keep_if_better(&mut self, node: Node, first_block: usize) -> Option<NodeId> {
        let Self { stride, blocks, nodes, index, max_nodes, .. } = self;
        let rehash = |&id: &NodeId| widen(nodes[id as usize].hash);
        if nodes.len() == LAST_GROWTH {
            index.reserve(max_nodes.saturating_sub(LAST_GROWTH), rehash);
        }
        let is_same = |&id: &NodeId| {
            nodes[id as usize].hash == node.hash
                && same_blocks(&blocks[id as usize * *stride..][..*stride], &blocks[first_block..])
        };
        match index.entry(widen(node.hash), is_same, rehash) {
            Entry::Vacant(slot) => {
                let id = nodes.len() as NodeId;
                slot.insert(id);
                nodes.push(node);
                Some(id)
            }
            Entry::Occupied(slot) => {
                let id = *slot.get();
                let is_better = node.waste < nodes[id as usize].waste;
                if is_better {
                    nodes[id as usize] = node;
                    blocks.copy_within(first_block.., id as usize * *stride);
                }
                blocks.truncate(first_block);
                is_better.then_some(id)
            }
        }
    }

    /// The pours from the start to a node.
    pub(super) fn line_to(&self, node: NodeId) -> Vec<Pour> {
        let path = path_to(node, |node| self.nodes[node as usize].parent);
        let mut tubes = self.stacks.start.clone();
        path.filter_map(|next| self.advance(&mut tubes, next)).collect()
    }

    /// Makes the pour that turns `tubes` into the next node's. A node may have been reached again
    /// with its tubes in another order, so the pour that it records is only the first guess.
    fn advance(&self, tubes: &mut [StackId], next: NodeId) -> Option<Pour> {
        let recorded = self.nodes[next as usize].pour;
        let mut guesses = std::iter::once(recorded).chain(Pour::all(tubes.len()));
        guesses.find(|&pour| self.pour_if_it_leads_to(next, tubes, pour))
    }

    fn pour_if_it_leads_to(&self, next: NodeId, tubes: &mut [StackId], pour: Pour) -> bool {
        let from = usize::from(pour.from);
        let to = usize::from(pour.to);
        let source = tubes[from];
        let target = tubes[to];
        if from == to || !self.stacks.can_pour(source, target) {
            return false;
        }
        (tubes[from], tubes[to]) = self.stacks.pour(source, target);
        let arrived = same_tubes(tubes, self.tubes(next));
        if !arrived {
            tubes[from] = source;
            tubes[to] = target;
        }
        arrived
    }
}

fn node_bytes(stride: usize) -> usize {
    stride * size_of::<Block>() + size_of::<Node>() + INDEX_BYTES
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

/// `same_tubes`, with a short cut for tubes that are in the same order.
#[inline(always)]
fn same_blocks(a: &[Block], b: &[Block]) -> bool {
    a.iter().zip(b).all(|(a, b)| a == b) || same_tubes(a.as_flattened(), b.as_flattened())
}

/// Whether two positions hold the same tubes, in any order.
#[inline]
fn same_tubes(a: &[StackId], b: &[StackId]) -> bool {
    let mut ours = [0; MAX_TUBES];
    let mut theirs = [0; MAX_TUBES];
    let mut differing = 0;
    // Every pair is written and an equal one overwritten, which spares a branch.
    for (&a, &b) in a.iter().zip(b) {
        ours[differing % MAX_TUBES] = a;
        theirs[differing % MAX_TUBES] = b;
        differing += usize::from(a != b);
    }
    ours[..differing].sort_unstable();
    theirs[..differing].sort_unstable();
    ours[..differing] == theirs[..differing]
}
