//! One sweep of beam search: breadth first, keeping only the best-scoring boards of each depth.

mod layer;
mod outlook;
mod selection;
mod spread;
mod stall;
mod step;
mod trail;

pub(super) use outlook::{BARRED, SOLVED, zobrist_key};
pub(super) use selection::{OVERFLOW_PARTS, Seen, most_children, threshold};
pub(super) use stall::Stall;
pub(super) use step::{BATCH, Beam, PARENTS_BETWEEN_CHECKS};

use super::path::Path;
use super::score::{BASE_PRESSURE, SPARE_CELLS, Scorer};
use crate::search::Budget;
use crate::slide::{MAX_SIDE, Slide};

/// After this many depths without progress, a sweep has lost its way.
pub(super) const PATIENCE: usize = 200;
/// A node has room for the fewest of these cells that will do. Copying it is part of its cost.
const ROOMS: [usize; 5] =
    [25 + SPARE_CELLS, 36 + SPARE_CELLS, 49 + SPARE_CELLS, 72 + SPARE_CELLS, MOST_CELLS];
pub(super) const MOST_CELLS: usize = MAX_SIDE * MAX_SIDE + SPARE_CELLS;

pub(super) struct Sweep {
    /// To the goal, or else to the best board found.
    pub path: Path,
    pub nodes: u64,
}

/// A place in `ROOMS`.
fn room_for(start: &Slide) -> usize {
    ROOMS.partition_point(|&room| room < start.size().cells() + SPARE_CELLS)
}

pub(super) fn widest(start: &Slide, length: usize, budget: &Budget) -> usize {
    budget.bytes / step::bytes_per_width(ROOMS[room_for(start)], length)
}

pub(super) fn sweep(
    start: &Slide,
    scorer: Scorer,
    budget: &Budget,
    to_beat: usize,
    width_at: &dyn Fn(usize, u64) -> usize,
) -> Sweep {
    let sweep = match room_for(start) {
        0 => sweep_with::<{ ROOMS[0] }>,
        1 => sweep_with::<{ ROOMS[1] }>,
        2 => sweep_with::<{ ROOMS[2] }>,
        3 => sweep_with::<{ ROOMS[3] }>,
        _ => sweep_with::<MOST_CELLS>,
    };
    sweep(start, scorer, budget, to_beat, width_at)
}

fn sweep_with<const CELLS: usize>(
    start: &Slide,
    scorer: Scorer,
    budget: &Budget,
    to_beat: usize,
    width_at: &dyn Fn(usize, u64) -> usize,
) -> Sweep {
    let mut beam = Beam::<CELLS>::new(start, scorer, width_at(0, 0), BASE_PRESSURE);
    let mut stall = Stall::NONE;
    let mut nodes = 0;
    for depth in 1..to_beat {
        let made = beam.advance(budget, width_at(depth, nodes), stall.pressure_at(depth));
        if made == 0 {
            break;
        }
        nodes += made as u64;
        stall.record(beam.leader(), depth);
        if stall.length_at(depth) > PATIENCE {
            break;
        }
    }
    Sweep { path: beam.path_to_leader(), nodes }
}
