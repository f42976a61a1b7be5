//! The pattern databases that are kept between searches.
//!
//! Small ones are made when a size and goal first need them. The large ones make the 4×4 far
//! faster but take seconds to build, so they are a [`TableFile`].

use std::collections::HashMap;
use std::io::{self, Read, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::database::{Database, Extent};
use super::packed::MAX_CELLS;
use crate::search::{Budget, TableFile, Tables};
use crate::slide::standard::Standard;
use crate::slide::{Goal, Size, Slide};

/// The tables of a goal take a few megabytes at most.
const GOALS_KEPT: usize = 8;

pub const LARGE_TABLES: TableFile = TableFile {
    file_name: "tables-4x4.bin",
    title: "4x4",
    is_held: |tables| tables.holds(Extent::Fitted),
    load: Tables::load_large,
    build: Tables::build_large,
};

/// Four megabytes more, which prove the farthest boards in a quarter of the time.
const WHOLE_TABLES: TableFile = TableFile {
    file_name: "tables-4x4-whole.bin",
    title: "4x4",
    is_held: |tables| tables.holds(Extent::Whole),
    load: |tables, cache| tables.load(Extent::Whole, cache),
    build: |tables, cache| tables.build(Extent::Whole, cache),
};
/// The Manhattan distance from which a board is worth them. Hardly any random board is so far.
const FAR: usize = 54;
const HAS_MEMORY_TO_SPARE: bool =
    !cfg!(any(target_os = "android", target_os = "ios", target_family = "wasm"));

#[derive(Default)]
struct Databases {
    small: ByGoal<Database>,
    large: Mutex<Large>,
}

/// The whole tables take the place of the fitted ones.
type Large = Option<(Extent, Arc<Database>)>;

impl Databases {
    fn large(&self) -> MutexGuard<'_, Large> {
        self.large.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn offer(&self, extent: Extent, database: Arc<Database>) {
        let mut large = self.large();
        if large.as_ref().is_none_or(|(held, _)| *held < extent) {
            *large = Some((extent, database));
        }
    }
}

/// One kind of table, for the last few goals of up to 16 cells.
pub(super) struct ByGoal<T>(Mutex<HashMap<Goal, Arc<T>>>);

impl<T> Default for ByGoal<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> ByGoal<T> {
    pub(super) fn get_or_make(&self, goal: &Goal, make: impl FnOnce() -> Option<T>) -> Option<Arc<T>> {
        let kept = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = kept().get(goal).cloned();
        if known.is_some() || goal.size().cells() > MAX_CELLS {
            return known;
        }
        let made = Arc::new(make()?);
        let mut kept = kept();
        if kept.len() >= GOALS_KEPT {
            kept.clear();
        }
        kept.insert(goal.clone(), made.clone());
        Some(made)
    }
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
        let file = if HAS_MEMORY_TO_SPARE && self.manhattan() >= FAR { &WHOLE_TABLES } else { &LARGE_TABLES };
        (fits_tables && self.is_solvable()).then_some(file)
    }
}

impl Tables {
    /// `None` for a board that is too large, or if the budget ends before its tables are made.
    pub(super) fn for_goal(&self, goal: &Goal, budget: &Budget) -> Option<Arc<Database>> {
        let databases = self.get::<Databases>();
        let large = databases.large().clone().map(|(_, large)| large).filter(|large| large.goal == *goal);
        large.or_else(|| databases.small.get_or_make(goal, || Database::small(goal, budget)))
    }

    /// The memory that the large tables take, once they are there.
    pub fn large_bytes(&self) -> Option<usize> {
        self.get::<Databases>().large().as_ref().map(|(_, large)| large.bytes())
    }

    /// Builds the large tables and writes them for `load_large`. They are in use even if that fails.
    pub fn build_large(&self, cache: &mut dyn Write) -> io::Result<()> {
        self.build(Extent::Fitted, cache)
    }

    /// Returns false if the cache is damaged or from another version.
    pub fn load_large(&self, cache: &mut dyn Read) -> bool {
        self.load(Extent::Fitted, cache)
    }

    fn holds(&self, extent: Extent) -> bool {
        self.get::<Databases>().large().as_ref().is_some_and(|(held, _)| *held >= extent)
    }

    fn build(&self, extent: Extent, cache: &mut dyn Write) -> io::Result<()> {
        let databases = self.get::<Databases>();
        let held = databases.large().clone().filter(|(held, _)| *held == extent);
        let database = held.map_or_else(|| Arc::new(Database::large(extent)), |(_, database)| database);
        databases.offer(extent, database.clone());
        database.write(extent, cache)
    }

    fn load(&self, extent: Extent, cache: &mut dyn Read) -> bool {
        let Some(database) = Database::read_large(extent, cache) else { return false };
        self.get::<Databases>().offer(extent, Arc::new(database));
        true
    }
}
