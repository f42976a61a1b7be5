//! A network's whole-number weights: as its file holds them, and laid out for vector instructions.
//!
//! A board and its mirror image need as many moves, so the second half of the units see the image as
//! the first half see the board. A file holds the first half of each row, and then the placements.

use std::sync::LazyLock;

use super::row::{ROWS, ROWS_PER_CLASS, Row};
use super::shape::{FRAME_CELLS, UNITS};
use crate::slide::solver::score::slot;

pub(super) const HALF: usize = UNITS / 2;
/// Where the placements begin among a file's weights.
pub(super) const PLACEMENTS: usize = ROWS * HALF;
pub(super) const WEIGHTS: usize = PLACEMENTS + FRAME_CELLS * FRAME_CELLS;
/// A whole-number weight counts in these parts of one. The value is in moves.
pub(super) const SCALE: i32 = 256;

/// By a row's number, that of its mirror image.
pub(super) static MIRRORS: LazyLock<Vec<usize>> =
    LazyLock::new(|| Row::all().iter().map(|row| row.mirrored().number()).collect());

/// A weight for each unit, which fills one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Units(pub [i16; UNITS]);

/// What one class adds to the units from each spot.
pub(super) type Inputs = [Units; ROWS_PER_CLASS];

pub(super) struct Network {
    pub rows: [Units; ROWS],
    placements: Vec<i16>,
}

impl Units {
    #[inline(always)]
    pub(super) fn add(&mut self, other: &Self) {
        self.0 = std::array::from_fn(|unit| self.0[unit].wrapping_add(other.0[unit]));
    }
}

impl Network {
    /// The weights are in the order of a file.
    pub(super) fn new(weights: &[i16]) -> Box<Self> {
        let (halves, _) = weights.as_chunks::<HALF>();
        let mut network =
            Box::new(Self { rows: [Units::default(); ROWS], placements: weights[PLACEMENTS..].to_vec() });
        for (number, Units(row)) in network.rows.iter_mut().enumerate() {
            row[..HALF].copy_from_slice(&halves[number]);
            row[HALF..].copy_from_slice(&halves[MIRRORS[number]]);
        }
        network
    }

    #[inline(always)]
    pub(super) fn row(&self, row: Row) -> &Units {
        &self.rows[row.number()]
    }

    #[inline(always)]
    pub(super) fn inputs(&self, class: u8) -> &Inputs {
        &self.rows.as_chunks().0[slot(class)]
    }

    /// In the scale of a unit times its output.
    #[inline(always)]
    pub(super) fn placement(&self, number: usize) -> i32 {
        SCALE * i32::from(self.placements[number])
    }
}

/// Both cells are the frame's.
#[inline(always)]
pub(super) fn placement_number(home: u8, cell: u8) -> usize {
    usize::from(home) * FRAME_CELLS + usize::from(cell)
}

/// A file has two bytes for each weight, the low one first.
pub(super) fn weights_in(file: &[u8]) -> Vec<i16> {
    let (pairs, _) = file.as_chunks();
    pairs.iter().map(|&pair| i16::from_le_bytes(pair)).collect()
}
