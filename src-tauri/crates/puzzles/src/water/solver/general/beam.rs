//! Good solutions without a proof: a breadth-first search that keeps the most promising positions.

use super::bound::Bound;
use super::level::{Level, Tubes};
use super::store::Store;
use crate::search::Budget;
use crate::water::solver::nodes::{NodeId, ROOT};
use crate::water::solver::phases::{BEAM_WIDTHS, Found, MOVE_COST, keep_cheapest, tube_cost};
use crate::water::stacks::StackId;
use crate::water::{Pour, Vessel};

/// Runs ever wider beams, until one meets the lower bound or the budget ends.
pub(super) fn improve(mut best: Found, level: &Level, budget: &Budget, lower_bound: usize) -> Found {
    for width in BEAM_WIDTHS {
        let mut store = Store::new(level, budget.bytes);
        if let Some(shorter) = sweep(level, &mut store, budget, width, best.length()) {
            budget.report_solution(shorter.len());
            best.solution = Some(shorter);
        }
        best.states += store.len() as u64;
        if best.length() == lower_bound || store.is_full(0) || budget.is_over() {
            break;
        }
    }
    best
}

/// Looks for a solution shorter than `to_beat`.
fn sweep(
    level: &Level,
    store: &mut Store,
    budget: &Budget,
    width: usize,
    to_beat: usize,
) -> Option<Vec<Pour>> {
    let mut bound = Bound::new(level);
    let mut layer: Vec<(i32, NodeId)> = vec![(0, ROOT)];
    for depth in 1..u16::MAX {
        let mut next = Vec::new();
        for &(_, parent) in &layer {
            if store.is_full(0) || budget.is_over() {
                return None;
            }
            let mut goal = None;
            let tubes = store.tubes(parent).to_vec();
            bound.for_each_child(&tubes, |child, to_go| {
                let cost = MOVE_COST * i32::from(to_go) + crowding(level, child);
                if usize::from(depth) + usize::from(to_go) < to_beat
                    && let Some(node) = store.reach(child, parent, depth)
                {
                    next.push((cost, node));
                    goal = goal.or((to_go == 0).then_some(node));
                }
            });
            if let Some(goal) = goal {
                return Some(store.line_to(goal));
            }
        }
        keep_cheapest(&mut next, width);
        if next.is_empty() {
            break;
        }
        layer = next;
    }
    None
}

/// Lower is better. An empty tube counts only as far as it is large and free for any colour.
fn crowding(level: &Level, tubes: &Tubes) -> i32 {
    let cost = |(&tube, vessel): (&StackId, &Vessel)| {
        let contents = level.contents(tube);
        let borders = contents.colours.count_ones().saturating_sub(1) as u8;
        let is_free = contents.height == 0 && vessel.special.is_none() && vessel.capacity > 2;
        tube_cost(is_free, borders)
    };
    tubes.iter().zip(&level.vessels).map(cost).sum()
}
