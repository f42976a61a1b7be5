//! What the sliding solver needs before a search, and how far it can go.

use super::solver::MAX_EXACT_CELLS;
use super::standard::Standard;
use super::{Goal, LARGE_TABLES, Size, Slide};
use crate::search::{TableFile, Tables};

impl Slide {
    pub fn can_prove(&self) -> bool {
        self.size().cells() <= MAX_EXACT_CELLS
    }

    pub fn prepare(&self, tables: &Tables) {
        tables.prepare_for(Standard::of(self).board.goal());
    }

    pub fn table_file(&self) -> Option<&'static TableFile> {
        let fits_tables = *Standard::of(self).board.goal() == Goal::blank_last(Size::FOUR);
        (fits_tables && self.is_solvable()).then_some(&LARGE_TABLES)
    }
}
