//! The textbook lower bounds on either side of the Manhattan distance.

use super::Slide;

/// A cell as its line and its place along that line.
type Place = (usize, usize);

impl Slide {
    /// The tiles that are not at home, each of which must move.
    pub fn misplaced(&self) -> usize {
        self.journeys().filter(|(cell, home)| cell != home).count()
    }

    /// The Manhattan distance, and two moves for each tile that must leave its home row or column to
    /// let another pass.
    pub fn linear_conflict(&self) -> usize {
        let size = self.size();
        let by_column = |cell| size.place(cell);
        let by_row = |cell| (by_column(cell).1, by_column(cell).0);
        let in_rows = (0..size.height()).map(|row| self.must_leave(row, by_row));
        let in_columns = (0..size.width()).map(|column| self.must_leave(column, by_column));
        self.manhattan() + 2 * in_rows.chain(in_columns).sum::<usize>()
    }

    /// Of the tiles that are in a line and belong in it, only some that are in order can stay.
    fn must_leave(&self, line: usize, place: impl Fn(usize) -> Place) -> usize {
        let homes: Vec<_> = self
            .journeys()
            .filter(|&(cell, home)| place(cell).0 == line && place(home).0 == line)
            .map(|(_, home)| place(home).1)
            .collect();
        homes.len() - longest_increasing(&homes)
    }
}

/// The length of the longest increasing subsequence.
fn longest_increasing(values: &[usize]) -> usize {
    // For each length, the least value in which a subsequence of that length ends.
    let mut ends: Vec<usize> = Vec::new();
    for &value in values {
        match ends.iter_mut().find(|end| **end >= value) {
            Some(end) => *end = value,
            None => ends.push(value),
        }
    }
    ends.len()
}
