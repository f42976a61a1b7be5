//! How both solvers number and index the positions that they have reached.

pub(super) type NodeId = u32;
pub(super) const ROOT: NodeId = 0;

/// At this size the index grows once, to its limit: rehashing millions would delay a cancel.
pub(super) const LAST_GROWTH: usize = 400_000;
/// What the index takes for each node when it is at its emptiest.
pub(super) const INDEX_BYTES: usize = 12;

/// The nodes after the root, down to `last`.
pub(super) fn path_to(last: NodeId, parent: impl Fn(NodeId) -> NodeId) -> impl Iterator<Item = NodeId> {
    let upwards = std::iter::successors(Some(last), |&node| Some(parent(node)));
    let path: Vec<_> = upwards.take_while(|&node| node != ROOT).collect();
    path.into_iter().rev()
}
