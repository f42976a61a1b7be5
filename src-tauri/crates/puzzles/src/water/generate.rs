//! Custom levels: deals, and then swaps of layers, until the par is in the range asked for.
//!
//! A level that comes out with a finished tube, or half solved, is made again by a search that allows
//! neither. The first search allows both so that every other seed keeps its level.

use super::{PourRule, Recipe, Unmet, Water, mixing, solve};
use crate::search::Budget;
use crate::{Difficulty, Par, Puzzle, Random};

/// A par that so many deals miss is too rare to wait for.
const UNIFORM_DEALS: usize = 100;
/// The deals' share of the time, which leaves the rest for the swaps.
const DEALING_SHARE: f64 = 0.5;
/// A level that is still unsound after this share of the time is given up, to leave time for another.
const UNSOUND_SHARE: f64 = 0.65;
/// A climb that ends with under this share of a uniform deal's borders has left its level half solved.
const LEAST_MIXING: f64 = 0.75;
/// After this many swaps without a higher par, a level in range is as good as it gets.
const PATIENCE: usize = 150;
/// Ends the climb to a par that is out of reach, even with no time limit.
const MAX_SWAPS: usize = 50_000;
/// Each candidate is limited by memory, so that a seed gives the same level on any machine.
const CANDIDATE_BYTES: usize = 40_000_000;
/// That of the sorted layers, from which a search starts.
const NO_PAR: Par = Par { moves: 0, proven: true };

/// An unsolved position with a known solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub water: Water,
    pub par: Par,
    pub difficulty: Difficulty,
}

/// Makes a level to a recipe. The same seed gives the same level, unless the budget ends first.
pub fn generate(recipe: &Recipe, random: &mut Random, budget: &Budget) -> Result<Level, Unmet> {
    let (min, max) = recipe.par_range()?;
    let mut search = LevelSearch {
        recipe,
        min,
        max,
        budget: budget.with_bytes(CANDIDATE_BYTES),
        layers: recipe.sorted_layers(),
        par: NO_PAR,
        allows_finished_tubes: true,
    };
    let first_budget = search.budget.part(UNSOUND_SHARE);
    search.try_deals(random);
    let is_dealt = search.is_in_range();
    if !is_dealt {
        search.climb(random, &first_budget);
    }
    if search.has_finished_tube() || (!is_dealt && search.is_half_solved()) {
        search.start_again(is_dealt, random);
    }
    if !search.is_in_range() {
        return Err(Unmet::ParTooHigh { longest: search.par.moves });
    }
    let water = recipe.fill(&search.layers);
    let difficulty = Difficulty::measure(&water, search.par.moves);
    Ok(Level { water, par: search.par, difficulty })
}

/// The search for a level with a par from `min` to `max`.
struct LevelSearch<'a> {
    recipe: &'a Recipe,
    min: usize,
    max: usize,
    budget: Budget<'a>,
    /// The longest level so far that is within `max`, and its par.
    layers: Vec<u8>,
    par: Par,
    allows_finished_tubes: bool,
}

impl LevelSearch<'_> {
    fn is_in_range(&self) -> bool {
        self.par.moves >= self.min
    }

    /// The middle of the range.
    fn aim(&self) -> usize {
        self.min.midpoint(self.max)
    }

    fn has_finished_tube(&self) -> bool {
        self.recipe.fill(&self.layers).has_complete_tube()
    }

    /// A level that is as long as was asked for is not half solved, however little it is mixed.
    fn is_half_solved(&self) -> bool {
        self.par.moves < self.aim() && mixing::share(self.recipe, &self.layers) < LEAST_MIXING
    }

    /// Deals again if a deal has been in range. Failing that, mixes a level from the sorted layers.
    fn start_again(&mut self, was_dealt: bool, random: &mut Random) {
        self.allows_finished_tubes = false;
        self.min = self.min.max(self.recipe.shortest_par(self.recipe.colours));
        self.par = NO_PAR;
        if was_dealt {
            self.try_deals(random);
        }
        if self.par == NO_PAR {
            self.mix(random);
        }
        if !self.is_in_range() {
            let budget = self.budget;
            self.climb(random, &budget);
        }
    }

    /// Takes a level that is as mixed as the highest par allows.
    fn mix(&mut self, random: &mut Random) {
        // A par is a little above its lower bound.
        let mut bound = self.max - self.max / 8;
        loop {
            let (layers, known) = mixing::mix(self.recipe, bound, random);
            let fallback = (known <= self.max).then_some(Par { moves: known, proven: false });
            let found = self.par_of(&layers, &self.budget).filter(|par| par.moves <= known);
            if let Some(par) = found.or(fallback) {
                (self.layers, self.par) = (layers, par);
                return;
            }
            // This ends with the least mixed level, whose par is the shortest.
            bound = bound.min(known) * 3 / 4;
        }
    }

    fn try_deals(&mut self, random: &mut Random) {
        let dealing = self.budget.part(DEALING_SHARE);
        let mut layers = self.layers.clone();
        for _ in 0..UNIFORM_DEALS {
            if self.is_in_range() || dealing.is_over() {
                break;
            }
            random.shuffle(&mut layers);
            if let Some(par) = self.par_of(&layers, &dealing)
                && par.moves > self.par.moves
            {
                self.layers.clone_from(&layers);
                self.par = par;
            }
        }
    }

    /// Hill climbing towards the aim, by swapping two layers at a time.
    fn climb(&mut self, random: &mut Random, while_unsound: &Budget) {
        let mut swaps_without_gain = 0;
        for _ in 0..MAX_SWAPS {
            let has_stalled = self.is_in_range() && swaps_without_gain > PATIENCE;
            let is_unsound = self.has_finished_tube() || self.is_half_solved();
            let budget = if is_unsound { *while_unsound } else { self.budget };
            if self.par.moves >= self.aim() || has_stalled || budget.is_over() {
                break;
            }
            let mut layers = self.layers.clone();
            let first = random.below(layers.len());
            let second = random.below(layers.len());
            layers.swap(first, second);
            swaps_without_gain += 1;

            let Some(par) = self.par_of(&layers, &budget) else { continue };
            // A par that is unproven only because time ran out is no improvement.
            if par.moves < self.par.moves || (!par.proven && budget.is_over()) {
                continue;
            }
            if par.moves > self.par.moves {
                swaps_without_gain = 0;
            }
            self.layers = layers;
            self.par = par;
        }
    }

    /// `None` unless a solution within `max` is found.
    fn par_of(&self, layers: &[u8], budget: &Budget) -> Option<Par> {
        let water = self.recipe.fill(layers);
        if water.lower_bound() > self.max || (!self.allows_finished_tubes && water.has_complete_tube()) {
            return None;
        }
        if self.recipe.pour == PourRule::One {
            // Most large deals have no solution, which is far quicker to see in water than in balls.
            solve(&water.poured_in_runs(), budget).solution()?;
        }
        let outcome = solve(&water, budget);
        let moves = outcome.solution()?.len();
        (moves <= self.max).then_some(Par { moves, proven: outcome.is_optimal() })
    }
}

/// A uniform deal, which may be unsolvable.
pub(super) fn deal(recipe: &Recipe, random: &mut Random) -> Water {
    let mut layers = recipe.sorted_layers();
    random.shuffle(&mut layers);
    recipe.fill(&layers)
}
