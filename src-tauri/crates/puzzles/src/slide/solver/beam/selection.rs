//! Which children a beam keeps: those that score well enough and were not seen lately.

use prefetch_index::prefetch_index;

use super::outlook::BARRED;

/// How many nodes of a layer are looked at to find its threshold.
const SAMPLE: usize = 1024;
/// The threshold is an estimate and scores tie, so a layer may exceed its width by one part in this many.
pub(crate) const OVERFLOW_PARTS: usize = 8;
/// The table of boards seen lately has at least this many slots for each node of a layer.
const SLOTS_PER_NODE: usize = 2;
/// Gives a narrow beam a memory of many layers, so that it does not go round in circles.
const FEWEST_SLOTS: usize = 4096;

/// The hashes of boards seen lately. Its length is a power of two.
pub(crate) struct Seen(Vec<u32>);

impl Seen {
    /// Rounding up to a power of two may double the table.
    pub(crate) const BYTES_PER_NODE: usize = 2 * SLOTS_PER_NODE * size_of::<u32>();

    pub(crate) fn new(width: usize) -> Self {
        Self(vec![0; (width * SLOTS_PER_NODE).next_power_of_two().max(FEWEST_SLOTS)])
    }

    #[inline(always)]
    fn slot(&self, hash: u32) -> usize {
        hash as usize & (self.0.len() - 1)
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, hash: u32) {
        prefetch_index(&self.0, self.slot(hash));
    }

    /// Stores a hash, and returns whether it was there already.
    #[inline(always)]
    pub(crate) fn test_and_set(&mut self, hash: u32) -> bool {
        let slot = self.slot(hash);
        std::mem::replace(&mut self.0[slot], hash) == hash
    }
}

pub(crate) fn most_children(width: usize) -> usize {
    width + width / OVERFLOW_PARTS
}

/// The score that about `width` children are within, estimated from an even sample of their parents.
pub(crate) fn threshold<N, const CHILDREN: usize>(
    layer: &[N],
    width: usize,
    scores_of: impl Fn(&N) -> [i32; CHILDREN],
) -> i32 {
    let stride = sampling_stride(layer.len());
    let mut scores: Vec<i32> = layer.iter().step_by(stride).flat_map(scores_of).collect();
    let rank = (width / stride).min(scores.len() - 1);
    let (_, &mut score, _) = scores.select_nth_unstable(rank);
    score.min(BARRED - 1)
}

pub(super) fn sampling_stride(nodes: usize) -> usize {
    nodes.div_ceil(SAMPLE)
}
