//! Everything that the exact search looks up for one size of board.

use std::sync::Arc;

use super::filter::{Filter, State};
use super::layout::Layout;
use super::pattern::Pattern;
use crate::search::Budget;
use crate::slide::Size;

/// The strongest split of the 4×4 found that fits in 32 MB.
const LARGE: [&[u8]; 3] = [&[9, 10, 11, 12, 13, 14, 15], &[1, 2, 3, 5, 6, 7], &[4, 8]];
const LARGE_FILTER_DEPTH: usize = 13;
const SMALL_FILTER_DEPTH: usize = 7;
/// Begins a cache. Its number changes with the patterns, their layout or the filter.
const SIGNATURE: &[u8] = b"tubes-and-tiles 4x4 tables 1\n";

pub(super) struct Database {
    pub size: Size,
    pub patterns: [Pattern; 3],
    pub filter: Filter,
}

impl Database {
    /// Patterns of up to five tiles, which take milliseconds to build.
    pub(super) fn small(size: Size, budget: &Budget) -> Option<Self> {
        let mut tiles: Vec<u8> = (1..size.cells() as u8).collect();
        // Tiles get in each other's way within a compact block, so cut across the long side.
        if size.width() > size.height() {
            tiles.sort_by_key(|tile| usize::from(tile - 1) % size.width());
        }
        let split = [0, 1, 2].map(|third| {
            let mut part = tiles[tiles.len() * third / 3..tiles.len() * (third + 1) / 3].to_vec();
            part.sort_unstable();
            part
        });
        let in_time = || (!budget.is_over()).then_some(());
        in_time()?;
        let mut patterns = blank_patterns(size, split.each_ref().map(Vec::as_slice));
        for pattern in &mut patterns {
            pattern.fill(&|| budget.is_over());
            in_time()?;
        }
        Some(Self { size, patterns, filter: Filter::learn(size, SMALL_FILTER_DEPTH) })
    }

    pub(super) fn large() -> Self {
        let mut patterns = blank_patterns(Size::FOUR, LARGE);
        patterns.iter_mut().for_each(|pattern| pattern.fill(&|| false));
        Self { size: Size::FOUR, patterns, filter: Filter::learn(Size::FOUR, LARGE_FILTER_DEPTH) }
    }

    pub(super) fn bytes(&self) -> usize {
        let shared =
            |at: usize| at > 0 && Arc::ptr_eq(&self.patterns[at].layout, &self.patterns[at - 1].layout);
        let layouts: usize =
            (0..3).filter(|&at| !shared(at)).map(|at| self.patterns[at].layout.bytes()).sum();
        layouts
            + size_of_val(&*self.filter.next)
            + self.patterns.iter().map(|pattern| pattern.bits.len()).sum::<usize>()
    }

    /// Writes the signature, the patterns, the filter and a CRC-32 of the last two.
    pub(super) fn write(&self, out: &mut dyn std::io::Write) -> std::io::Result<()> {
        let filter: Vec<u8> =
            self.filter.next.as_flattened().iter().flat_map(|state| state.to_le_bytes()).collect();
        let mut checksum = crc32fast::Hasher::new();
        out.write_all(SIGNATURE)?;
        for part in self.patterns.iter().map(|pattern| &pattern.bits).chain([&filter]) {
            checksum.update(part);
            out.write_all(part)?;
        }
        out.write_all(&checksum.finalize().to_le_bytes())
    }

    /// Reads what `write` wrote for the large tables, unless it is damaged or out of date.
    pub(super) fn read_large(input: &mut dyn std::io::Read) -> Option<Self> {
        let mut signature = [0; SIGNATURE.len()];
        input.read_exact(&mut signature).ok().filter(|()| signature == SIGNATURE)?;
        let mut patterns = blank_patterns(Size::FOUR, LARGE);
        let mut checksum = crc32fast::Hasher::new();
        for pattern in &mut patterns {
            input.read_exact(&mut pattern.bits).ok()?;
            checksum.update(&pattern.bits);
        }
        let mut rest = Vec::new();
        input.read_to_end(&mut rest).ok()?;
        let (filter, recorded) = rest.split_last_chunk()?;
        checksum.update(filter);
        let states: Vec<_> = filter.as_chunks().0.iter().map(|&bytes| State::from_le_bytes(bytes)).collect();
        let filter = Filter { next: states.as_chunks().0.to_vec() };
        (checksum.finalize() == u32::from_le_bytes(*recorded) && filter.is_whole(Size::FOUR))
            .then_some(Self { size: Size::FOUR, patterns, filter })
    }
}

fn blank_patterns(size: Size, split: [&[u8]; 3]) -> [Pattern; 3] {
    let mut last: Option<(usize, Arc<Layout>)> = None;
    split.map(|tiles| {
        last.take_if(|(count, _)| *count != tiles.len());
        let (_, layout) = last.get_or_insert_with(|| (tiles.len(), Arc::new(Layout::new(size, tiles.len()))));
        Pattern::new(tiles, layout.clone())
    })
}
