//! The way people solve it: row by row, then the last two rows column by column.
//!
//! The last two tiles of a line can't be placed one after the other, so they go in together: the
//! first waits in the corner, the second comes close, and both turn into place.

use super::standard::Standard;
use super::steering::{Cells, Target, WINDOW_LENGTH, fewest_moves, only, target};
use super::{Goal, Slide};
use crate::Puzzle;

/// Tiles that go home together, by their homes.
pub(super) enum Group {
    Lone(usize),
    Pair(Pair),
    LastThree(Vec<usize>),
}

impl Group {
    pub(super) fn homes(&self) -> Vec<usize> {
        match self {
            Self::Lone(home) => vec![*home],
            Self::Pair(pair) => pair.window[0].to_vec(),
            Self::LastThree(homes) => homes.clone(),
        }
    }
}

/// In the order in which they are done: rows until two are left, then columns, closing in on the blank's home.
pub(super) fn groups(goal: &Goal) -> Vec<Group> {
    let width = goal.size().width();
    let blank = goal.home(0);
    let cell = |column: usize, row: usize| row * width + column;
    let (rows, last_rows) = closing_in(goal.size().height(), blank / width);
    let (columns, last_columns) = closing_in(width, blank % width);
    let mut groups = Vec::new();
    for lines in rows {
        groups.extend((0..width - 2).map(|column| Group::Lone(cell(column, lines[0]))));
        let window = lines.map(|row| [cell(width - 2, row), cell(width - 1, row)]);
        groups.push(Group::Pair(Pair::new(goal, window)));
    }
    for lines in columns {
        let window = lines.map(|column| last_rows.map(|row| cell(column, row)));
        groups.push(Group::Pair(Pair::new(goal, window)));
    }
    let square = last_rows.into_iter().flat_map(|row| last_columns.map(|column| cell(column, row)));
    groups.push(Group::LastThree(square.filter(|&home| home != blank).collect()));
    groups
}

/// Of `count` rows or columns, those to finish in turn, each with the two inside it, and then the
/// two that are left, of which `blank` is one.
fn closing_in(count: usize, blank: usize) -> (Vec<[usize; WINDOW_LENGTH]>, [usize; 2]) {
    let kept = blank.min(count - 2);
    let before = (0..kept).map(|line| [line, line + 1, line + 2]);
    let after = (kept + 2..count).rev().map(|line| [line, line - 1, line - 2]);
    (before.chain(after).collect(), [kept, kept + 1])
}

/// The last two tiles of a row, or a column of the last two rows.
pub(super) struct Pair {
    pub first: u8,
    pub second: u8,
    /// Their homes, and then the cells in front of those, in which the two can change places.
    pub window: [[usize; 2]; WINDOW_LENGTH],
}

impl Pair {
    fn new(goal: &Goal, window: [[usize; 2]; WINDOW_LENGTH]) -> Self {
        let [first, second] = window[0].map(|home| goal.tile_at(home));
        Self { first, second, window }
    }

    pub(super) fn area(&self) -> Cells {
        self.window.into_iter().flatten().map(only).sum()
    }

    pub(super) fn parking_place(&self) -> usize {
        self.window[0][1]
    }

    pub(super) fn parked(&self) -> Target {
        target(self.first, self.parking_place())
    }

    pub(super) fn both_home(&self) -> [Target; 2] {
        [target(self.first, self.window[0][0]), target(self.second, self.window[0][1])]
    }
}

/// `None` for a goal that is out of reach, or whose blank is not in a corner.
pub fn solve(start: &Slide) -> Option<Vec<u8>> {
    let standard = Standard::of(start);
    if !start.is_solvable() || !standard.board.goal().is_blank_last() {
        return None;
    }
    let mut solver = Solver { board: standard.board.clone(), unfinished: Cells::MAX, moves: Vec::new() };
    for group in groups(standard.board.goal()) {
        match group {
            Group::Lone(home) => solver.place_one(home)?,
            Group::Pair(pair) => solver.place_pair(&pair)?,
            // They can only circle, so they fall into place one after the other.
            Group::LastThree(homes) => homes.into_iter().try_for_each(|home| solver.place_one(home))?,
        }
    }
    Some(standard.originals(&solver.moves))
}

struct Solver {
    board: Slide,
    unfinished: Cells,
    moves: Vec<u8>,
}

impl Solver {
    fn place_one(&mut self, home: usize) -> Option<()> {
        let tile = self.board.goal().tile_at(home);
        self.move_tiles(&[target(tile, home)], self.unfinished, self.unfinished)?;
        self.unfinished &= !only(home);
        Some(())
    }

    fn place_pair(&mut self, pair: &Pair) -> Option<()> {
        let [first, second] = pair.both_home();
        let window = pair.area();
        // A pair that is already in its window needs no parking.
        if self.move_tiles(&[first, second], window, self.unfinished).is_none() {
            self.move_tiles(&[pair.parked()], self.unfinished, self.unfinished)?;
            let around_first = self.unfinished & !only(pair.parking_place());
            self.move_tiles(&[Target { tile: pair.second, cells: window }], around_first, around_first)?;
            self.move_tiles(&[first, second], window, self.unfinished)?;
        }
        self.unfinished &= !(first.cells | second.cells);
        Some(())
    }

    fn move_tiles(&mut self, targets: &[Target], tile_area: Cells, blank_area: Cells) -> Option<()> {
        let moves = fewest_moves(&self.board, targets, tile_area, blank_area)?;
        self.board = self.board.after(&moves)?;
        append(&mut self.moves, moves);
        Some(())
    }
}

/// Adds moves to a line. One that only takes back the last is dropped, together with that.
pub(super) fn append(line: &mut Vec<u8>, moves: impl IntoIterator<Item = u8>) {
    for tile in moves {
        if line.pop_if(|last| *last == tile).is_none() {
            line.push(tile);
        }
    }
}
