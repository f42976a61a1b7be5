//! Good solutions without a proof: a breadth-first search that keeps the roomiest positions.

use super::pours::MoveGenerator;
use super::tree::Tree;
use crate::search::Budget;
use crate::water::Pour;
use crate::water::solver::nodes::{NodeId, ROOT};
use crate::water::solver::phases::{BEAM_WIDTHS, Found, MOVE_COST, keep_cheapest, tube_cost};
use crate::water::stacks::{EMPTY, StackId};

/// Keeps most of the pruning and still allows any single wasted pour.
const MOST_SLACK: u8 = 1;

/// A position in the beam. The cheapest sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    cost: i32,
    node: NodeId,
    waste: u8,
}

/// Runs ever wider beams, until one meets the lower bound or the budget ends.
pub(super) fn search<const TUBES: usize>(
    generator: &MoveGenerator,
    budget: &Budget,
    lower_bound: usize,
) -> Found {
    let mut best = Found::default();
    for width in BEAM_WIDTHS {
        let mut tree = Tree::<TUBES>::new(&generator.stacks, budget.bytes);
        if let Some(shorter) = sweep(generator, &mut tree, budget, width, best.length()) {
            budget.report_solution(shorter.len());
            best.solution = Some(shorter);
        }
        best.states += tree.len() as u64;
        if best.length() == lower_bound || must_stop(&tree, budget) {
            break;
        }
    }
    best
}

/// Looks for a solution shorter than `to_beat`.
fn sweep<const TUBES: usize>(
    generator: &MoveGenerator,
    tree: &mut Tree<TUBES>,
    budget: &Budget,
    width: usize,
    to_beat: usize,
) -> Option<Vec<Pour>> {
    let mut layer = vec![Entry { cost: 0, node: ROOT, waste: 0 }];
    let mut candidates = Vec::new();
    let mut masks = generator.blank_masks();
    let mut depth = 0;
    while !layer.is_empty() {
        depth += 1;
        let mut next = Vec::new();
        for parent in &layer {
            if must_stop(tree, budget) {
                return None;
            }
            candidates.clear();
            masks.update(&generator.stacks, tree.tubes(parent.node));
            generator.candidates(&masks, |candidate| {
                if candidate.slack <= MOST_SLACK {
                    candidates.push(candidate);
                }
            });
            for candidate in &candidates {
                let waste = parent.waste.checked_add(candidate.wasted.into())?;
                let least_length = generator.start_bound + usize::from(waste);
                if least_length >= to_beat {
                    continue;
                }
                let Some(node) = tree.reach(parent.node, candidate.pour, waste) else { continue };
                if least_length == depth {
                    return Some(tree.line_to(node));
                }
                let cost = crowding(generator, tree.tubes(node)) + MOVE_COST * i32::from(waste);
                next.push(Entry { cost, node, waste });
            }
        }
        keep_cheapest(&mut next, width);
        layer = next;
    }
    None
}

fn must_stop<const TUBES: usize>(tree: &Tree<TUBES>, budget: &Budget) -> bool {
    tree.bytes() > budget.bytes || budget.is_over()
}

/// Lower is better.
fn crowding(generator: &MoveGenerator, tubes: &[StackId]) -> i32 {
    let own = &tubes[..generator.stacks.start.len()];
    own.iter().map(|&id| tube_cost(id == EMPTY, generator.stacks[id].borders)).sum()
}
