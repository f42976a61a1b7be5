//! A finite-state machine that rejects paths of the blank which duplicate a shorter or an
//! earlier one (Taylor and Korf).
//!
//! The first shortest solution in order of direction holds no such path, since putting the other
//! in its place would make it shorter or earlier. So one shortest solution always gets through.

use rustc_hash::FxHashSet;

use crate::slide::{Direction, Size};

/// States below the number of cells are the starts, with the blank on that cell.
pub(super) type State = u32;
pub(super) const REJECT: State = State::MAX;

pub(super) struct Filter {
    /// The next state for each direction of the blank.
    pub next: Vec<[State; 4]>,
}

/// A path from one start, in the tree of those that duplicate no other.
struct Path {
    start: u8,
    blank: u8,
    /// The cell that each tile began on, at four bits each.
    tiles: u64,
    /// The same path without its first step.
    tail: State,
}

impl Filter {
    /// Learns every duplicate of up to `depth` moves.
    pub(super) fn learn(size: Size, depth: usize) -> Self {
        const UNMOVED: u64 = 0xfedc_ba98_7654_3210;
        let starts = size.cells();
        let mut paths: Vec<_> = (0..starts as u8)
            .map(|cell| Path { start: cell, blank: cell, tiles: UNMOVED, tail: 0 })
            .collect();
        let mut seen: FxHashSet<_> = paths.iter().map(|path| (path.start, path.tiles)).collect();
        let mut next: Vec<[State; 4]> = Vec::new();
        for length in 0..=depth {
            for id in next.len()..paths.len() {
                let Path { start, blank, tiles, tail } = paths[id];
                next.push(Direction::ALL.map(|direction| {
                    let Some(cell) = size.step(blank.into(), direction) else { return REJECT };
                    let tail =
                        if length == 0 { cell as State } else { next[tail as usize][direction as usize] };
                    if tail == REJECT || length == depth {
                        return tail;
                    }
                    let change = (tiles >> (4 * cell) ^ tiles >> (4 * blank)) & 15;
                    let tiles = tiles ^ change << (4 * cell) ^ change << (4 * blank);
                    if !seen.insert((start, tiles)) {
                        return REJECT;
                    }
                    paths.push(Path { start, blank: cell as u8, tiles, tail });
                    paths.len() as State - 1
                }));
            }
        }
        Self { next }.minimised(starts)
    }

    /// Whether every start exists and every step leads to a state that does.
    pub(super) fn is_whole(&self, size: Size) -> bool {
        let exists = |&state: &State| state == REJECT || (state as usize) < self.next.len();
        self.next.len() >= size.cells() && self.next.as_flattened().iter().all(exists)
    }

    /// Merges states that reject the same paths, so that the machine stays in the processor's cache.
    fn minimised(self, starts: usize) -> Self {
        // The starts keep their numbers, so they begin in classes of their own.
        let mut classes: Vec<State> = (0..self.next.len()).map(|state| state.min(starts) as State).collect();
        let mut count = 0;
        loop {
            let mut numbers = rustc_hash::FxHashMap::default();
            let mut next = Vec::new();
            let classify = |(class, row): (&State, &[State; 4])| {
                let row = row.map(|state| classes.get(state as usize).copied().unwrap_or(REJECT));
                *numbers.entry((*class, row)).or_insert_with(|| {
                    next.push(row);
                    next.len() as State - 1
                })
            };
            classes = classes.iter().zip(&self.next).map(classify).collect();
            if next.len() == count {
                return Self { next };
            }
            count = next.len();
        }
    }
}
