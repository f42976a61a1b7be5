//! Numbers the states of a pattern: which cells its tiles take, in which order, and which of the
//! regions between them holds the blank.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::bits::ones;
use crate::slide::Size;

/// Seven tiles leave at most seven regions, which `REGION_BITS` can number.
const MAX_TILES: usize = 7;
const REGION_BITS: usize = 3;
const GROUP_BITS: usize = 16;
const BYTE_VALUES: usize = 256;

/// A set of cells, a bit each.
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
    /// Whether the tile passes no other in reading order, which is so on the table's diagonal.
    pub(super) fn keeps_order(self) -> bool {
        self.reordering.is_multiple_of(reordering_row(1, 1))
    }
}

/// A tile's *rank* is how many of the pattern's tiles come before it in reading order.
#[inline(always)]
fn reordering_row(old_rank: usize, new_rank: usize) -> usize {
    old_rank * MAX_TILES + new_rank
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
            both: (1 << from) | (1 << to),
            before_from: before(from),
            before_to: before(to) & !(1 << from),
        }
    }

    /// The cell that the tile leaves to the blank.
    #[inline(always)]
    pub(super) fn vacated(self) -> usize {
        self.from.into()
    }

    #[inline(always)]
    pub(super) fn shift(self, cells: Cells) -> Shift {
        let old_rank = count(cells & self.before_from);
        let new_rank = count(cells & self.before_to);
        Shift {
            cells: cells ^ self.both,
            blank: self.vacated(),
            reordering: reordering_row(old_rank, new_rank),
        }
    }
}

#[inline(always)]
fn low_byte(cells: Cells) -> usize {
    usize::from(cells as u8)
}

#[inline(always)]
fn high_byte(cells: Cells) -> usize {
    usize::from(cells >> u8::BITS)
}

/// `count_ones` takes a dozen instructions where the target does not promise one for it.
#[inline(always)]
fn count(cells: Cells) -> usize {
    if cfg!(target_arch = "wasm32") {
        return cells.count_ones() as usize;
    }
    usize::from(BYTE_COUNTS[low_byte(cells)] + BYTE_COUNTS[high_byte(cells)])
}

const BYTE_COUNTS: [u8; BYTE_VALUES] = {
    let mut table = [0; BYTE_VALUES];
    let mut byte = 0;
    while byte < BYTE_VALUES {
        table[byte] = byte.count_ones() as u8;
        byte += 1;
    }
    table
};

/// Each byte's place among those with as many bits set.
const BYTE_PLACES: [u8; BYTE_VALUES] = {
    let mut table = [0; BYTE_VALUES];
    let mut seen_by_count = [0; u8::BITS as usize + 1];
    let mut byte = 0;
    while byte < BYTE_VALUES {
        let count = byte.count_ones() as usize;
        table[byte] = seen_by_count[count];
        seen_by_count[count] += 1;
        byte += 1;
    }
    table
};

/// The pattern's cells and the region that holds the blank: all of a state but the tiles' order.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub cells: Cells,
    region: Cells,
}

/// For one set of cells: the number of its first group in `GROUP_BITS`, then each cell's region in
/// `REGION_BITS`.
#[derive(Clone, Copy)]
struct RegionMap(u64);

impl RegionMap {
    fn new(first_group: usize, regions: &[Cells]) -> Self {
        let mut bits = first_group as u64;
        for (number, &region) in regions.iter().enumerate() {
            for cell in ones(region) {
                bits |= (number as u64) << (GROUP_BITS + REGION_BITS * cell);
            }
        }
        Self(bits)
    }

    #[inline(always)]
    fn group(self, blank: usize) -> usize {
        let first_group = self.0 % (1 << GROUP_BITS);
        let region = (self.0 >> (GROUP_BITS + REGION_BITS * blank)) % (1 << REGION_BITS);
        (first_group + region) as usize
    }
}

#[derive(Clone)]
pub(super) struct Layout {
    pub size: Size,
    pub tile_count: usize,
    /// For each cell, those next to it.
    neighbours: Vec<Cells>,
    /// For each set of cells, in ascending order.
    region_maps: Vec<RegionMap>,
    /// What a set's high byte adds to its place in that order.
    offsets: [u16; BYTE_VALUES],
    pub groups: Vec<Group>,
    /// How many orders the tiles have.
    pub orders: usize,
    /// The order after a tile moves from one rank to another, a row for each pair of ranks.
    reorderings: Arc<[u16]>,
}

/// A layout's tables, one pointer away.
#[derive(Clone, Copy)]
pub(super) struct Numbering<'a> {
    region_maps: &'a [RegionMap],
    offsets: &'a [u16; BYTE_VALUES],
    reorderings: &'a [u16],
    orders: usize,
}

impl Numbering<'_> {
    #[inline(always)]
    pub(super) fn group(&self, cells: Cells, blank: usize) -> usize {
        let place = usize::from(self.offsets[high_byte(cells)]) + usize::from(BYTE_PLACES[low_byte(cells)]);
        self.region_maps[place].group(blank)
    }

    #[inline(always)]
    pub(super) fn reorder(&self, order: u16, reordering: usize) -> u16 {
        self.reorderings[reordering * self.orders + usize::from(order)]
    }
}

impl Layout {
    pub(super) fn new(size: Size, tile_count: usize) -> Self {
        let orders = (1..=tile_count).product();
        let mut layout = Self {
            size,
            tile_count,
            neighbours: neighbour_sets(size),
            region_maps: Vec::new(),
            offsets: [0; BYTE_VALUES],
            groups: Vec::new(),
            orders,
            reorderings: reorderings(tile_count, orders, size.width()).into(),
        };
        let board = ((1u32 << size.cells()) - 1) as Cells;
        for cells in (0..=board).filter(|&cells| count(cells) == tile_count) {
            layout.add_set(cells, &regions(&layout.neighbours, board & !cells));
        }
        layout
    }

    /// The same with fewer groups: in the sets of cells farthest from `homes`, all regions count as
    /// one. There the blank may jump between them, so the counts are weaker but still lower bounds.
    /// Doing so any nearer would open short cuts to nearly every board.
    pub(super) fn coarsened(&self, homes: Cells, most_groups: usize) -> Self {
        let by_cell: Vec<_> = (0..self.size.cells()).map(|cell| remoteness(self.size, cell, homes)).collect();
        let sets = || self.groups.chunk_by(|a, b| a.cells == b.cells);
        let mut farthest_last: Vec<_> = sets().collect();
        let total_remoteness = |set: &&[Group]| ones(set[0].cells).map(|cell| by_cell[cell]).sum::<usize>();
        farthest_last.sort_by_cached_key(|set| (total_remoteness(set), Reverse(set[0].cells)));

        let mut is_merged = vec![false; 1 << Cells::BITS];
        let mut groups = self.groups.len();
        while groups > most_groups
            && let Some(set) = farthest_last.pop()
        {
            is_merged[usize::from(set[0].cells)] = true;
            groups -= set.len() - 1;
        }

        let mut layout = Self { region_maps: Vec::new(), groups: Vec::new(), ..self.clone() };
        for set in sets() {
            let cells = set[0].cells;
            let mut regions: Vec<_> = set.iter().map(|group| group.region).collect();
            if is_merged[usize::from(cells)] {
                regions = vec![regions.iter().sum()];
            }
            layout.add_set(cells, &regions);
        }
        layout
    }

    fn add_set(&mut self, cells: Cells, regions: &[Cells]) {
        let place = self.region_maps.len() as u16;
        self.offsets[high_byte(cells)] = place - u16::from(BYTE_PLACES[low_byte(cells)]);
        self.region_maps.push(RegionMap::new(self.groups.len(), regions));
        self.groups.extend(regions.iter().map(|&region| Group { cells, region }));
    }

    pub(super) fn numbering(&self) -> Numbering<'_> {
        Numbering {
            region_maps: &self.region_maps,
            offsets: &self.offsets,
            reorderings: &self.reorderings,
            orders: self.orders,
        }
    }

    /// Every move of a tile into the blank's region.
    pub(super) fn edges(&self, group: usize) -> impl Iterator<Item = Edge> {
        let Group { cells, region } = self.groups[group];
        ones(cells).flat_map(move |from| {
            let targets = ones(self.neighbours[from] & region);
            targets.map(move |to| Edge::new(from, to))
        })
    }

    /// With its share of the table that it may have in common with others.
    pub(super) fn bytes(&self) -> usize {
        let shared = size_of_val(&*self.reorderings) / Arc::strong_count(&self.reorderings);
        size_of_val(&*self.region_maps) + size_of_val(&*self.groups) + shared
    }
}

/// The sum of the squared distances from a cell to each home.
fn remoteness(size: Size, cell: usize, homes: Cells) -> usize {
    let (column, row) = size.place(cell);
    let squared =
        |(home_column, home_row)| column.abs_diff(home_column).pow(2) + row.abs_diff(home_row).pow(2);
    ones(homes).map(|home| squared(size.place(home))).sum()
}

fn neighbour_sets(size: Size) -> Vec<Cells> {
    let neighbours_of = |cell| size.neighbours(cell).map(|next| 1 << next).sum();
    (0..size.cells()).map(neighbours_of).collect()
}

/// The connected parts of the free cells.
fn regions(neighbours: &[Cells], mut free: Cells) -> Vec<Cells> {
    let mut regions = Vec::new();
    while free != 0 {
        let region = flood(neighbours, free);
        regions.push(region);
        free &= !region;
    }
    regions
}

/// The free cells connected to the lowest one.
fn flood(neighbours: &[Cells], free: Cells) -> Cells {
    let mut frontier: Cells = 1 << free.trailing_zeros();
    let mut region = 0;
    while frontier != 0 {
        region |= frontier;
        let touched = ones(frontier).fold(0, |cells, cell| cells | neighbours[cell]);
        frontier = touched & free & !region;
    }
    region
}

/// The lexicographic number of a sequence of distinct tiles: 0 if they ascend.
pub(super) fn order_of(tiles: &[u8]) -> u16 {
    let mut order = 0;
    for (at, tile) in tiles.iter().enumerate() {
        let smaller_later = tiles[at + 1..].iter().filter(|&later| later < tile).count();
        order = order * (tiles.len() - at) + smaller_later;
    }
    order as u16
}

/// The inverse of `order_of`, for tiles numbered from 0.
fn sequence_of(order: usize, tile_count: usize, orders: usize) -> Vec<u8> {
    let mut unused: Vec<u8> = (0..tile_count as u8).collect();
    let mut sequence = Vec::with_capacity(tile_count);
    let mut orders_of_rest = orders;
    for choices in (1..=tile_count).rev() {
        orders_of_rest /= choices;
        sequence.push(unused.remove(order / orders_of_rest % choices));
    }
    sequence
}

fn reorderings(tile_count: usize, orders: usize, width: usize) -> Vec<u16> {
    let mut table = vec![0; MAX_TILES * MAX_TILES * orders];
    let mut moved = Vec::new();
    for order in 0..orders {
        let sequence = sequence_of(order, tile_count, orders);
        for from in 0..tile_count {
            // A tile passes fewer tiles than a row holds.
            for to in (0..tile_count).filter(|to| to.abs_diff(from) < width) {
                moved.clone_from(&sequence);
                let tile = moved.remove(from);
                moved.insert(to, tile);
                table[reordering_row(from, to) * orders + order] = order_of(&moved);
            }
        }
    }
    table
}
