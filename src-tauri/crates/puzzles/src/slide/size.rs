use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{SlideFault, SlideQuantity};

pub const MIN_SIDE: usize = 2;
pub const MAX_SIDE: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Up,
    Left,
    Right,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];

    pub fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }

    pub fn letter(self) -> char {
        ['U', 'L', 'R', 'D'][self as usize]
    }
}

/// A valid width and height. In JSON it is `[width, height]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "(usize, usize)")]
pub struct Size(u8, u8);

impl Size {
    pub const THREE: Self = Self(3, 3);
    pub const FOUR: Self = Self(4, 4);
    pub(super) const LARGEST: Self = Self(MAX_SIDE as u8, MAX_SIDE as u8);

    pub fn new(width: usize, height: usize) -> Result<Self, SlideFault> {
        SlideQuantity::Width.check(width, MIN_SIDE, MAX_SIDE)?;
        SlideQuantity::Height.check(height, MIN_SIDE, MAX_SIDE)?;
        Ok(Self(width as u8, height as u8))
    }

    pub fn width(self) -> usize {
        self.0.into()
    }

    pub fn height(self) -> usize {
        self.1.into()
    }

    pub fn cells(self) -> usize {
        self.width() * self.height()
    }

    /// A cell's column and row.
    pub(super) fn place(self, cell: usize) -> (usize, usize) {
        (cell % self.width(), cell / self.width())
    }

    pub(super) fn distance(self, a: usize, b: usize) -> usize {
        let (a, b) = (self.place(a), self.place(b));
        a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
    }

    pub(super) fn step(self, cell: usize, direction: Direction) -> Option<usize> {
        let (column, row) = self.place(cell);
        match direction {
            Direction::Up => (row > 0).then(|| cell - self.width()),
            Direction::Down => (row + 1 < self.height()).then(|| cell + self.width()),
            Direction::Left => (column > 0).then(|| cell - 1),
            Direction::Right => (column + 1 < self.width()).then(|| cell + 1),
        }
    }

    pub(super) fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> {
        Direction::ALL.into_iter().filter_map(move |direction| self.step(cell, direction))
    }
}

impl TryFrom<(usize, usize)> for Size {
    type Error = SlideFault;

    fn try_from((width, height): (usize, usize)) -> Result<Self, SlideFault> {
        Self::new(width, height)
    }
}
