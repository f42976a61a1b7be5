//! Costs from a formula: each tile's distance from home, and its conflicts in its home lines.
//!
//! Distances are partly squared, so that no tile is left far behind. Tiles whose home is far from
//! the blank's weigh more, so that the board is finished from the top left.

use super::costs::{Costs, Notes};
use super::geometry::{COLUMN, Coordinates, Geometry, NOWHERE, ROW, SLOTS, slot};
use super::weights::Weights;
use crate::slide::Size;
use crate::slide::solver::path::{DIRECTIONS, Directions};

/// Its tables are by tile.
pub(crate) struct Tuned {
    size: Size,
    geometry: Geometry,
    homes: [Coordinates; SLOTS],
    /// What the tile costs on each cell.
    distance_costs: Box<[[i32; SLOTS]; SLOTS]>,
    /// A conflict between two tiles costs the sum of their entries.
    conflict_costs: [i32; SLOTS],
}

impl Tuned {
    pub(crate) fn new(size: Size, weights: &Weights) -> Self {
        let mut tuned = Self {
            size,
            geometry: Geometry::new(size),
            homes: [[NOWHERE; 2]; SLOTS],
            distance_costs: Box::new([[0; SLOTS]; SLOTS]),
            conflict_costs: [0; SLOTS],
        };
        for tile in 1..size.cells() {
            let home = tile - 1;
            tuned.homes[tile] = tuned.geometry.coordinates(home as u8);
            tuned.conflict_costs[tile] = (weights.importance(size, home) * weights.conflict / 2.0) as i32;
            for cell in 0..size.cells() {
                tuned.distance_costs[tile][cell] = weights.distance_cost(size, home, cell) as i32;
            }
        }
        tuned
    }

    #[inline(always)]
    fn change(&self, tiles: &[u8], from: u8, to: u8) -> i32 {
        let tile = tiles[usize::from(from)];
        let distance_costs = &self.distance_costs[slot(tile)];
        // A tile keeps its order in the line that it moves along, and leaves the one across it.
        let axis = if from.abs_diff(to) == 1 { COLUMN } else { ROW };
        let after = distance_costs[slot(to)] + self.conflict_cost(tiles, tile, to, axis);
        let before = distance_costs[slot(from)] + self.conflict_cost(tiles, tile, from, axis);
        after - before
    }

    /// What a tile on a cell costs by standing in the wrong order with others that, like it, are in
    /// their home column or row, as `axis` says.
    #[inline(always)]
    fn conflict_cost(&self, tiles: &[u8], tile: u8, cell: u8, axis: usize) -> i32 {
        let coordinates = self.geometry.coordinates(cell);
        let line = coordinates[axis];
        if self.homes[slot(tile)][axis] != line {
            return 0;
        }
        let width = self.size.width();
        let (first_cell, stride, length) = match axis {
            COLUMN => (usize::from(line), width, self.size.height()),
            _ => (usize::from(line) * width, 1, width),
        };
        let own_place = usize::from(coordinates[1 - axis]);
        let own_cost = self.conflict_costs[slot(tile)];
        let mut cost = 0;
        for place in 0..length {
            let other = tiles[first_cell + place * stride];
            let belongs_here = self.homes[slot(other)][axis] == line;
            let is_out_of_order = (place != own_place) & ((place < own_place) != (other < tile));
            cost += i32::from(belongs_here & is_out_of_order) * (own_cost + self.conflict_costs[slot(other)]);
        }
        cost
    }
}

impl Costs for Tuned {
    fn changes(&self, tiles: &[u8], _: &Notes, blank: u8, steps: Directions) -> [i32; DIRECTIONS] {
        let cells = self.geometry.neighbours(blank);
        let mut changes = [0; DIRECTIONS];
        for direction in steps.iter() {
            changes[direction] = self.change(tiles, cells[direction], blank);
        }
        changes
    }
}
