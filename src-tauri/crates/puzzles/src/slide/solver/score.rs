//! How promising a board looks to the beam search. Lower is better, and the goal scores 0.
//!
//! Distances are partly squared, so that no tile is left far behind. Tiles whose home is far from
//! the blank's weigh more, so that the board is finished from the top left, and the blank is drawn
//! to the first unfinished tile, so that it does not wander.

use crate::slide::{Direction, Size};

/// Room for every cell and every tile, so that indexing by a masked byte needs no bounds check.
const SLOTS: usize = 128;
pub(super) const NOWHERE: u8 = u8::MAX;

/// The pressure on the next tile while the search is making progress.
pub(super) const CALM: i32 = 25;

/// Weights relative to one step of distance, found by an evolution strategy on random boards.
#[derive(Clone, Copy)]
struct Taste {
    /// Of the squared distance, its power of 1.5, the product of its two parts, and any distance at all.
    square: f64,
    far: f64,
    diagonal: f64,
    misplaced: f64,
    conflict: f64,
    /// How fast a tile's weight grows with its home's distance from the last cell: in steps, in
    /// fringes, and for being in the last row or column.
    corner: f64,
    fringe: f64,
    edge: f64,
    /// For the tile that is next to be finished: the blank's distance from it, its own from home,
    /// and its being finished.
    pull: f64,
    carry: f64,
    finished: f64,
}

const UP_TO_FIVE_BY_FIVE: Taste = Taste {
    square: 0.44,
    far: 0.02,
    diagonal: 0.2,
    misplaced: -0.55,
    conflict: 2.5,
    corner: 0.035,
    fringe: 0.035,
    edge: 0.1,
    pull: 0.13,
    carry: 0.3,
    finished: 0.3,
};
const LARGER: Taste = Taste {
    square: 0.25,
    far: 0.035,
    diagonal: 0.2,
    misplaced: -0.6,
    conflict: 3.8,
    corner: 0.015,
    fringe: 0.03,
    edge: 0.17,
    pull: 0.4,
    carry: 0.7,
    finished: 0.48,
};

/// The parts of a score that change little from move to move.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    /// Distances and conflicts.
    pub tiles: i32,
    /// How many cells, in the order of finishing, hold their tiles.
    pub finished: u8,
    /// The cell of the tile that is to be finished next.
    target: u8,
}

pub(super) struct Scorer {
    size: Size,
    pub neighbours: [[u8; 4]; SLOTS],
    /// Each cell's column and row, and those of each tile's home.
    places: [[u8; 2]; SLOTS],
    homes: [[u8; 2]; SLOTS],
    costs: Box<[[i32; SLOTS]; SLOTS]>,
    /// A conflict between two tiles costs the sum of their entries.
    conflicts: [i32; SLOTS],
    /// The cells in the order of finishing, each cell's rank in it, and the weights at each rank.
    order: Vec<u8>,
    ranks: [u8; SLOTS],
    pulls: [i32; SLOTS],
    carries: [i32; SLOTS],
    /// At each rank, how many cells lie in fringes that are complete, and so locked.
    locked: [u8; SLOTS],

    unfinished: [i32; SLOTS],
}

#[inline(always)]
fn slot(index: u8) -> usize {
    usize::from(index) % SLOTS
}

impl Scorer {
    pub(super) fn new(size: Size) -> Self {
        const UNIT: f64 = 24.0;
        let taste = if size.cells() <= 25 { UP_TO_FIVE_BY_FIVE } else { LARGER };
        let last = size.cells() - 1;
        let from_corner = |cell: usize| size.place(last - cell);
        let mut order: Vec<u8> = (0..last as u8).collect();
        order.sort_by_key(|&cell| {
            let (x, y) = from_corner(cell.into());
            std::cmp::Reverse((x.max(y), x + y))
        });
        let mut scorer = Self {
            size,
            neighbours: [[NOWHERE; 4]; SLOTS],
            places: [[0; 2]; SLOTS],
            homes: [[NOWHERE; 2]; SLOTS],
            costs: Box::new([[0; SLOTS]; SLOTS]),
            conflicts: [0; SLOTS],
            order,
            ranks: [NOWHERE; SLOTS],
            pulls: [0; SLOTS],
            carries: [0; SLOTS],
            locked: [0; SLOTS],

            unfinished: [0; SLOTS],
        };
        for cell in 0..=last {
            scorer.neighbours[cell] =
                Direction::ALL.map(|way| size.step(cell, way).map_or(NOWHERE, |next| next as u8));
            scorer.places[cell] = <[usize; 2]>::from(size.place(cell)).map(|at| at as u8);
        }
        for (rank, home) in scorer.order.iter().map(|&home| usize::from(home)).enumerate().rev() {
            let (x, y) = from_corner(home);
            let edge = f64::from(u8::from(x == 0 || y == 0));
            let weight = UNIT
                * (taste.corner * (x + y) as f64 + taste.fringe * x.max(y) as f64 + taste.edge * edge).exp();
            for cell in (0..=last).filter(|&cell| cell != home) {
                let [dx, dy] = [0, 1]
                    .map(|axis| f64::from(scorer.places[cell][axis].abs_diff(scorer.places[home][axis])));
                let cost = dx
                    + dy
                    + taste.square * (dx * dx + dy * dy)
                    + taste.diagonal * dx * dy
                    + taste.misplaced
                    + taste.far * (dx * dx + dy * dy).powf(1.5);
                scorer.costs[home + 1][cell] = (weight * cost).max(1.0) as i32;
            }
            scorer.homes[home + 1] = scorer.places[home];
            scorer.conflicts[home + 1] = (weight * taste.conflict / 2.0) as i32;
            scorer.ranks[home] = rank as u8;
            scorer.carries[rank] = (weight * taste.carry) as i32;
            // The last 4×4 stays open: there a finished tile is often worth moving again.
            let open = x.max(y).max(3) + 1;
            scorer.locked[rank] = (size.cells() - open.min(size.width()) * open.min(size.height())) as u8;
            scorer.pulls[rank] = (weight * taste.pull) as i32;
            scorer.unfinished[rank] = scorer.unfinished[rank + 1] + (weight * taste.finished) as i32;
        }
        scorer
    }

    pub(super) fn tally(&self, tiles: &[u8]) -> Tally {
        let cells = (0..self.size.cells() as u8).map(|cell| (tiles[usize::from(cell)], cell));
        // Each conflict is seen from both of its tiles.
        let twice = |(tile, cell)| {
            2 * self.costs[slot(tile)][slot(cell)]
                + self.conflict(tiles, tile, cell, 0)
                + self.conflict(tiles, tile, cell, 1)
        };
        self.advance(Tally { tiles: cells.map(twice).sum::<i32>() / 2, ..Tally::default() }, tiles)
    }

    /// The tally after the tile on `from` slides into the blank on `to`. `tiles` is left as it was.
    #[inline(always)]
    pub(super) fn after(&self, mut tally: Tally, tiles: &mut [u8], from: u8, to: u8) -> Tally {
        let tile = tiles[usize::from(from)];
        let costs = &self.costs[slot(tile)];
        // A tile keeps its order in the line that it moves along, and leaves the one across it.
        let axis = usize::from(from.abs_diff(to) != 1);
        tally.tiles += costs[slot(to)] - costs[slot(from)] + self.conflict(tiles, tile, to, axis)
            - self.conflict(tiles, tile, from, axis);
        if self.ranks[slot(from)] < tally.finished {
            (tally.finished, tally.target) = (self.ranks[slot(from)], to);
        } else if from == tally.target {
            tally.target = to;
            if tile == to + 1 {
                tiles.swap(from.into(), to.into());
                tally = self.advance(tally, tiles);
                tiles.swap(from.into(), to.into());
            }
        }
        tally
    }

    /// `pressure` scales what the next tile to be finished counts for.
    #[inline(always)]
    pub(super) fn score(&self, tally: Tally, blank: u8, pressure: i32) -> i32 {
        let (rank, target) = (slot(tally.finished), self.places[slot(tally.target)]);
        let away = |place: [u8; 2]| i32::from(place[0].abs_diff(target[0]) + place[1].abs_diff(target[1]));
        let home = self.places[slot(self.order.get(rank).copied().unwrap_or(0))];
        let next = self.unfinished[rank]
            + self.pulls[rank] * away(self.places[slot(blank)])
            + self.carries[rank] * away(home);
        tally.tiles + next * pressure / CALM
    }

    #[inline(always)]
    pub(super) fn is_open(&self, tally: Tally, cell: u8) -> bool {
        (cell != NOWHERE) & (self.ranks[slot(cell)] >= self.locked[slot(tally.finished)])
    }

    pub(super) fn is_goal(&self, tally: Tally) -> bool {
        usize::from(tally.finished) == self.order.len()
    }

    fn advance(&self, mut tally: Tally, tiles: &[u8]) -> Tally {
        while let Some(&home) = self.order.get(usize::from(tally.finished)) {
            if tiles[usize::from(home)] != home + 1 {
                tally.target = tiles.iter().position(|&tile| tile == home + 1).unwrap_or(0) as u8;
                break;
            }
            tally.finished += 1;
        }
        tally
    }

    /// What a tile on a cell costs by standing in the wrong order with others that, like it, are in
    /// their home column (axis 0) or row (axis 1).
    #[inline(always)]
    fn conflict(&self, tiles: &[u8], tile: u8, cell: u8, axis: usize) -> i32 {
        let place = self.places[slot(cell)];
        let line = place[axis];
        if self.homes[slot(tile)][axis] != line {
            return 0;
        }
        let (width, height) = (self.size.width(), self.size.height());
        let (first, stride, length) = if axis == 0 {
            (usize::from(line), width, height)
        } else {
            (usize::from(line) * width, 1, width)
        };
        let (ours, weight) = (usize::from(place[1 - axis]), self.conflicts[slot(tile)]);
        let cost = |at: usize| {
            let other = tiles[first + at * stride];
            let crossed =
                (self.homes[slot(other)][axis] == line) & (at != ours) & ((at < ours) != (other < tile));
            i32::from(crossed) * (weight + self.conflicts[slot(other)])
        };
        (0..length).map(cost).sum()
    }
}
