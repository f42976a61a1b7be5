//! Numbers the states of a pattern: which cells its tiles take, in which order, and which of the
//! regions between them holds the blank.

use crate::bits::ones;
use crate::slide::Size;

/// Seven tiles leave at most seven regions, which three bits can number.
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

/// A tile's way from one cell to the next, as the masks that moving it takes.
#[derive(Clone, Copy, Default)]
pub(super) struct Edge {
    from: u8,
    both: Cells,
    before_from: Cells,
    /// Without the cell that the tile leaves.
    before_to: Cells,
}

impl Edge {
    pub(super) fn new(from: usize, to: usize) -> Self {
        let before = |cell: usize| (1 << cell) - 1;
        Self {
            from: from as u8,
            both: 1 << from | 1 << to,
            before_from: before(from),
            before_to: before(to) & !(1 << from),
        }
    }

    #[inline(always)]
    pub(super) fn shift(self, cells: Cells) -> Shift {
        let reordering = count(cells & self.before_from) * MAX_TILES + count(cells & self.before_to);
        Shift { cells: cells ^ self.both, blank: self.from.into(), reordering }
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

/// Each byte's place among those with as many bits set.
const RANKS: [u8; 256] = {
    let (mut table, mut counts, mut byte) = ([0; 256], [0; 9], 0);
    while byte < 256 {
        table[byte] = counts[byte.count_ones() as usize];
        counts[byte.count_ones() as usize] += 1;
        byte += 1;
    }
    table
};

pub(super) struct Layout {
    pub size: Size,
    /// For each set of cells, in ascending order: its first group in 16 bits, then each cell's
    /// region in three.
    regions: Vec<u64>,
    /// What a set's high byte adds to its place in that order.
    offsets: [u16; 256],
    /// A group is a set of cells and the region that holds the blank.
    pub groups: Vec<(Cells, Cells)>,
    /// How many orders the tiles have.
    pub orders: usize,
    /// The order after a tile moves from one rank to another, a row for each pair of ranks.
    reorderings: Vec<u16>,
}

/// A layout's tables, one pointer away.
#[derive(Clone, Copy)]
pub(super) struct Numbering<'a> {
    regions: &'a [u64],
    offsets: &'a [u16; 256],
    reorderings: &'a [u16],
    orders: usize,
}

impl Numbering<'_> {
    #[inline(always)]
    pub(super) fn group(&self, cells: Cells, blank: usize) -> usize {
        let entry = self.regions[usize::from(self.offsets[usize::from(cells >> 8)])
            + usize::from(RANKS[usize::from(cells & 255)])];
        (entry & 0xffff) as usize + (entry >> (16 + 3 * blank) & 7) as usize
    }

    #[inline(always)]
    pub(super) fn reorder(&self, order: u16, reordering: usize) -> u16 {
        self.reorderings[reordering * self.orders + usize::from(order)]
    }
}

impl Layout {
    pub(super) fn new(size: Size, tiles: usize) -> Self {
        let board = ((1u32 << size.cells()) - 1) as Cells;
        let around: Vec<Cells> =
            (0..size.cells()).map(|cell| size.neighbours(cell).map(|next| 1 << next).sum()).collect();
        let (mut regions, mut offsets) = (Vec::new(), [0; 256]);
        let mut groups = Vec::new();
        for cells in (0..=board).filter(|cells| cells.count_ones() as usize == tiles) {
            let (mut found, mut free) = (Vec::new(), board & !cells);
            while free != 0 {
                found.push(flood(&around, free));
                free &= !found[found.len() - 1];
            }
            let mut entry = groups.len() as u64;
            for (&region, number) in found.iter().zip(0u64..) {
                ones(region).for_each(|cell| entry |= number << (16 + 3 * cell));
                groups.push((cells, region));
            }
            offsets[usize::from(cells >> 8)] =
                regions.len() as u16 - u16::from(RANKS[usize::from(cells & 255)]);
            regions.push(entry);
        }
        let orders = (1..=tiles).product();
        Self { size, regions, offsets, groups, orders, reorderings: reorderings(tiles, orders, size.width()) }
    }

    pub(super) fn numbering(&self) -> Numbering<'_> {
        Numbering {
            regions: &self.regions,
            offsets: &self.offsets,
            reorderings: &self.reorderings,
            orders: self.orders,
        }
    }

    /// Every move of a tile into the blank's region.
    pub(super) fn edges(&self, group: usize) -> impl Iterator<Item = Edge> {
        let (cells, region) = self.groups[group];
        ones(cells).flat_map(move |from| {
            let targets = self.size.neighbours(from).filter(move |to| region >> to & 1 == 1);
            targets.map(move |to| Edge::new(from, to))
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
