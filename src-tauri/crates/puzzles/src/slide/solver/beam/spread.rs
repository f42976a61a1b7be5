//! Keeps a wide beam spread over the board.
//!
//! Boards that have the blank on one cell tend to be close kin, whose scores share their errors. So
//! the more of them a cell has, the better they must score.

use super::outlook::Outlook;
use super::selection::{sampling_stride, threshold};
use crate::slide::solver::path::{DIRECTIONS, Directions};
use crate::slide::solver::score::{POINTS_PER_MOVE, SLOTS, slot};

/// What it costs a cell's boards each time that their number doubles.
const CROWDING_COST: i32 = POINTS_PER_MOVE * 3 / 10;
/// A narrower beam has no room for anything but the best.
const LEAST_WIDTH: usize = 64;

/// For each cell that the blank may step to, the score that a child must be within.
pub(super) struct Thresholds([i32; SLOTS]);

impl Thresholds {
    /// About `width` children are within them.
    pub(super) fn new(layer: &[Outlook], width: usize) -> Self {
        let plain = threshold(layer, width, |outlook| outlook.scores);
        if width < LEAST_WIDTH {
            return Self([plain; SLOTS]);
        }
        let mut crowds = [1u32; SLOTS];
        for outlook in layer.iter().step_by(sampling_stride(layer.len())) {
            for (&score, &cell) in outlook.scores.iter().zip(&outlook.cells) {
                crowds[slot(cell)] += u32::from(score <= plain);
            }
        }
        // Squaring counts in half doublings.
        let costs = crowds.map(|crowd| crowd.pow(2).ilog2() as i32 * CROWDING_COST / 2);
        let with_costs = |Outlook { scores, cells, .. }: &Outlook| -> [i32; DIRECTIONS] {
            std::array::from_fn(|direction| scores[direction].saturating_add(costs[slot(cells[direction])]))
        };
        let common = threshold(layer, width, with_costs);
        Self(costs.map(|cost| common.saturating_sub(cost)))
    }

    #[inline(always)]
    pub(super) fn steps_within(&self, outlook: &Outlook) -> Directions {
        Directions::that(|direction| outlook.scores[direction] <= self.0[slot(outlook.cells[direction])])
    }
}
