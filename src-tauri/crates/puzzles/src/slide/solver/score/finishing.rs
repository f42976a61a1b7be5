//! The part of the score that finishes a board from the top left.
//!
//! The blank is drawn to the first unfinished tile, so that it does not wander, and finished rows
//! and columns are locked. A cell's *rank* is its place in the order of finishing.

use std::cmp::Reverse;

use super::geometry::{Geometry, NOWHERE, SLOTS, from_last_cell, slot};
use super::weights::Weights;
use crate::slide::Size;

/// The pressure on the next tile while the search is making progress. Each point more adds 4%.
pub(crate) const BASE_PRESSURE: i32 = 25;
/// The last 4×4 is never locked: there a finished tile is often worth moving again.
const OPEN_SIDE: usize = 4;

/// How far the finishing has come.
#[derive(Clone, Copy, Default)]
pub(crate) struct Front {
    /// How many cells, in the order of finishing, hold their tiles.
    pub finished: u8,
    /// Where the tile is that is to be finished next.
    next_tile_cell: u8,
}

/// What holds while one rank is the next to be finished. See `Weights`.
#[derive(Clone, Copy, Default)]
struct Stage {
    home: u8,
    /// How many cells lie in fringes that are complete, and so locked.
    locked: u8,
    blank_to_next: i32,
    next_to_home: i32,
    unfinished: i32,
}

pub(crate) struct Finishing {
    pub geometry: Geometry,
    tile_count: u8,
    /// By cell.
    ranks: [u8; SLOTS],
    /// By rank.
    stages: [Stage; SLOTS],
}

impl Finishing {
    pub(crate) fn new(size: Size, weights: &Weights) -> Self {
        let order = finishing_order(size);
        let mut ranks = [NOWHERE; SLOTS];
        let mut stages = [Stage::default(); SLOTS];
        // Backwards, since each rank's `unfinished` includes the next one's.
        for (rank, &home) in order.iter().enumerate().rev() {
            let importance = weights.importance(size, home);
            ranks[home] = rank as u8;
            stages[rank] = Stage {
                home: home as u8,
                locked: locked_cells(size, home) as u8,
                blank_to_next: (importance * weights.blank_to_next) as i32,
                next_to_home: (importance * weights.next_to_home) as i32,
                unfinished: stages[rank + 1].unfinished + (importance * weights.unfinished) as i32,
            };
        }
        Self { geometry: Geometry::new(size), tile_count: order.len() as u8, ranks, stages }
    }

    pub(crate) fn front(&self, tiles: &[u8]) -> Front {
        self.advanced(Front::default(), tiles)
    }

    /// The front after the tile on `from` slides into the blank on `to`. `tiles` is left as it was.
    #[inline(always)]
    pub(crate) fn after(&self, mut front: Front, tiles: &mut [u8], from: u8, to: u8) -> Front {
        let rank = self.ranks[slot(from)];
        if rank < front.finished {
            // A finished tile has left its home, and is the next again.
            return Front { finished: rank, next_tile_cell: to };
        }
        if from == front.next_tile_cell {
            front.next_tile_cell = to;
            let is_home = tiles[usize::from(from)] == to + 1;
            if is_home {
                tiles.swap(from.into(), to.into());
                front = self.advanced(front, tiles);
                tiles.swap(from.into(), to.into());
            }
        }
        front
    }

    /// What the unfinished tiles add to a score, scaled by `pressure`.
    #[inline(always)]
    pub(crate) fn cost(&self, front: Front, blank: u8, pressure: i32) -> i32 {
        let stage = &self.stages[slot(front.finished)];
        let cost = stage.unfinished
            + stage.blank_to_next * self.geometry.distance(blank, front.next_tile_cell)
            + stage.next_to_home * self.geometry.distance(stage.home, front.next_tile_cell);
        cost / BASE_PRESSURE * pressure
    }

    /// Whether the cell is on the board and not locked.
    #[inline(always)]
    pub(crate) fn is_open(&self, front: Front, cell: u8) -> bool {
        (cell != NOWHERE) & (self.ranks[slot(cell)] >= self.stages[slot(front.finished)].locked)
    }

    #[inline(always)]
    pub(crate) fn is_goal(&self, front: Front) -> bool {
        front.finished == self.tile_count
    }

    /// Counts on past the tiles that are home, and finds the first that is not.
    fn advanced(&self, mut front: Front, tiles: &[u8]) -> Front {
        while !self.is_goal(front) {
            let home = self.stages[slot(front.finished)].home;
            let wanted = home + 1;
            if tiles[usize::from(home)] != wanted {
                front.next_tile_cell = tiles.iter().position(|&tile| tile == wanted).unwrap_or(0) as u8;
                break;
            }
            front.finished += 1;
        }
        front
    }
}

/// Fringe by fringe from the top left, and each fringe from its corner outwards.
fn finishing_order(size: Size) -> Vec<usize> {
    let mut order: Vec<_> = (0..size.cells() - 1).collect();
    order.sort_by_key(|&cell| {
        let (columns, rows) = from_last_cell(size, cell);
        Reverse((columns.max(rows), columns + rows))
    });
    order
}

/// How many cells are locked while `home` is the next to be finished.
fn locked_cells(size: Size, home: usize) -> usize {
    let (columns, rows) = from_last_cell(size, home);
    let open_side = (columns.max(rows) + 1).max(OPEN_SIDE);
    size.cells() - open_side.min(size.width()) * open_side.min(size.height())
}
