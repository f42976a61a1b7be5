//! Mixes a level that is sure to have a solution, for recipes whose uniform deals hardly ever do.
//!
//! Layers are swapped for as long as whole runs and one spare tube can still sort them. With so little
//! room a search is over at once, and more room or single balls can follow the same solution.

use super::{PourRule, Recipe, solve};
use crate::search::Budget;
use crate::{Puzzle, Random};

/// Mixing ends after this many swaps in a row that add no border.
const PATIENCE: usize = 400;
/// Keeps each of the many searches short.
const SEARCH_BYTES: usize = 200_000;

/// Layers with no finished tube, and the length of a solution. They are as mixed as a uniform deal,
/// or as they can be while their lower bound stays within `bound`.
pub(super) fn mix(recipe: &Recipe, bound: usize, random: &mut Random) -> (Vec<u8>, usize) {
    // This gives each tube a top layer of the next colour.
    let mut layers = recipe.sorted_layers();
    layers.rotate_left(1);
    let mut moves = recipe.shortest_par(recipe.colours);
    let mut swaps_without_gain = 0;
    while swaps_without_gain < PATIENCE && share(recipe, &layers) < 1.0 {
        swaps_without_gain += 1;
        let mut swapped = layers.clone();
        swapped.swap(random.below(layers.len()), random.below(layers.len()));
        let water = recipe.fill(&swapped);
        let gain = share(recipe, &swapped) - share(recipe, &layers);
        if gain < 0.0 || water.has_complete_tube() || water.lower_bound() > bound {
            continue;
        }
        let Some(length) = moves_with_one_spare(recipe, &swapped) else { continue };
        (layers, moves) = (swapped, length);
        if gain > 0.0 {
            swaps_without_gain = 0;
        }
    }
    (layers, moves)
}

/// The borders between colours, as a share of those in an average uniform deal.
pub(super) fn share(recipe: &Recipe, layers: &[u8]) -> f64 {
    let neighbours = || layers.chunks(recipe.capacity).flat_map(|tube| tube.windows(2));
    let borders = neighbours().filter(|pair| pair[0] != pair[1]).count();
    let chance_of_border = (layers.len() - recipe.capacity) as f64 / (layers.len() - 1) as f64;
    borders as f64 / (neighbours().count() as f64 * chance_of_border)
}

/// The length, under the recipe's pour rule, of a solution that moves whole runs.
fn moves_with_one_spare(recipe: &Recipe, layers: &[u8]) -> Option<usize> {
    let mut water = Recipe { spare: 1, pour: PourRule::Run, ..*recipe }.fill(layers);
    let outcome = solve(&water, &Budget::untimed().with_bytes(SEARCH_BYTES));
    let mut moves = 0;
    for &pour in outcome.solution()? {
        moves += if recipe.pour == PourRule::One { water.amount(pour) } else { 1 };
        water.play(pour);
    }
    Some(moves)
}
