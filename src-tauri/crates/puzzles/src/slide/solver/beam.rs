//! One sweep of beam search: breadth first, keeping only the best-scoring boards of each depth.

use super::score::{CALM, NOWHERE, Scorer, Tally};
use crate::bits::{ones, scatter};
use crate::search::Budget;
use crate::slide::Slide;

const BARRED: i32 = i32::MAX;
/// How many nodes of a layer are looked at to find its threshold.
const SAMPLE: usize = 1024;
const NODES_BETWEEN_CHECKS: usize = 8192;
/// After this many depths without progress, the pressure on the next tile starts to rise.
const GRACE: usize = 8;
/// After this many, the sweep has lost its way.
const PATIENCE: usize = 200;

#[derive(Clone, Copy)]
struct Node<const CELLS: usize> {
    tiles: [u8; CELLS],
    /// Only to skip boards seen lately. A collision costs a candidate, never a wrong answer.
    hash: u32,
    blank: u8,
    /// The tally and the score after each step of the blank.
    tallies: [Tally; 4],
    scores: [i32; 4],
}

/// The best board of a layer.
#[derive(Clone, Copy)]
struct Leader {
    score: i32,
    tally: Tally,
    depth: usize,
    index: usize,
}

pub(super) struct Sweep {
    /// The cells that the blank visits, to the goal or else to the best board found.
    pub path: Vec<u8>,
    pub nodes: u64,
}

/// The widest beam that fits in memory for a solution of some length.
pub(super) fn widest(start: &Slide, length: usize, budget: &Budget) -> usize {
    let node = size_of::<Node<0>>() + start.size().cells().next_multiple_of(26);
    // Two layers with room for ties, the table of hashes, and half a byte for each depth.
    budget.bytes / (node * 9 / 4 + 16 + length / 2)
}

/// `width` is asked at each depth, given that depth and the nodes made so far.
pub(super) fn sweep(
    start: &Slide,
    scorer: &Scorer,
    budget: &Budget,
    limit: usize,
    width: &mut dyn FnMut(usize, u64) -> usize,
) -> Sweep {
    match start.size().cells() {
        ..=26 => sweep_with::<26>(start, scorer, budget, limit, width),
        27..=52 => sweep_with::<52>(start, scorer, budget, limit, width),
        53..=78 => sweep_with::<78>(start, scorer, budget, limit, width),
        _ => sweep_with::<104>(start, scorer, budget, limit, width),
    }
}

fn sweep_with<const CELLS: usize>(
    start: &Slide,
    scorer: &Scorer,
    budget: &Budget,
    limit: usize,
    width: &mut dyn FnMut(usize, u64) -> usize,
) -> Sweep {
    let mut root = Node {
        tiles: [0; CELLS],
        hash: 0,
        blank: start.blank() as u8,
        tallies: [Tally::default(); 4],
        scores: [BARRED; 4],
    };
    root.tiles[..start.tiles().len()].copy_from_slice(start.tiles());
    root.look_ahead(scorer, scorer.tally(start.tiles()), NOWHERE, CALM);
    let (mut layer, mut next) = (vec![root], Vec::new());
    let mut seen = vec![0u32; (width(0, 0) * 2).next_power_of_two().max(4096)];
    let mut trail = Trail::default();
    let mut leader = Leader { score: BARRED, tally: Tally::default(), depth: 0, index: 0 };
    // The records among the leaders, and the depth at which either last fell.
    let (mut most_finished, mut lowest, mut progressed) = (0, i32::MAX, 0);
    let mut nodes = 0;
    'search: for depth in 1..limit {
        let width = width(depth, nodes);
        let cut = threshold(&layer, width);
        trail.layers.push(vec![0; layer.len().div_ceil(2)]);
        next.clear();
        let pressure = CALM + (depth - progressed).saturating_sub(GRACE) as i32;
        let mut best = Leader { score: BARRED, ..leader };
        for (index, parent) in layer.iter().enumerate() {
            if index % NODES_BETWEEN_CHECKS == 0 && budget.is_over() {
                break 'search;
            }
            let passing = (0..4).fold(0u8, |ways, way| ways | u8::from(parent.scores[way] <= cut) << way);
            for way in ones(passing) {
                let (from, to) = (scorer.neighbours[usize::from(parent.blank)][way % 4], parent.blank);
                let tile = parent.tiles[usize::from(from)];
                let key = |cell: u8| scatter(u64::from(tile) << 8 | u64::from(cell)) as u32;
                let hash = parent.hash ^ key(from) ^ key(to);
                let slot = hash as usize & (seen.len() - 1);
                if std::mem::replace(&mut seen[slot], hash) == hash || next.len() > width + width / 8 {
                    continue;
                }
                trail.mark(index, way);
                let (score, tally) = (parent.scores[way % 4], parent.tallies[way % 4]);
                if score < best.score || scorer.is_goal(tally) {
                    best = Leader { score, tally, depth, index: next.len() };
                }
                if scorer.is_goal(tally) {
                    leader = best;
                    break 'search;
                }
                next.push(*parent);
                if let Some(child) = next.last_mut() {
                    child.tiles.swap(from.into(), to.into());
                    (child.hash, child.blank) = (hash, from);
                    child.look_ahead(scorer, tally, to, pressure);
                }
            }
        }
        nodes += next.len() as u64;
        leader = best;
        if leader.tally.finished > most_finished || leader.tally.tiles < lowest {
            (most_finished, lowest, progressed) =
                (most_finished.max(leader.tally.finished), lowest.min(leader.tally.tiles), depth);
        }
        if next.is_empty() || depth > progressed + PATIENCE {
            break;
        }
        std::mem::swap(&mut layer, &mut next);
    }
    let step = |blank: &mut u8, way: usize| {
        *blank = scorer.neighbours[usize::from(*blank)][way];
        Some(*blank)
    };
    Sweep {
        path: trail.ways_to(leader.depth, leader.index).into_iter().scan(root.blank, step).collect(),
        nodes,
    }
}

impl<const CELLS: usize> Node<CELLS> {
    #[inline(always)]
    fn look_ahead(&mut self, scorer: &Scorer, tally: Tally, came_from: u8, pressure: i32) {
        let cells = scorer.neighbours[usize::from(self.blank)];
        self.scores = [BARRED; 4];
        let open = (0..4).fold(0u8, |ways, way| {
            ways | u8::from(scorer.is_open(tally, cells[way]) & (cells[way] != came_from)) << way
        });
        for way in ones(open).map(|way| way % 4) {
            self.tallies[way] = scorer.after(tally, &mut self.tiles, cells[way], self.blank);
            self.scores[way] = scorer.score(self.tallies[way], cells[way], pressure);
        }
    }
}

/// The score that about `width` children are within, estimated from an even sample.
fn threshold<const CELLS: usize>(layer: &[Node<CELLS>], width: usize) -> i32 {
    let stride = layer.len().div_ceil(SAMPLE);
    let mut scores: Vec<i32> = layer.iter().step_by(stride).flat_map(|node| node.scores).collect();
    let rank = (width / stride).min(scores.len() - 1);
    (*scores.select_nth_unstable(rank).1).min(BARRED - 1)
}

/// For each node of each layer, four bits that say which of its children were kept. Children are
/// stored in the order of their parents, so counting the bits leads from a node to its parent.
#[derive(Default)]
struct Trail {
    layers: Vec<Vec<u8>>,
}

impl Trail {
    #[inline(always)]
    fn mark(&mut self, parent: usize, way: usize) {
        if let Some(layer) = self.layers.last_mut() {
            layer[parent / 2] |= 1 << (parent % 2 * 4 + way);
        }
    }

    fn ways_to(&self, depth: usize, mut index: usize) -> Vec<usize> {
        let mut ways = Vec::new();
        for layer in self.layers[..depth].iter().rev() {
            let mut bit = 0;
            for bytes in layer.chunks(8) {
                let word = <[u8; 8]>::try_from(bytes).map_or_else(
                    |_| bytes.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)),
                    u64::from_le_bytes,
                );
                if index < word.count_ones() as usize {
                    bit += ones(word).nth(index).unwrap_or(0);
                    break;
                }
                (index, bit) = (index - word.count_ones() as usize, bit + 64);
            }
            ways.push(bit % 4);
            index = bit / 4;
        }
        ways.reverse();
        ways
    }
}
