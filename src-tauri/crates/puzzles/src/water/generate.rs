//! Custom levels: deals, and then swaps of layers, until the par is in the range asked for.

use serde::{Deserialize, Serialize};
use thiserror::Error;
use ts_rs::TS;

use super::{Finish, MAX_COLOURS, PourRule, Vessel, Water, WaterFault, WaterQuantity, solve};
use crate::search::Budget;
use crate::{Difficulty, Par, Puzzle, Random};

/// Full tubes take three pours at least: one out, one across and one back.
const SHORTEST_PAR: usize = 3;
/// A par that so many deals miss is too rare to wait for.
const UNIFORM_DEALS: usize = 100;
/// The deals' share of the time, which leaves the rest for the swaps.
const DEALING_SHARE: f64 = 0.5;
/// After this many swaps without a higher par, a level in range is as good as it gets.
const PATIENCE: usize = 150;
/// Ends the climb to a par that is out of reach, even with no time limit.
const MAX_SWAPS: usize = 50_000;
/// Each candidate is limited by memory, so that a seed gives the same level on any machine.
const CANDIDATE_BYTES: usize = 40_000_000;

/// What a custom level should be like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Recipe {
    pub colours: usize,
    pub spare: usize,
    pub capacity: usize,
    pub min_moves: Option<usize>,
    pub max_moves: Option<usize>,
    pub finish: Finish,
    #[serde(default, skip_serializing_if = "PourRule::is_run")]
    #[ts(as = "Option<PourRule>", optional)]
    pub pour: PourRule,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            colours: 7,
            spare: 2,
            capacity: 4,
            min_moves: None,
            max_moves: None,
            finish: Finish::Strict,
            pour: PourRule::Run,
        }
    }
}

/// An unsolved position with a known solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub water: Water,
    pub par: Par,
    pub difficulty: Difficulty,
}

/// Why no level was made, and what to relax.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Unmet {
    #[error("the minimum par, {min}, is above the maximum, {max}: lower the first or raise the second")]
    EmptyRange { min: usize, max: usize },
    #[error("no level has a par below {shortest}: raise the maximum par")]
    ParTooLow { shortest: usize },
    #[error(
        "the longest level found has a par of {longest}: lower the minimum par, or add colours or capacity"
    )]
    ParTooHigh { longest: usize },
    #[error(transparent)]
    #[serde(untagged)]
    Invalid(#[from] WaterFault),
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
        par: Par { moves: 0, proven: true },
    };
    search.try_deals(random);
    if !search.is_in_range() {
        search.climb(random);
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
}

impl LevelSearch<'_> {
    fn is_in_range(&self) -> bool {
        self.par.moves >= self.min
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

    /// Hill climbing towards the middle of the range, by swapping two layers at a time.
    fn climb(&mut self, random: &mut Random) {
        let aim = self.min.midpoint(self.max);
        let mut swaps_without_gain = 0;
        for _ in 0..MAX_SWAPS {
            let has_stalled = self.is_in_range() && swaps_without_gain > PATIENCE;
            if self.par.moves >= aim || has_stalled || self.budget.is_over() {
                break;
            }
            let mut layers = self.layers.clone();
            let first = random.below(layers.len());
            let second = random.below(layers.len());
            layers.swap(first, second);
            swaps_without_gain += 1;

            let Some(par) = self.par_of(&layers, &self.budget) else { continue };
            // A par that is unproven only because time ran out is no improvement.
            if par.moves < self.par.moves || (!par.proven && self.budget.is_over()) {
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
        if water.lower_bound() > self.max {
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

impl Recipe {
    /// The fewest and the most colours.
    pub const COLOURS: (usize, usize) = (2, MAX_COLOURS);
    /// The fewest and the most empty tubes.
    pub const SPARE: (usize, usize) = (1, 4);
    /// The fewest and the most layers that a tube holds.
    pub const CAPACITY: (usize, usize) = (2, 8);

    fn par_range(&self) -> Result<(usize, usize), Unmet> {
        WaterQuantity::Colours.check(self.colours, Self::COLOURS.0, Self::COLOURS.1)?;
        WaterQuantity::Spare.check(self.spare, Self::SPARE.0, Self::SPARE.1)?;
        WaterQuantity::Capacity.check(self.capacity, Self::CAPACITY.0, Self::CAPACITY.1)?;
        // The loose finish spares the pour back.
        let shortest = SHORTEST_PAR - usize::from(self.finish == Finish::Loose);
        let min = self.min_moves.unwrap_or(0);
        let max = self.max_moves.unwrap_or(usize::MAX);
        if min > max {
            return Err(Unmet::EmptyRange { min, max });
        }
        if max < shortest {
            return Err(Unmet::ParTooLow { shortest });
        }
        Ok((min.max(shortest), max))
    }

    fn sorted_layers(&self) -> Vec<u8> {
        (0..self.colours * self.capacity).map(|layer| (layer / self.capacity) as u8).collect()
    }

    fn fill(&self, layers: &[u8]) -> Water {
        let full = layers.chunks(self.capacity);
        let spare = std::iter::repeat_n([].as_slice(), self.spare);
        let vessels = vec![Vessel::plain(self.capacity); self.colours + self.spare];
        Water::new(self.finish, self.pour, vessels, full.chain(spare))
    }
}
