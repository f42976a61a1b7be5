//! The pattern databases that are kept between searches.
//!
//! Small ones are made when a size and goal first need them. The large ones make the 4×4 far
//! faster but take seconds to build, so they are a [`TableFile`].

use std::collections::HashMap;
use std::io::{self, Read, Write};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::database::Database;
use super::packed::MAX_CELLS;
use crate::search::{Budget, TableFile, Tables};
use crate::slide::standard::Standard;
use crate::slide::{Goal, Size, Slide};

/// Each takes under a megabyte.
const SMALL_DATABASES_KEPT: usize = 8;

pub const LARGE_TABLES: TableFile = TableFile {
    file_name: "tables-4x4.bin",
    title: "4x4",
    load: Tables::load_large,
    build: Tables::build_large,
};

#[derive(Default)]
struct Databases {
    small: Mutex<HashMap<Goal, Arc<Database>>>,
    large: OnceLock<Arc<Database>>,
}

impl Slide {
    pub fn can_prove(&self) -> bool {
        self.size().cells() <= MAX_CELLS
    }

    pub(crate) fn prepare(&self, tables: &Tables) {
        tables.for_goal(Standard::of(self).board.goal(), &Budget::untimed());
    }

    pub fn table_file(&self) -> Option<&'static TableFile> {
        let fits_tables = *Standard::of(self).board.goal() == Goal::blank_last(Size::FOUR);
        (fits_tables && self.is_solvable()).then_some(&LARGE_TABLES)
    }
}

impl Tables {
    /// `None` for a board that is too large, or if the budget ends before its tables are made.
    pub(super) fn for_goal(&self, goal: &Goal, budget: &Budget) -> Option<Arc<Database>> {
        let databases = self.get::<Databases>();
        if let Some(large) = databases.large.get().filter(|large| large.goal == *goal) {
            return Some(large.clone());
        }
        let small = || databases.small.lock().unwrap_or_else(PoisonError::into_inner);
        let known = small().get(goal).cloned();
        if known.is_some() || goal.size().cells() > MAX_CELLS {
            return known;
        }
        let made = Arc::new(Database::small(goal, budget)?);
        let mut small = small();
        if small.len() >= SMALL_DATABASES_KEPT {
            small.clear();
        }
        small.insert(goal.clone(), made.clone());
        Some(made)
    }

    /// The memory that the large tables take, once they are there.
    pub fn large_bytes(&self) -> Option<usize> {
        self.get::<Databases>().large.get().map(|large| large.bytes())
    }

    /// Builds the large tables and writes them for `load_large`. They are in use even if that fails.
    pub fn build_large(&self, cache: &mut dyn Write) -> io::Result<()> {
        self.get::<Databases>().large.get_or_init(|| Arc::new(Database::large())).write(cache)
    }

    /// Returns false if the cache is damaged or from another version.
    pub fn load_large(&self, cache: &mut dyn Read) -> bool {
        let Some(large) = Database::read_large(cache) else { return false };
        self.get::<Databases>().large.get_or_init(|| Arc::new(large));
        true
    }
}
