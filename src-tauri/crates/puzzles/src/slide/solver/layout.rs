//! Numbers the states of a pattern: which cells its tiles take, in which order, and which of the
//! regions between them holds the blank.

use crate::bits::ones;
use crate::slide::Size;

/// The most tiles in a pattern. Seven leave at most seven regions, which three bits can number.
pub(super) const MAX_TILES: usize = 7;

/// The cells of a pattern's tiles, a bit each.
pub(super) type Cells = u16;

/// A move of one of the pattern's tiles, whatever their order.
#[derive(Clone, Copy)]
pub(super) struct Shift {
    pub cells: Cells,
    /// Where the tile was, and the blank now is.
    pub blank: usize,
    /// Which row of `Layout::reorderings` applies.
    pub reordering: usize,
}

impl Shift {
    #[inline(always)]
    pub(super) fn new(cells: Cells, from: usize, to: usize) -> Self {
        let after = cells ^ (1 << from) ^ (1 << to);
        let rank = |cells: Cells, cell: usize| count(cells & ((1 << cell) - 1));
        Self { cells: after, blank: from, reordering: rank(cells, from) * MAX_TILES + rank(after, to) }
    }
}

/// `count_ones` takes a dozen instructions where the target does not promise one for it.
#[inline(always)]
fn count(cells: Cells) -> usize {
    const ONES: [u8; 256] = {
        let (mut table, mut byte) = ([0; 256], 0);
        while byte < 256 {
            table[byte] = (byte as u8).count_ones() as u8;
            byte += 1;
        }
        table
    };
    usize::from(ONES[usize::from(cells & 255)] + ONES[usize::from(cells >> 8)])
}

pub(super) struct Layout {
    pub size: Size,
    /// For each set of cells: its first group in 16 bits, then each cell's region in three.
    regions: Box<[u64; 1 << 16]>,
    /// A group is a set of cells and one region, both as bits.
    pub groups: Vec<(Cells, Cells)>,
    /// How many orders the tiles have.
    pub orders: usize,
    /// The order after a tile moves from one rank to another, a row for each pair of ranks.
    reorderings: Vec<u16>,
}

impl Layout {
    pub(super) fn new(size: Size, tiles: usize) -> Self {
        let board = ((1u32 << size.cells()) - 1) as Cells;
        let around: Vec<Cells> =
            (0..size.cells()).map(|cell| size.neighbours(cell).map(|next| 1 << next).sum()).collect();
        let mut regions = Box::new([0; 1 << 16]);
        let mut groups = Vec::new();
        for cells in (0..=board).filter(|cells| cells.count_ones() as usize == tiles) {
            let first = groups.len() as u64;
            let (mut entry, mut free) = (first, board & !cells);
            while free != 0 {
                let region = flood(&around, free);
                ones(region).for_each(|cell| entry |= (groups.len() as u64 - first) << (16 + 3 * cell));
                groups.push((cells, region));
                free &= !region;
            }
            regions[usize::from(cells)] = entry;
        }
        let orders = (1..=tiles).product();
        Self { size, regions, groups, orders, reorderings: reorderings(tiles, orders, size.width()) }
    }

    #[inline(always)]
    pub(super) fn group(&self, cells: Cells, blank: usize) -> usize {
        let entry = self.regions[usize::from(cells)];
        (entry & 0xffff) as usize + (entry >> (16 + 3 * blank) & 7) as usize
    }

    #[inline(always)]
    pub(super) fn reorder(&self, order: u16, reordering: usize) -> u16 {
        self.reorderings[reordering * self.orders + usize::from(order)]
    }

    /// Every move of a tile into the blank's region.
    pub(super) fn shifts(&self, group: usize) -> impl Iterator<Item = Shift> {
        let (cells, region) = self.groups[group];
        ones(cells).flat_map(move |from| {
            let targets = self.size.neighbours(from).filter(move |to| region >> to & 1 == 1);
            targets.map(move |to| Shift::new(cells, from, to))
        })
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.regions) + size_of_val(&*self.groups) + size_of_val(&*self.reorderings)
    }
}

/// The free cells connected to the lowest one.
fn flood(around: &[Cells], free: Cells) -> Cells {
    let mut edge = free & free.wrapping_neg();
    let mut region = 0;
    while edge != 0 {
        region |= edge;
        edge = ones(edge).fold(0, |cells, cell| cells | around[cell]) & free & !region;
    }
    region
}

/// The lexicographic number of a sequence of distinct tiles: 0 if they ascend.
pub(super) fn order_of(tiles: &[u8]) -> u16 {
    let smaller_later = |at: usize| tiles[at + 1..].iter().filter(|&&later| later < tiles[at]).count();
    (0..tiles.len()).fold(0, |order, at| order * (tiles.len() - at) + smaller_later(at)) as u16
}

fn reorderings(tiles: usize, orders: usize, width: usize) -> Vec<u16> {
    let mut table = vec![0; MAX_TILES * MAX_TILES * orders];
    let mut moved = Vec::new();
    for order in 0..orders {
        let (mut unused, mut weight): (Vec<u8>, _) = ((0..tiles as u8).collect(), orders);
        let take = |left| {
            weight /= left;
            unused.remove(order / weight % left)
        };
        let sequence: Vec<_> = (1..=tiles).rev().map(take).collect();
        for from in 0..tiles {
            // A tile passes fewer tiles than a row holds.
            for to in (0..tiles).filter(|to| to.abs_diff(from) < width) {
                moved.clone_from(&sequence);
                let tile = moved.remove(from);
                moved.insert(to, tile);
                table[(from * MAX_TILES + to) * orders + order] = order_of(&moved);
            }
        }
    }
    table
}
