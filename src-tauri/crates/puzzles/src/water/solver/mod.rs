//! Shortest solutions, with a beam search behind them for when the proof is out of reach.

mod classic;
mod general;
mod nodes;
mod phases;
#[cfg(test)]
mod samples;

use super::{Pour, PourRule, Water};
use crate::search::{Budget, Outcome};

/// Finds a shortest solution or proves that there is none. If the budget ends first, returns the
/// best solution so far.
///
/// ```
/// use puzzles::search::Budget;
/// use puzzles::water::{Water, solve};
///
/// let water: Water = serde_json::from_str(r#"{"capacity": 2, "tubes": [[0, 1], [1, 0], []]}"#)?;
/// let outcome = solve(&water, &Budget::untimed());
/// assert!(outcome.is_optimal());
/// assert_eq!(outcome.lower_bound, 3);
/// # Ok::<(), serde_json::Error>(())
/// ```
pub fn solve(water: &Water, budget: &Budget) -> Outcome<Pour> {
    if let Some(outcome) = solve_without_covered_spares(water, budget) {
        return outcome;
    }
    match water.pour_rule() {
        PourRule::Run if water.has_plain_tubes() => classic::solve(water, budget),
        PourRule::Run | PourRule::One => general::solve(water, budget),
    }
}

/// Leaves out the tubes that are empty and covered, as the rest may then suit the quicker solver.
/// `None` if no tube can be left out, or none would be left.
fn solve_without_covered_spares(whole: &Water, budget: &Budget) -> Option<Outcome<Pour>> {
    if whole.has_plain_tubes() {
        return None;
    }
    let is_in_use = |&place: &u8| !whole.vessel(place).is_covered() || !whole.tube(place).is_empty();
    let places: Vec<u8> = whole.indices().filter(is_in_use).collect();
    if places.is_empty() || places.len() == whole.tubes().len() {
        return None;
    }
    let vessels = places.iter().map(|&place| whole.vessel(place)).collect();
    let tubes = places.iter().map(|&place| whole.tube(place));
    let outcome = solve(&Water::new(whole.finish(), whole.pour_rule(), vessels, tubes), budget);
    Some(
        outcome
            .map(|Pour { from, to }| Pour { from: places[usize::from(from)], to: places[usize::from(to)] }),
    )
}
