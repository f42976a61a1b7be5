use std::sync::Arc;

use super::{Direction, NamedGoal, Size};

/// The arrangement that a board must reach.
///
/// ```
/// use puzzles::slide::{Goal, NamedGoal, Size};
///
/// assert_eq!(Goal::named(NamedGoal::Spiral, Size::THREE).tiles(), [1, 2, 3, 8, 0, 4, 7, 6, 5]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Goal {
    size: Size,
    /// The cell of each tile, the blank's first. `None` exactly for the default goal. A thin pointer,
    /// as a textbook search keeps a goal in every node.
    homes: Option<Arc<Vec<u8>>>,
}

impl Goal {
    /// The default: in reading order, with the blank last.
    pub fn blank_last(size: Size) -> Self {
        Self { size, homes: None }
    }

    pub fn named(name: NamedGoal, size: Size) -> Self {
        match name {
            NamedGoal::BlankLast => Self::blank_last(size),
            NamedGoal::BlankFirst => Self::in_order(size, 0),
            NamedGoal::Spiral => Self::along(size, spiral(size)),
            NamedGoal::Snake => Self::along(size, snake(size)),
        }
    }

    /// The caller vouches that each number appears once.
    pub(super) fn from_tiles(size: Size, tiles: &[u8]) -> Self {
        Self::from_homes(size, inverse(tiles))
    }

    /// The tiles in reading order, around a blank on any cell.
    pub(super) fn in_order(size: Size, blank: usize) -> Self {
        let others = (0..size.cells()).filter(|&cell| cell != blank);
        Self::along(size, others.chain([blank]))
    }

    /// The tiles in order along a way through every cell, and the blank at its end.
    fn along(size: Size, cells: impl IntoIterator<Item = usize>) -> Self {
        let mut homes: Vec<_> = cells.into_iter().map(|cell| cell as u8).collect();
        homes.rotate_right(1);
        Self::from_homes(size, homes)
    }

    fn from_homes(size: Size, homes: Vec<u8>) -> Self {
        let default = Self::blank_last(size);
        if homes == default.homes() { default } else { Self { size, homes: Some(homes.into()) } }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn is_blank_last(&self) -> bool {
        self.homes.is_none()
    }

    /// On a board of two rows the snake is the spiral too, and is called that.
    pub fn name(&self) -> Option<NamedGoal> {
        NamedGoal::ALL.iter().copied().find(|&name| Self::named(name, self.size) == *self)
    }

    /// In reading order, with 0 for the blank.
    pub fn tiles(&self) -> Vec<u8> {
        inverse(&self.homes())
    }

    /// Its tiles as JSON has them, which leaves the default goal out.
    pub fn tiles_unless_blank_last(&self) -> Option<Vec<u8>> {
        self.homes.as_ref().map(|homes| inverse(homes))
    }

    /// The cell on which a tile, or with 0 the blank, belongs.
    pub(super) fn home(&self, tile: u8) -> usize {
        match (&self.homes, usize::from(tile)) {
            (Some(homes), tile) => homes[tile].into(),
            (None, 0) => self.size.cells() - 1,
            (None, tile) => tile - 1,
        }
    }

    /// The tile that belongs on a cell.
    pub(super) fn tile_at(&self, cell: usize) -> u8 {
        (1..self.size.cells() as u8).find(|&tile| self.home(tile) == cell).unwrap_or(0)
    }

    fn homes(&self) -> Vec<u8> {
        (0..self.size.cells() as u8).map(|tile| self.home(tile) as u8).collect()
    }
}

/// Turns the tile of each cell into the cell of each tile, and back.
fn inverse(permutation: &[u8]) -> Vec<u8> {
    let mut inverse = vec![0; permutation.len()];
    for (index, &value) in permutation.iter().enumerate() {
        inverse[usize::from(value)] = index as u8;
    }
    inverse
}

fn spiral(size: Size) -> Vec<usize> {
    let clockwise = [Direction::Right, Direction::Down, Direction::Left, Direction::Up];
    let mut cells = vec![0];
    let mut end = 0;
    for direction in clockwise.into_iter().cycle() {
        while let Some(next) = size.step(end, direction).filter(|next| !cells.contains(next)) {
            cells.push(next);
            end = next;
        }
        if cells.len() == size.cells() {
            break;
        }
    }
    cells
}

fn snake(size: Size) -> Vec<usize> {
    let mut cells: Vec<_> = (0..size.cells()).collect();
    for row in cells.chunks_mut(size.width()).skip(1).step_by(2) {
        row.reverse();
    }
    cells
}
