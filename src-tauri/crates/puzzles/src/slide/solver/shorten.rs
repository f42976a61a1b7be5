//! Spends a budget on beam searches: narrow ones to learn the pace, then one as wide as time allows.

use super::beam;
use super::score::Scorer;
use crate::Puzzle;
use crate::search::Budget;
use crate::slide::{Slide, rows};

const FIRST_WIDTH: usize = 24;
const GROWTH: usize = 8;
/// A trial sweep is run only if the last can still be this many times as wide.
const HEADROOM: usize = 12;
/// The share of the time left that a sweep aims to use.
const AIM: f64 = 0.93;

/// Returns a solution no longer than `best`, and the nodes made.
pub(super) fn search(start: &Slide, mut best: Vec<u8>, budget: &Budget, widest: usize) -> (Vec<u8>, u64) {
    if budget.is_over() {
        return (best, 0);
    }
    let scorer = Scorer::new(start.size());
    let (mut width, mut total, shortest) = (FIRST_WIDTH, 0, start.manhattan());
    // What a node costs, as a share of the allowance.
    let mut pace = 0.0;
    while !budget.is_over() && best.len() > shortest {
        // A narrow sweep may lose its way, and a wide one is rarely this much over the bound.
        let length = best.len().min(shortest * 8 / 5 + 10);
        let fits = widest.min(beam::widest(start, length, budget)).max(1);
        let began = budget.left();
        let affordable = |pace: f64, depths: usize| (budget.left() * AIM / (pace * depths as f64)) as usize;
        let is_last = width * HEADROOM >= fits || affordable(pace, length) < width * HEADROOM;
        let cap = if is_last { fits.min(affordable(pace, length).saturating_mul(2)).max(1) } else { width };
        let mut width_at = |depth: usize, nodes: u64| {
            let pace = if nodes > 20_000 { (began - budget.left()) / nodes as f64 } else { pace };
            affordable(pace, length.saturating_sub(depth).max(length / 12 + 8)).clamp(1, cap)
        };
        let sweep = beam::sweep(start, &scorer, budget, best.len(), &mut width_at);
        pace = (began - budget.left()) / sweep.nodes.max(1) as f64;
        total += sweep.nodes;
        let mut moves = start.tiles_along(&sweep.path);
        if let Some(rest) = start.after(&moves).and_then(|reached| rows::solve(&reached)) {
            moves.extend(rest);
            best = std::cmp::min_by_key(best, moves, Vec::len);
        }
        if is_last {
            break;
        }
        width *= GROWTH;
    }
    (best, total)
}
