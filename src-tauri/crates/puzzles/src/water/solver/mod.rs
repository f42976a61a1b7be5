//! Shortest solutions, with a beam search behind them for when the proof is out of reach.

mod classic;
mod covered;
mod general;
mod phases;

use super::{Pour, PourRule, Water};
use crate::search::{Budget, Outcome};

/// Finds a shortest solution or proves that there is none. If the budget ends first, returns the
/// best solution so far.
///
/// ```
/// use puzzles::search::Budget;
/// use puzzles::water::{Setup, Water, solve};
///
/// let water = Water::try_from(Setup::new(2, vec![vec![0, 1], vec![1, 0], vec![]]))?;
/// let outcome = solve(&water, &Budget::untimed());
/// assert!(outcome.is_optimal());
/// assert_eq!(outcome.lower_bound, 3);
/// # Ok::<(), puzzles::Invalid>(())
/// ```
pub fn solve(water: &Water, budget: &Budget) -> Outcome<Pour> {
    if let Some(in_use) = covered::InUse::of(water) {
        return solve(&in_use.water, budget).map(|pour| in_use.in_whole_level(pour));
    }
    match water.pour_rule() {
        PourRule::Run if water.has_plain_tubes() => classic::solve(water, budget),
        PourRule::Run | PourRule::One => general::solve(water, budget),
    }
}
