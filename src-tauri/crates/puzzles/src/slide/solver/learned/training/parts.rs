//! How the numbers that are trained make the weights.
//!
//! A weight is a part of its own plus two that it shares with its like in other places, so that what
//! is learned in one place holds in the rest.

use crate::Random;
use crate::slide::solver::learned::network::HALF;
use crate::slide::solver::learned::row::{Reader, Row};
use crate::slide::solver::learned::shape::{CLASSES_ACROSS, FRAME_CELLS, LAST_CELL, View, flipped};
use crate::slide::solver::score::{POINTS_PER_MOVE, Weights};
use crate::slide::{MAX_SIDE, Size};

/// The largest of the first inputs, which are random: a window's own, and those that are summed with many.
const FIRST_INPUT: f32 = 0.15;
const FIRST_SMALL_INPUT: f32 = 0.05;
const FIRST_OUTPUT: f32 = 0.1;
const RANDOM_STEPS: usize = 1 << 16;
/// An output scales all of a unit's inputs, and a term is one of hundreds, so they move more slowly.
const SLOW_PACE: f32 = 0.3;

/// The first is the weight's own.
pub(super) type Parts = [Part; 3];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Part {
    /// Always 0.
    Nothing,
    Own {
        row: Row,
        unit: usize,
    },
    /// Of the classes that have as far to go along one axis.
    Way {
        view: View,
        spot: usize,
        is_across: bool,
        way: usize,
        unit: usize,
    },
    /// Of all the readers of a view, or of the summary.
    Bias {
        view: Option<View>,
        unit: usize,
    },
    Output {
        view: Option<View>,
        unit: usize,
    },
    Placement {
        home: usize,
        cell: usize,
    },
    Displacement {
        down: isize,
        across: isize,
    },
}

impl Part {
    /// In the order of a file.
    pub(super) fn of_each_weight() -> impl Iterator<Item = Parts> {
        let of_row = |row| (0..HALF).map(move |unit| Self::of_unit(row, unit));
        let of_home = |home| (0..FRAME_CELLS).map(move |cell| Self::of_placement(home, cell));
        Row::all().into_iter().flat_map(of_row).chain((0..FRAME_CELLS).flat_map(of_home))
    }

    fn of_unit(row: Row, unit: usize) -> Parts {
        let own = Self::Own { row, unit };
        let view_of = |reader| if let Reader::Window(view, _) = reader { Some(view) } else { None };
        match row {
            Row::Nothing => [Self::Nothing; 3],
            Row::Input { view, class, spot } => [
                own,
                Self::Way { view, spot, is_across: false, way: class / CLASSES_ACROSS, unit },
                Self::Way { view, spot, is_across: true, way: class % CLASSES_ACROSS, unit },
            ],
            Row::Term(..) => [own, Self::Nothing, Self::Nothing],
            Row::Bias(reader) => [own, Self::Bias { view: view_of(reader), unit }, Self::Nothing],
            Row::Output(reader) => [own, Self::Output { view: view_of(reader), unit }, Self::Nothing],
        }
    }

    /// A placement and its mirror image have the same parts.
    fn of_placement(home: usize, cell: usize) -> Parts {
        if home == cell {
            return [Self::Nothing; 3];
        }
        let down = (home / MAX_SIDE) as isize - (cell / MAX_SIDE) as isize;
        let across = (home % MAX_SIDE) as isize - (cell % MAX_SIDE) as isize;
        let displacement = Self::Displacement { down: down.min(across), across: down.max(across) };
        let shared = if home == LAST_CELL { Self::Nothing } else { displacement };
        let (home, cell) = (home, cell).min((flipped(home, MAX_SIDE), flipped(cell, MAX_SIDE)));
        [Self::Placement { home, cell }, shared, Self::Nothing]
    }

    /// Training starts from the tuned distances, and learns what they leave out.
    pub(super) fn first_value(self, random: &mut Random) -> f32 {
        let mut up_to =
            |size: f32| size * (2.0 * random.below(RANDOM_STEPS) as f32 / RANDOM_STEPS as f32 - 1.0);
        match self {
            Self::Own { row: Row::Input { .. }, .. } => up_to(FIRST_INPUT),
            Self::Own { row: Row::Term(..), .. } | Self::Way { .. } => up_to(FIRST_SMALL_INPUT),
            Self::Output { unit, .. } if unit < HALF / 2 => FIRST_OUTPUT,
            Self::Output { .. } => -FIRST_OUTPUT,
            Self::Placement { home, cell } if home != LAST_CELL => {
                Weights::LARGE.distance_cost(Size::LARGEST, home, cell) as f32 / POINTS_PER_MOVE as f32
            }
            _ => 0.0,
        }
    }

    pub(super) fn pace(self) -> f32 {
        match self {
            Self::Nothing => 0.0,
            Self::Own { row: Row::Output(_) | Row::Term(..), .. } | Self::Output { .. } => SLOW_PACE,
            _ => 1.0,
        }
    }
}
