use std::collections::HashMap;
use std::io::{self, Read, Write};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::database::Database;
use crate::slide::Size;

/// The exact search packs a board into 16 cells of four bits.
const MAX_CELLS: usize = 16;

/// The lookup tables of the sliding solver.
///
/// Small ones are made when a size first needs them. The large ones make the 4×4 far faster but
/// take seconds to build, so the caller builds or loads them, at any time and on any thread.
#[derive(Default)]
pub struct Tables {
    small: Mutex<HashMap<Size, Arc<Database>>>,
    large: OnceLock<Arc<Database>>,
}

impl Tables {
    /// Makes what a size needs now, so that its first search doesn't have to.
    pub fn prepare(&self, size: Size) {
        self.for_size(size);
    }

    pub(super) fn for_size(&self, size: Size) -> Option<Arc<Database>> {
        if let Some(large) = self.large.get().filter(|large| large.size == size) {
            return Some(large.clone());
        }
        let mut small = self.small.lock().unwrap_or_else(PoisonError::into_inner);
        if small.len() > 1 && !small.contains_key(&size) {
            small.clear();
        }
        (size.cells() <= MAX_CELLS)
            .then(|| small.entry(size).or_insert_with(|| Arc::new(Database::small(size))).clone())
    }

    /// The memory that the large tables take, once they are there.
    pub fn large_bytes(&self) -> Option<usize> {
        self.large.get().map(|large| large.bytes())
    }

    /// Builds the large tables and writes them for `load_large`. They are in use even if that fails.
    pub fn build_large(&self, cache: &mut dyn Write) -> io::Result<()> {
        self.large.get_or_init(|| Arc::new(Database::large())).write(cache)
    }

    /// Returns false if the cache is damaged or from another version.
    pub fn load_large(&self, cache: &mut dyn Read) -> bool {
        Database::read_large(cache).map(|large| self.large.set(Arc::new(large))).is_some()
    }
}
