//! What a step changes in the network's value, from the twelve windows that see it.
//!
//! Nine of them hold the blank, and are summed once for all of its steps. Three more hold only the
//! tile that moves. All is in whole numbers, so every processor gives the same result.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x32, i32x16};

use super::framing::{Framing, PATCH_CELLS, PATCH_SIDE};
use super::network::{Inputs, Network, OUTSIDE, Units, Window};
use super::shape::{SPOTS, WINDOW_SIDE};
use crate::slide::solver::path::{DIRECTIONS, Directions};
use crate::slide::solver::score::{Costs, SLOTS, slot};

const CENTRE: usize = PATCH_CELLS / 2;

/// The side of the square that the windows around the blank cover.
const NEAR_SIDE: usize = 2 * WINDOW_SIDE - 1;

/// Where the tile is that moves when the blank steps in one direction.
struct Side {
    /// In the patch.
    place: usize,
    /// In the window that has the blank on each spot.
    spots: [usize; SPOTS],
    /// In the windows that don't hold the blank.
    far_spots: [usize; WINDOW_SIDE],
    /// The places that only those windows cover.
    rim: [usize; NEAR_SIDE],
}

/// In the order of `Direction::ALL`. Each list of spots is a window's three rows.
#[rustfmt::skip]
const SIDES: [Side; DIRECTIONS] = {
    const X: usize = OUTSIDE;
    const ROW: usize = PATCH_SIDE;
    const TOP: [usize; NEAR_SIDE] = rim(0, 1);
    const LEFT: [usize; NEAR_SIDE] = rim(0, ROW);
    const RIGHT: [usize; NEAR_SIDE] = rim(ROW - 1, ROW);
    const BOTTOM: [usize; NEAR_SIDE] = rim(PATCH_CELLS - ROW, 1);
    [
        Side { place: CENTRE - ROW, spots: [X, X, X,  0, 1, 2,  3, 4, 5], far_spots: [6, 7, 8], rim: TOP },
        Side { place: CENTRE - 1,   spots: [X, 0, 1,  X, 3, 4,  X, 6, 7], far_spots: [2, 5, 8], rim: LEFT },
        Side { place: CENTRE + 1,   spots: [1, 2, X,  4, 5, X,  7, 8, X], far_spots: [0, 3, 6], rim: RIGHT },
        Side { place: CENTRE + ROW, spots: [3, 4, 5,  6, 7, 8,  X, X, X], far_spots: [0, 1, 2], rim: BOTTOM },
    ]
};

/// The places along one edge of the patch, between its corners.
const fn rim(corner: usize, step: usize) -> [usize; NEAR_SIDE] {
    [corner + step, corner + 2 * step, corner + 3 * step, corner + 4 * step, corner + 5 * step]
}

type Tiles = [u8; SLOTS];
/// The inputs of the class on each cell of the patch.
type Patch<'a> = [&'a Inputs; PATCH_CELLS];

/// What all of the blank's steps share.
struct Near<'a, S: Simd> {
    blank: u8,
    /// Its rim is filled in only where a step needs it.
    patch: Patch<'a>,
    /// Of the window that has the blank on each spot.
    sums: [i16x32<S>; SPOTS],
}

pub(super) struct Learned<'a> {
    pub network: &'a Network,
    pub framing: &'a Framing,
    pub instructions: Level,
}

impl Costs for Learned<'_> {
    fn changes(&self, tiles: &[u8], blank: u8, steps: Directions) -> [i32; DIRECTIONS] {
        dispatch!(self.instructions, simd => self.changes_with(simd, tiles, blank, steps))
    }
}

// Whatever takes `simd` is inlined, so that it is compiled for those instructions.
impl Learned<'_> {
    #[inline(always)]
    fn changes_with<S: Simd>(
        &self,
        simd: S,
        tiles: &[u8],
        blank: u8,
        steps: Directions,
    ) -> [i32; DIRECTIONS] {
        // The copy has room for any cell, on the board or off. It costs less than checking each read would.
        let mut padded = [0; SLOTS];
        padded[..tiles.len()].copy_from_slice(tiles);
        let tiles = &padded;
        let mut near = self.near(simd, tiles, blank);
        let mut changes = [0; DIRECTIONS];
        for direction in steps.iter() {
            changes[direction] = self.change(simd, &mut near, tiles, direction);
        }
        changes
    }

    #[inline(always)]
    fn near<S: Simd>(&self, simd: S, tiles: &Tiles, blank: u8) -> Near<'_, S> {
        let mut near = Near {
            blank,
            patch: [self.network.inputs(0); PATCH_CELLS],
            sums: [i16x32::splat(simd, 0); SPOTS],
        };
        for row in 1..NEAR_SIDE + 1 {
            for column in 1..NEAR_SIDE + 1 {
                let place = row * PATCH_SIDE + column;
                near.patch[place] = self.inputs_on(tiles, blank, place);
            }
        }
        for spot in 0..SPOTS {
            near.sums[spot] = sum(simd, self.window(blank, spot), &near.patch, CENTRE, spot);
        }
        near
    }

    #[inline(always)]
    fn change<'a, S: Simd>(
        &'a self,
        simd: S,
        near: &mut Near<'a, S>,
        tiles: &Tiles,
        direction: usize,
    ) -> i32 {
        let side = &SIDES[direction];
        let blank = near.blank;
        let cell = self.framing.geometry.neighbours(blank)[direction];
        let tile = tiles[slot(cell)];
        let leaving = near.patch[side.place];
        let arriving = self.network.inputs(self.framing.class(tile, blank));
        let mut change = i32x16::splat(simd, 0);
        for spot in 0..SPOTS {
            let before = near.sums[spot];
            let after = before + load(simd, &arriving[spot]) - load(simd, &leaving[side.spots[spot]]);
            change += output_change(simd, self.window(blank, spot), before, after);
        }
        for place in side.rim {
            near.patch[place] = self.inputs_on(tiles, blank, place);
        }
        for spot in side.far_spots {
            let window = self.window(cell, spot);
            let before = sum(simd, window, &near.patch, side.place, spot);
            let after = before - load(simd, &leaving[spot]);
            change += output_change(simd, window, before, after);
        }
        change.reduce_sum() + self.placement_change(tile, cell, blank)
    }

    /// The one that has this cell on this spot.
    #[inline(always)]
    fn window(&self, cell: u8, spot: usize) -> &Window {
        self.network.window(self.framing.cell(cell).windows[spot])
    }

    #[inline(always)]
    fn inputs_on(&self, tiles: &Tiles, blank: u8, place: usize) -> &Inputs {
        let cell = self.framing.cell(blank).patch[place];
        self.network.inputs(self.framing.class(tiles[slot(cell)], cell))
    }

    #[inline(always)]
    fn placement_change(&self, tile: u8, from: u8, to: u8) -> i32 {
        let from = self.framing.cell(from).in_frame;
        let to = self.framing.cell(to).in_frame;
        let gain = |tile| {
            let home = self.framing.home(tile);
            self.network.placement(home, to) - self.network.placement(home, from)
        };
        // The blank goes the other way.
        gain(tile) - gain(0)
    }
}

/// The units of the window that has this place of the patch on this spot, before they are rectified.
#[inline(always)]
fn sum<S: Simd>(simd: S, window: &Window, patch: &Patch, place: usize, spot: usize) -> i16x32<S> {
    let offset = |spot| spot / WINDOW_SIDE * PATCH_SIDE + spot % WINDOW_SIDE;
    let cells = &patch[place - offset(spot)..][..=offset(SPOTS - 1)];
    let mut sum = load(simd, &window.biases);
    for spot in 0..SPOTS {
        sum += load(simd, &cells[offset(spot)][spot]);
    }
    sum
}

#[inline(always)]
fn output_change<S: Simd>(simd: S, window: &Window, before: i16x32<S>, after: i16x32<S>) -> i32x16<S> {
    let zero = i16x32::splat(simd, 0);
    (after.max(zero) - before.max(zero)).pairwise_dot_product(load(simd, &window.outputs))
}

#[inline(always)]
fn load<S: Simd>(simd: S, units: &Units) -> i16x32<S> {
    i16x32::from_slice(simd, &units.0)
}
