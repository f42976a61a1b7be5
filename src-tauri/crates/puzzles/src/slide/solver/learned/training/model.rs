//! A board's whole value, and its slope in each weight.

use fearless_simd::{Level, dispatch};

use crate::slide::solver::learned::framing::Framing;
use crate::slide::solver::learned::network::{
    HALF, MIRRORS, Network, PLACEMENTS, SCALE, Units, WEIGHTS, placement_number,
};
use crate::slide::solver::learned::row::{OUTSIDE, ROWS, ROWS_PER_CLASS, Reader, Row, place_in_class};
use crate::slide::solver::learned::shape::{FRAME_CELLS, UNITS, View, frame_cell};
use crate::slide::{MAX_SIDE, Size};

/// The frame, with room on every side for the windows that overhang it.
const MARGIN: usize = View::Cells.side() - 1;
const GRID_SIDE: usize = MAX_SIDE + 2 * MARGIN;
/// For each cell, the first row of its class. The blank has none.
type Grid = [Option<u16>; GRID_SIDE * GRID_SIDE];

/// One window, or the summary, on one board.
struct Sight {
    reader: Reader,
    /// Where its rows end in `Pass::inputs`.
    end: usize,
    /// Before they are rectified.
    units: Units,
}

/// A board's value, and what it was summed from.
pub(super) struct Pass {
    /// In the scale of a unit times its output.
    pub value: i32,
    sights: Vec<Sight>,
    /// The numbers of the rows that feed each sight.
    inputs: Vec<u16>,
    placements: Vec<usize>,
}

impl Pass {
    pub(super) fn new(network: &Network, framing: &Framing, tiles: &[u8]) -> Self {
        let mut pass = Self {
            value: 0,
            sights: Vec::with_capacity(2 * View::Cells.windows()),
            inputs: Vec::with_capacity(2 * View::Cells.windows() * View::Cells.spots()),
            placements: Vec::with_capacity(tiles.len()),
        };
        let mut by_cell: Grid = [Some(0); _];
        let mut by_home = by_cell;
        let mut blank = 0;
        for (&tile, cell) in tiles.iter().zip(0..) {
            let home = framing.tile(tile).home;
            let in_frame = framing.cell(cell).in_frame;
            pass.placements.push(placement_number(home, in_frame));
            if tile == 0 {
                blank = in_frame.into();
                by_cell[in_grid(blank)] = None;
                continue;
            }
            let first_row = Some(u16::from(framing.class(tile, cell)) * ROWS_PER_CLASS as u16);
            by_cell[in_grid(in_frame.into())] = first_row;
            by_home[in_grid(home.into())] = first_row;
            pass.inputs.extend(Row::terms(home.into(), in_frame.into()).map(|row| row.number() as u16));
        }
        pass.end_sight(Reader::Summary(blank));
        pass.add_windows(View::Cells, framing.size, &by_cell);
        pass.add_windows(View::Homes, framing.size, &by_home);
        dispatch!(Level::new(), _ => pass.sum(network));
        pass
    }

    /// Those that touch the board.
    #[inline(always)]
    fn add_windows(&mut self, view: View, size: Size, grid: &Grid) {
        let side = view.side();
        let corner = frame_cell(size, 0);
        for row in corner / MAX_SIDE..view.windows_across() {
            for column in corner % MAX_SIDE..view.windows_across() {
                let last_spot = in_grid(0) + row * GRID_SIDE + column;
                let first_spot = last_spot - (side - 1) * (GRID_SIDE + 1);
                self.inputs.extend((0..view.spots()).map(|spot| {
                    let first_row = grid[first_spot + spot / side * GRID_SIDE + spot % side];
                    first_row.map_or(OUTSIDE as u16, |first| first + place_in_class(view, spot) as u16)
                }));
                self.end_sight(Reader::Window(view, row * view.windows_across() + column));
            }
        }
    }

    #[inline(always)]
    fn end_sight(&mut self, reader: Reader) {
        self.inputs.push(Row::Bias(reader).number() as u16);
        self.sights.push(Sight { reader, end: self.inputs.len(), units: Units::default() });
    }

    #[inline(always)]
    fn sum(&mut self, network: &Network) {
        let mut outputs = [0; UNITS];
        let mut start = 0;
        for sight in &mut self.sights {
            let mut units = Units::default();
            for &row in &self.inputs[start..sight.end] {
                units.add(&network.rows[usize::from(row)]);
            }
            let weights = network.row(Row::Output(sight.reader));
            for ((output, unit), weight) in outputs.iter_mut().zip(units.0).zip(weights.0) {
                *output += i32::from(unit.max(0)) * i32::from(weight);
            }
            sight.units = units;
            start = sight.end;
        }
        let placements: i32 = self.placements.iter().map(|&number| network.placement(number)).sum();
        self.value = placements + outputs.iter().sum::<i32>();
    }
}

fn in_grid(frame_cell: usize) -> usize {
    (frame_cell / MAX_SIDE + MARGIN) * GRID_SIDE + frame_cell % MAX_SIDE + MARGIN
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Slopes([f32; UNITS]);

impl Slopes {
    #[inline(always)]
    fn add(&mut self, other: &Self) {
        for unit in 0..UNITS {
            self.0[unit] += other.0[unit];
        }
    }
}

/// The slope in each weight of a sum of values.
pub(super) struct Gradient {
    rows: Vec<Slopes>,
    placements: Vec<f32>,
}

impl Gradient {
    pub(super) fn new() -> Self {
        Self { rows: vec![Slopes::default(); ROWS], placements: vec![0.0; FRAME_CELLS * FRAME_CELLS] }
    }

    /// Adds a value in moves, times a factor.
    pub(super) fn add(&mut self, network: &Network, pass: &Pass, factor: f32) {
        for &number in &pass.placements {
            self.placements[number] += factor;
        }
        dispatch!(Level::new(), _ => self.add_sights(network, pass, factor / SCALE as f32));
    }

    #[inline(always)]
    fn add_sights(&mut self, network: &Network, pass: &Pass, factor: f32) {
        let mut start = 0;
        for Sight { reader, end, units: Units(units) } in &pass.sights {
            let Units(weights) = network.row(Row::Output(*reader));
            let mut of_outputs = Slopes::default();
            let mut of_inputs = Slopes::default();
            for unit in 0..UNITS {
                of_outputs.0[unit] = factor * f32::from(units[unit].max(0));
                of_inputs.0[unit] = factor * f32::from(weights[unit] * i16::from(units[unit] > 0));
            }
            self.rows[Row::Output(*reader).number()].add(&of_outputs);
            for &row in &pass.inputs[start..*end] {
                self.rows[usize::from(row)].add(&of_inputs);
            }
            start = *end;
        }
    }

    /// In the order of a file, where each weight of a row also serves its mirror image.
    pub(super) fn by_weight(&self) -> Vec<f32> {
        let mut slopes = vec![0.0; WEIGHTS];
        let (halves, _) = slopes[..PLACEMENTS].as_chunks_mut::<HALF>();
        for (number, half) in halves.iter_mut().enumerate() {
            let (own, mirror) = (&self.rows[number].0, &self.rows[MIRRORS[number]].0);
            *half = std::array::from_fn(|unit| own[unit] + mirror[HALF + unit]);
        }
        slopes[PLACEMENTS..].copy_from_slice(&self.placements);
        slopes
    }
}

#[cfg(test)]
mod tests;
