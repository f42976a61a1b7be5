//! Everything that the exact search looks up for one goal.

use std::io::{self, Read, Write};
use std::sync::Arc;

use super::filter::Filter;
use super::layout::Layout;
use super::pattern::{Pattern, homes};
use crate::search::Budget;
use crate::slide::{Goal, Size};

/// The tiles are split among this many patterns.
pub(super) const PATTERNS: usize = 3;
/// The strongest split of the 4×4 found that fits in 32 MB.
const LARGE_SPLIT: [&[u8]; PATTERNS] = [&[9, 10, 11, 12, 13, 14, 15], &[1, 2, 3, 5, 6, 7, 8], &[4]];
/// Seven tiles on a 4×4 have 27,748 groups, and two such patterns would take 36 MB.
const MOST_GROUPS: usize = 24_300;
/// A deeper filter rejects more and takes longer to learn. The large one is learnt once and cached,
/// and a small one while the caller waits.
const LARGE_FILTER_DEPTH: usize = 13;
const SMALL_FILTER_DEPTH: usize = 7;

/// How much the 4×4's large tables keep of their patterns.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Extent {
    /// As much as fits in 32 MB.
    Fitted,
    Whole,
}

impl Extent {
    /// Begins a cache. Its number changes with the patterns, their layout or the filter.
    fn signature(self) -> &'static [u8] {
        match self {
            Self::Fitted => b"tubes-and-tiles 4x4 tables 2\n",
            Self::Whole => b"tubes-and-tiles whole 4x4 tables 2\n",
        }
    }
}

pub(super) struct Database {
    /// Its tiles are in order, wherever its blank is.
    pub goal: Goal,
    pub patterns: [Pattern; PATTERNS],
    pub filter: Filter,
}

impl Database {
    /// Patterns of up to five tiles, which take milliseconds to build.
    pub(super) fn small(goal: &Goal, budget: &Budget) -> Option<Self> {
        if budget.is_over() {
            return None;
        }
        let split = even_split(goal);
        let mut patterns = unfilled_patterns(goal, split.each_ref().map(Vec::as_slice), Extent::Whole);
        for pattern in &mut patterns {
            pattern.fill(&|| budget.is_over());
            if budget.is_over() {
                return None;
            }
        }
        Some(Self { goal: goal.clone(), patterns, filter: Filter::learn(goal.size(), SMALL_FILTER_DEPTH) })
    }

    pub(super) fn large(extent: Extent) -> Self {
        let goal = Goal::blank_last(Size::FOUR);
        let mut patterns = unfilled_patterns(&goal, LARGE_SPLIT, extent);
        for pattern in &mut patterns {
            pattern.fill(&|| false);
        }
        Self { goal, patterns, filter: Filter::learn(Size::FOUR, LARGE_FILTER_DEPTH) }
    }

    pub(super) fn bytes(&self) -> usize {
        let mut layouts: Vec<_> = self.patterns.iter().map(|pattern| &pattern.layout).collect();
        layouts.dedup_by(|a, b| Arc::ptr_eq(a, b));
        let layout_bytes: usize = layouts.iter().map(|layout| layout.bytes()).sum();
        let pattern_bytes: usize = self.patterns.iter().map(|pattern| pattern.bits.len()).sum();
        layout_bytes + pattern_bytes + self.filter.bytes()
    }

    /// Writes the signature, the patterns, the filter and a CRC-32 of the last two.
    pub(super) fn write(&self, extent: Extent, out: &mut dyn Write) -> io::Result<()> {
        let filter = self.filter.to_bytes();
        out.write_all(extent.signature())?;
        for pattern in &self.patterns {
            out.write_all(&pattern.bits)?;
        }
        out.write_all(&filter)?;
        out.write_all(&checksum(&self.patterns, &filter))
    }

    /// Reads what `write` wrote for the large tables, unless it is damaged or out of date.
    pub(super) fn read_large(extent: Extent, input: &mut dyn Read) -> Option<Self> {
        let mut signature = vec![0; extent.signature().len()];
        input.read_exact(&mut signature).ok()?;
        if signature != extent.signature() {
            return None;
        }
        let goal = Goal::blank_last(Size::FOUR);
        let mut patterns = unfilled_patterns(&goal, LARGE_SPLIT, extent);
        for pattern in &mut patterns {
            input.read_exact(&mut pattern.bits).ok()?;
        }
        let mut rest = Vec::new();
        input.read_to_end(&mut rest).ok()?;
        let (filter_bytes, recorded_checksum) = rest.split_last_chunk()?;
        let filter = Filter::from_bytes(filter_bytes);
        let is_intact =
            checksum(&patterns, filter_bytes) == *recorded_checksum && filter.is_whole(Size::FOUR);
        is_intact.then_some(Self { goal, patterns, filter })
    }
}

fn checksum(patterns: &[Pattern], filter: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    for pattern in patterns {
        hasher.update(&pattern.bits);
    }
    hasher.update(filter);
    hasher.finalize().to_le_bytes()
}

/// Tiles get in each other's way within a compact block, so this cuts across the long side.
fn even_split(goal: &Goal) -> [Vec<u8>; PATTERNS] {
    let size = goal.size();
    let mut tiles: Vec<u8> = (1..size.cells() as u8).collect();
    if size.width() > size.height() {
        let home_column = |&tile: &u8| goal.home(tile) % size.width();
        tiles.sort_by_key(home_column);
    }
    let cut = |index: usize| tiles.len() * index / PATTERNS;
    std::array::from_fn(|index| {
        let mut part = tiles[cut(index)..cut(index + 1)].to_vec();
        part.sort_unstable();
        part
    })
}

/// A pattern shares the layout of the one before it if it has as many tiles.
fn unfilled_patterns(goal: &Goal, split: [&[u8]; PATTERNS], extent: Extent) -> [Pattern; PATTERNS] {
    let mut previous: Option<Arc<Layout>> = None;
    split.map(|tiles| {
        let shared = previous.take().filter(|layout| layout.tile_count == tiles.len());
        let layout = shared.unwrap_or_else(|| Arc::new(Layout::new(goal.size(), tiles.len())));
        previous = Some(layout.clone());
        if extent == Extent::Whole || layout.groups.len() <= MOST_GROUPS {
            return Pattern::new(tiles, goal.clone(), layout);
        }
        let coarser = layout.coarsened(homes(goal, tiles), MOST_GROUPS);
        Pattern::new(tiles, goal.clone(), Arc::new(coarser))
    })
}
