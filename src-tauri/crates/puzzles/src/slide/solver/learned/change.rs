//! What a step changes in the network's value, from the few windows that see it.
//!
//! Nine windows of cells hold the blank, and are summed once for all of its steps. Three more hold only
//! the tile that moves, as do four windows of homes. All is in whole numbers, so every processor gives
//! the same result.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x32, i32x16};

use super::framing::{Framing, PATCH_SIDE, Strip};
use super::network::{Inputs, Network, Units, placement_number};
use super::row::{Reader, Row, place_in_class};
use super::shape::View;
use crate::slide::solver::path::{DIRECTIONS, Directions};
use crate::slide::solver::score::{Costs, Notes};

const SPOTS: usize = View::Cells.spots();

/// Down and across from the centre of a square.
type Offset = (isize, isize);
const CENTRE: Offset = (0, 0);
/// Where the tile is that moves, in the order of `Direction::ALL`.
const SIDES: [Offset; DIRECTIONS] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

/// What all of the blank's steps share.
struct Near<'a, S: Simd> {
    notes: &'a Notes,
    blank: u8,
    patch: [Strip; PATCH_SIDE],
    /// Of the window that has the blank on each spot, before they are rectified.
    sums: [i16x32<S>; SPOTS],
    /// Of those windows and the summary.
    outputs: i32x16<S>,
}

/// A tile's move into the blank.
#[derive(Clone, Copy)]
struct Move<'a> {
    tile: u8,
    from: u8,
    /// The inputs of its class before and after.
    leaving: &'a Inputs,
    arriving: &'a Inputs,
}

/// A network's costs for one size.
pub(super) struct Learned<'a> {
    network: &'a Network,
    framing: &'a Framing,
    /// What the summary has from each tile on each cell.
    terms: Vec<Units>,
    instructions: Level,
}

impl Costs for Learned<'_> {
    fn changes(&self, tiles: &[u8], notes: &Notes, blank: u8, steps: Directions) -> [i32; DIRECTIONS] {
        dispatch!(self.instructions, simd => self.changes_with(simd, tiles, notes, blank, steps))
    }

    fn note(&self, notes: &mut Notes, tile: u8, from: u8, to: u8) {
        self.framing.note_class(notes, tile, to);
        dispatch!(self.instructions, simd => {
            self.summary_after(simd, notes, tile, from, to).store_slice(&mut notes.summary);
        });
    }
}

// Whatever takes `simd` is inlined, so that it is compiled for those instructions.
impl<'a> Learned<'a> {
    pub(super) fn new(network: &'a Network, framing: &'a Framing, instructions: Level) -> Self {
        let cells = framing.size.cells() as u8;
        let mut terms = Vec::with_capacity(usize::from(cells).pow(2));
        for tile in 0..cells {
            for cell in 0..cells {
                let mut sum = Units::default();
                let rows = Row::terms(framing.tile(tile).home.into(), framing.cell(cell).in_frame.into());
                rows.for_each(|row| sum.add(network.row(row)));
                terms.push(sum);
            }
        }
        Self { network, framing, terms, instructions }
    }

    #[inline(always)]
    fn changes_with<S: Simd>(
        &self,
        simd: S,
        tiles: &[u8],
        notes: &Notes,
        blank: u8,
        steps: Directions,
    ) -> [i32; DIRECTIONS] {
        let near = self.near(simd, notes, blank);
        // Each call is compiled for its own spots.
        [
            self.change(simd, &near, tiles, steps, 0),
            self.change(simd, &near, tiles, steps, 1),
            self.change(simd, &near, tiles, steps, 2),
            self.change(simd, &near, tiles, steps, 3),
        ]
    }

    #[inline(always)]
    fn change<S: Simd>(
        &self,
        simd: S,
        near: &Near<S>,
        tiles: &[u8],
        steps: Directions,
        direction: usize,
    ) -> i32 {
        if !steps.contains(direction) {
            return 0;
        }
        let from = self.framing.geometry.neighbours(near.blank)[direction];
        let tile = tiles[usize::from(from)];
        let leaving = self.network.inputs(self.framing.class(tile, from));
        let arriving = self.network.inputs(self.framing.class(tile, near.blank));
        let step = Move { tile, from, leaving, arriving };
        let outputs =
            self.cells_change(simd, near, SIDES[direction], step) + self.homes_change(simd, near.notes, step);
        outputs.reduce_sum() + self.placement_change(tile, from, near.blank)
    }

    #[inline(always)]
    fn near<'n, S: Simd>(&self, simd: S, notes: &'n Notes, blank: u8) -> Near<'n, S> {
        let mut near = Near {
            notes,
            blank,
            patch: self.framing.cell(blank).patch.read(notes),
            sums: [i16x32::splat(simd, 0); SPOTS],
            outputs: self.summary_outputs(simd, i16x32::from_slice(simd, &notes.summary), blank),
        };
        for spot in 0..SPOTS {
            let window = self.window(blank, spot);
            near.sums[spot] = self.sum_around(simd, View::Cells, window, &near.patch, CENTRE, spot);
            near.outputs += self.outputs(simd, window, near.sums[spot]);
        }
        near
    }

    /// With the summary's.
    #[inline(always)]
    fn cells_change<S: Simd>(&self, simd: S, near: &Near<S>, side: Offset, step: Move) -> i32x16<S> {
        let summary = self.summary_after(simd, near.notes, step.tile, step.from, near.blank);
        let mut change = self.summary_outputs(simd, summary, step.from) - near.outputs;
        for spot in 0..SPOTS {
            let mut after = near.sums[spot] + load(simd, &step.arriving[spot]);
            if let Some(tiles_spot) = spot_beside(spot, side) {
                after -= load(simd, &step.leaving[tiles_spot]);
            }
            change += self.outputs(simd, self.window(near.blank, spot), after);
        }
        for spot in 0..SPOTS {
            let holds_blank = spot_beside(spot, (-side.0, -side.1)).is_some();
            if !holds_blank {
                let window = self.window(step.from, spot);
                let after = self.sum_around(simd, View::Cells, window, &near.patch, side, spot);
                change += self.output_change(simd, window, after + load(simd, &step.leaving[spot]), after);
            }
        }
        change
    }

    #[inline(always)]
    fn homes_change<S: Simd>(&self, simd: S, notes: &Notes, step: Move) -> i32x16<S> {
        let tile = self.framing.tile(step.tile);
        let block = tile.block.read(notes);
        let mut change = i32x16::splat(simd, 0);
        for spot in 0..View::Homes.spots() {
            let window = Reader::Window(View::Homes, tile.windows[spot].into());
            let others = self.sum_around(simd, View::Homes, window, &block, CENTRE, spot);
            let place = place_in_class(View::Homes, spot);
            let before = others + load(simd, &step.leaving[place]);
            let after = others + load(simd, &step.arriving[place]);
            change += self.output_change(simd, window, before, after);
        }
        change
    }

    #[inline(always)]
    fn placement_change(&self, tile: u8, from: u8, to: u8) -> i32 {
        let from = self.framing.cell(from).in_frame;
        let to = self.framing.cell(to).in_frame;
        let gain = |tile| {
            let home = self.framing.tile(tile).home;
            self.network.placement(placement_number(home, to))
                - self.network.placement(placement_number(home, from))
        };
        // The blank goes the other way.
        gain(tile) - gain(0)
    }

    #[inline(always)]
    fn summary_after<S: Simd>(&self, simd: S, notes: &Notes, tile: u8, from: u8, to: u8) -> i16x32<S> {
        let terms = &self.terms[usize::from(tile) * self.framing.size.cells()..];
        let change = load(simd, &terms[usize::from(to)]) - load(simd, &terms[usize::from(from)]);
        i16x32::from_slice(simd, &notes.summary) + change
    }

    #[inline(always)]
    fn summary_outputs<S: Simd>(&self, simd: S, summary: i16x32<S>, blank: u8) -> i32x16<S> {
        let reader = Reader::Summary(self.framing.cell(blank).in_frame.into());
        self.outputs(simd, reader, summary + load(simd, self.network.row(Row::Bias(reader))))
    }

    /// The window of cells that has this one on this spot.
    #[inline(always)]
    fn window(&self, cell: u8, spot: usize) -> Reader {
        Reader::Window(View::Cells, self.framing.cell(cell).windows[spot].into())
    }

    /// The units of the window that has a place of a square on this spot, without that place's inputs.
    #[inline(always)]
    fn sum_around<S: Simd>(
        &self,
        simd: S,
        view: View,
        window: Reader,
        square: &[Strip],
        place: Offset,
        spot: usize,
    ) -> i16x32<S> {
        let side = view.side();
        let top = (square.len() / 2).wrapping_add_signed(place.0) - spot / side;
        let left = (square.len() / 2).wrapping_add_signed(place.1) - spot % side;
        let mut sum = load(simd, self.network.row(Row::Bias(window)));
        for other in 0..view.spots() {
            if other != spot {
                let class = square[top + other / side][left + other % side];
                sum += load(simd, &self.network.inputs(class)[place_in_class(view, other)]);
            }
        }
        sum
    }

    #[inline(always)]
    fn outputs<S: Simd>(&self, simd: S, reader: Reader, sums: i16x32<S>) -> i32x16<S> {
        rectified(simd, sums).pairwise_dot_product(load(simd, self.network.row(Row::Output(reader))))
    }

    #[inline(always)]
    fn output_change<S: Simd>(
        &self,
        simd: S,
        reader: Reader,
        before: i16x32<S>,
        after: i16x32<S>,
    ) -> i32x16<S> {
        let change = rectified(simd, after) - rectified(simd, before);
        change.pairwise_dot_product(load(simd, self.network.row(Row::Output(reader))))
    }
}

/// In a window of cells, unless that is outside it.
#[inline(always)]
fn spot_beside(spot: usize, (down, across): Offset) -> Option<usize> {
    let side = View::Cells.side();
    let row = (spot / side).wrapping_add_signed(down);
    let column = (spot % side).wrapping_add_signed(across);
    (row < side && column < side).then(|| row * side + column)
}

#[inline(always)]
fn rectified<S: Simd>(simd: S, sums: i16x32<S>) -> i16x32<S> {
    sums.max(i16x32::splat(simd, 0))
}

#[inline(always)]
fn load<S: Simd>(simd: S, units: &Units) -> i16x32<S> {
    i16x32::from_slice(simd, &units.0)
}
