//! Good solutions without a proof: a breadth-first search that keeps the roomiest positions.

use super::pours::Rules;
use super::tree::{NodeId, ROOT, Tree};
use crate::search::Budget;
use crate::water::Pour;
use crate::water::stacks::{EMPTY, StackId};

const WIDTHS: [usize; 5] = [8, 40, 200, 1000, 5000];
/// What a wasted pour costs, in the units of `crowding`.
const WASTE: i32 = 8;

/// The best solution from ever wider beams, and the states that they stored.
pub(super) fn search(rules: &Rules, budget: &Budget, lower_bound: usize) -> (Option<Vec<Pour>>, u64) {
    let (mut best, mut states) = (None::<Vec<Pour>>, 0);
    // The exact search keeps its first states meanwhile, so this takes half of the memory.
    let budget = &budget.with_bytes(budget.bytes / 2);
    for width in WIDTHS {
        let mut tree = Tree::new(&rules.stacks, budget.bytes);
        let known = best.as_ref().map_or(usize::MAX, Vec::len);
        if known == lower_bound {
            break;
        }
        best = sweep(rules, &mut tree, budget, width, known).or(best);
        states += tree.len() as u64;
        if tree.bytes() > budget.bytes || budget.is_over() {
            break;
        }
    }
    (best, states)
}

/// Looks for a solution shorter than `known`.
fn sweep(rules: &Rules, tree: &mut Tree, budget: &Budget, width: usize, known: usize) -> Option<Vec<Pour>> {
    let mut layer: Vec<(i32, NodeId, u8)> = vec![(0, ROOT, 0)];
    let mut candidates = Vec::new();
    let mut depth = 0;
    while !layer.is_empty() {
        depth += 1;
        let mut next = Vec::new();
        for &(_, parent, wasted) in &layer {
            if tree.bytes() > budget.bytes || budget.is_over() {
                return None;
            }
            // A slack of one keeps most of the pruning and still allows any single wasted pour.
            candidates.clear();
            rules.candidates(tree.tubes(parent), |candidate| {
                candidates.extend((candidate.slack <= 1).then_some(candidate))
            });
            for candidate in &candidates {
                let waste = wasted.checked_add(candidate.wasted.into())?;
                let length = rules.start_bound + usize::from(waste);
                let Some(node) =
                    (length < known).then(|| tree.reach(parent, candidate.pour, waste)).flatten()
                else {
                    continue;
                };
                if length == depth {
                    return Some(tree.line_to(node));
                }
                next.push((crowding(rules, tree.tubes(node)) + WASTE * i32::from(waste), node, waste));
            }
        }
        if next.len() > width {
            next.select_nth_unstable(width);
            next.truncate(width);
        }
        layer = next;
    }
    None
}

/// Lower is better: free tubes keep a level alive, and nearly sorted ones are soon free.
fn crowding(rules: &Rules, tubes: &[StackId]) -> i32 {
    let cost = |&id: &StackId| match rules.stacks[id].borders {
        _ if id == EMPTY => -10,
        borders => [0, 4, 6, 7][usize::from(borders.min(3))],
    };
    tubes.iter().map(cost).sum()
}
