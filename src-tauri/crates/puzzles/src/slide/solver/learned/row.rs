//! The network's weights come in *rows*, which have one for each unit.

use super::shape::{CLASSES, CLASSES_ACROSS, FRAME_CELLS, View, class, flipped};
use crate::slide::MAX_SIDE;

/// A class's inputs lie together: one for each spot of either view, and `Row::Nothing`.
pub(super) const ROWS_PER_CLASS: usize = View::Cells.spots() + View::Homes.spots() + 1;
/// The place of `Row::Nothing` among them, which stands for a cell outside a window.
pub(super) const OUTSIDE: usize = ROWS_PER_CLASS - 1;

/// Each reader has its biases and then its outputs.
const CELL_WINDOWS: usize = CLASSES * ROWS_PER_CLASS;
const HOME_WINDOWS: usize = CELL_WINDOWS + 2 * View::Cells.windows();
const SUMMARIES: usize = HOME_WINDOWS + 2 * View::Homes.windows();
const TERMS: usize = SUMMARIES + 2 * FRAME_CELLS;
pub(super) const ROWS: usize = TERMS + Fact::ALL.len() * FRAME_CELLS;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Row {
    /// Always 0.
    Nothing,
    Input {
        view: View,
        class: usize,
        spot: usize,
    },
    /// What one fact about a tile adds to the summary.
    Term(Fact, usize),
    Bias(Reader),
    Output(Reader),
}

/// What has biases and outputs of its own.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Reader {
    Window(View, usize),
    /// With the blank on this cell of the frame.
    Summary(usize),
}

/// What the summary is told of a tile that is away from home. Each has up to `FRAME_CELLS` values.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Fact {
    Class,
    Cell,
    Home,
    /// Its home's row and its own.
    Rows,
    Columns,
}

impl Fact {
    const ALL: [Self; 5] = [Self::Class, Self::Cell, Self::Home, Self::Rows, Self::Columns];
}

impl Row {
    /// In the order of their numbers.
    pub(super) fn all() -> Vec<Self> {
        let mut rows = vec![Self::Nothing; ROWS];
        let mut add = |row: Self| rows[row.number()] = row;
        let mut readers: Vec<_> = (0..FRAME_CELLS).map(Reader::Summary).collect();
        for view in View::BOTH {
            readers.extend((0..view.windows()).map(|window| Reader::Window(view, window)));
            for class in 0..CLASSES {
                (0..view.spots()).for_each(|spot| add(Self::Input { view, class, spot }));
            }
        }
        for reader in readers {
            add(Self::Bias(reader));
            add(Self::Output(reader));
        }
        for fact in Fact::ALL {
            let values = if fact == Fact::Class { CLASSES } else { FRAME_CELLS };
            (0..values).for_each(|value| add(Self::Term(fact, value)));
        }
        rows
    }

    /// What the summary has from a tile. Both cells are the frame's.
    pub(super) fn terms(home: usize, cell: usize) -> impl Iterator<Item = Self> {
        let terms = [
            Self::Term(Fact::Class, class(home, cell)),
            Self::Term(Fact::Cell, cell),
            Self::Term(Fact::Home, home),
            Self::Term(Fact::Rows, home / MAX_SIDE * MAX_SIDE + cell / MAX_SIDE),
            Self::Term(Fact::Columns, home % MAX_SIDE * MAX_SIDE + cell % MAX_SIDE),
        ];
        terms.into_iter().filter(move |_| home != cell)
    }

    #[inline(always)]
    pub(super) fn number(self) -> usize {
        match self {
            Self::Nothing => OUTSIDE,
            Self::Input { view, class, spot } => class * ROWS_PER_CLASS + place_in_class(view, spot),
            Self::Term(fact, value) => TERMS + fact as usize * FRAME_CELLS + value,
            Self::Bias(reader) => reader.first_row(),
            Self::Output(reader) => reader.first_row() + 1,
        }
    }

    /// The row that does for a board's mirror image what this one does for the board.
    pub(super) fn mirrored(self) -> Self {
        match self {
            Self::Nothing => self,
            Self::Input { view, class, spot } => {
                Self::Input { view, class: flipped(class, CLASSES_ACROSS), spot: flipped(spot, view.side()) }
            }
            Self::Term(Fact::Class, class) => Self::Term(Fact::Class, flipped(class, CLASSES_ACROSS)),
            Self::Term(fact @ (Fact::Cell | Fact::Home), cell) => Self::Term(fact, flipped(cell, MAX_SIDE)),
            Self::Term(Fact::Rows, lines) => Self::Term(Fact::Columns, lines),
            Self::Term(Fact::Columns, lines) => Self::Term(Fact::Rows, lines),
            Self::Bias(reader) => Self::Bias(reader.mirrored()),
            Self::Output(reader) => Self::Output(reader.mirrored()),
        }
    }
}

impl Reader {
    #[inline(always)]
    fn first_row(self) -> usize {
        match self {
            Self::Window(View::Cells, window) => CELL_WINDOWS + 2 * window,
            Self::Window(View::Homes, window) => HOME_WINDOWS + 2 * window,
            Self::Summary(blank) => SUMMARIES + 2 * blank,
        }
    }

    fn mirrored(self) -> Self {
        match self {
            Self::Window(view, window) => Self::Window(view, flipped(window, view.windows_across())),
            Self::Summary(blank) => Self::Summary(flipped(blank, MAX_SIDE)),
        }
    }
}

#[inline(always)]
pub(super) fn place_in_class(view: View, spot: usize) -> usize {
    match view {
        View::Cells => spot,
        View::Homes => View::Cells.spots() + spot,
    }
}
