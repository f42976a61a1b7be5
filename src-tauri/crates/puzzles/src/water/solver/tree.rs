use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use crate::water::stacks::{EMPTY, StackId, Stacks};
use crate::water::{MAX_TUBES, Pour};

pub(super) type NodeId = u32;
pub(super) const ROOT: NodeId = 0;

/// At this size the index grows once, to its limit: rehashing millions would delay a cancel.
const LAST_GROWTH: usize = 400_000;

/// Tubes are copied and compared eight at a time, which takes one instruction.
type Block = [StackId; 8];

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
    width: usize,
    tubes: Vec<Block>,
    nodes: Vec<Node>,
    index: HashTable<NodeId>,
    limit: usize,
}

impl<'a> Tree<'a> {
    pub(super) fn new(stacks: &'a Stacks, bytes: usize) -> Self {
        let width = stacks.start.len().div_ceil(8);
        let mut tubes = vec![[EMPTY; 8]; width];
        tubes.as_flattened_mut()[..stacks.start.len()].copy_from_slice(&stacks.start);
        let limit = bytes / node_bytes(width);
        let hash = stacks.start.iter().fold(0u32, |sum, &id| sum.wrapping_add(stacks[id].key));
        let root = Node { hash, parent: ROOT, pour: Pour { from: 0, to: 0 }, waste: 0 };
        let mut index = HashTable::with_capacity(3000);
        index.insert_unique(widen(hash), ROOT, |_| widen(hash));
        Self { stacks, width, tubes, nodes: vec![root], index, limit }
    }

    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    pub(super) fn bytes(&self) -> usize {
        self.len() * node_bytes(self.width)
    }

    #[inline]
    pub(super) fn tubes(&self, node: NodeId) -> &[StackId] {
        &self.tubes[node as usize * self.width..].as_flattened()[..self.stacks.start.len()]
    }

    #[inline]
    pub(super) fn waste(&self, node: NodeId) -> u8 {
        self.nodes[node as usize].waste
    }

    /// Records the position after a pour, and returns it unless it was known with no more waste.
    #[inline(always)]
    pub(super) fn reach(&mut self, parent: NodeId, pour: Pour, waste: u8) -> Option<NodeId> {
        let Self { stacks, width, tubes, nodes, index, limit } = self;
        let (start, end) = (parent as usize * *width, tubes.len());
        let (from, to) = (usize::from(pour.from), usize::from(pour.to));
        let before = (tubes[start + from / 8][from % 8], tubes[start + to / 8][to % 8]);
        let after = stacks.pour(before.0, before.1);
        let keys = |pair: (StackId, StackId)| stacks[pair.0].key.wrapping_add(stacks[pair.1].key);
        let hash = nodes[parent as usize].hash.wrapping_sub(keys(before)).wrapping_add(keys(after));
        let node = Node { hash, parent, pour, waste };
        for block in start..start + *width {
            tubes.push(tubes[block]);
        }
        (tubes[end + from / 8][from % 8], tubes[end + to / 8][to % 8]) = after;

        let rehash = |&id: &NodeId| widen(nodes[id as usize].hash);
        if nodes.len() == LAST_GROWTH {
            index.reserve(limit.saturating_sub(LAST_GROWTH), rehash);
        }
        let same = |&id: &NodeId| {
            let (old, new) = (&tubes[id as usize * *width..][..*width], &tubes[end..]);
            nodes[id as usize].hash == hash
                && (old.iter().zip(new).all(|(old, new)| old == new)
                    || same_tubes(old.as_flattened(), new.as_flattened()))
        };
        match index.entry(widen(hash), same, rehash) {
            Entry::Vacant(slot) => {
                let id = nodes.len() as NodeId;
                slot.insert(id);
                nodes.push(node);
                Some(id)
            }
            Entry::Occupied(slot) => {
                let id = *slot.get();
                let better = waste < nodes[id as usize].waste;
                if better {
                    nodes[id as usize] = node;
                    tubes.copy_within(end.., id as usize * *width);
                }
                tubes.truncate(end);
                better.then_some(id)
            }
        }
    }

    /// The pours from the start to a node.
    pub(super) fn line_to(&self, node: NodeId) -> Vec<Pour> {
        let ancestors = std::iter::successors(Some(node), |&id| Some(self.nodes[id as usize].parent));
        let path: Vec<_> = ancestors.take_while(|&id| id != ROOT).collect();
        // A node may have been reached again with its tubes in another order, so each pour is
        // found anew: the one that turns the tubes as they really stand into the next node's.
        let mut tubes = self.stacks.start.clone();
        path.iter().rev().filter_map(|&next| self.advance(&mut tubes, next)).collect()
    }

    fn advance(&self, tubes: &mut [StackId], next: NodeId) -> Option<Pour> {
        std::iter::once(self.nodes[next as usize].pour).chain(Pour::all(tubes.len())).find(|pour| {
            let (from, to) = (usize::from(pour.from), usize::from(pour.to));
            let before = (tubes[from], tubes[to]);
            if from == to || !self.stacks.can_pour(before.0, before.1) {
                return false;
            }
            (tubes[from], tubes[to]) = self.stacks.pour(before.0, before.1);
            let arrived = same_tubes(tubes, self.tubes(next));
            if !arrived {
                (tubes[from], tubes[to]) = before;
            }
            arrived
        })
    }
}

/// The rest is the index at its emptiest.
fn node_bytes(width: usize) -> usize {
    width * size_of::<Block>() + size_of::<Node>() + 12
}

/// `hashbrown` reads both ends of a 64-bit hash.
#[inline]
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

/// Whether two positions hold the same tubes, in any order.
#[inline]
fn same_tubes(a: &[StackId], b: &[StackId]) -> bool {
    let (mut ours, mut theirs, mut count) = ([0; MAX_TUBES], [0; MAX_TUBES], 0);
    for (&a, &b) in a.iter().zip(b) {
        (ours[count % MAX_TUBES], theirs[count % MAX_TUBES]) = (a, b);
        count += usize::from(a != b);
    }
    ours[..count].sort_unstable();
    theirs[..count].sort_unstable();
    ours[..count] == theirs[..count]
}
