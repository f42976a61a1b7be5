//! Quick play and Free play: puzzles under any rules, dealt to suit a rating.

mod dealer;
mod layout;
mod rules;
mod sight;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use dealer::Rated;
pub use rules::Rules;

use super::Water;
use super::twist::Rule;
use crate::Random;
use crate::rating::{self, HIGHEST, LOWEST, Trial};
use crate::search::Budget;
use dealer::{Brief, Dealer};
use sight::Sight;

/// Keeps a puzzle of Quick play to a minute or two.
const LONGEST_QUICK_PAR: usize = 30;
const LONGEST_FREE_PAR: usize = 40;
/// About 0.15 s and 0.4 s, in the dealer's units.
const MOST_QUICK_WORK: usize = 125_000;
const MOST_FREE_WORK: usize = 400_000;

/// How many rules a puzzle of Quick play has, by how often.
const RULE_COUNTS: [usize; 10] = [0, 0, 1, 1, 1, 1, 1, 2, 2, 3];
/// The most rules at once, at the lowest rating and at the highest.
const MOST_RULES: (f64, f64) = (2.0, 3.5);

/// The rating at which a player is placed in each chapter of the journey after the first.
const CHAPTER_RATINGS: [u16; 10] = [950, 1150, 1300, 1450, 1550, 1800, 2000, 2050, 2150, 2200];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Hardness {
    Easy,
    #[default]
    Medium,
    Hard,
}

impl Hardness {
    fn rating(self) -> f64 {
        match self {
            Self::Easy => 800.0,
            Self::Medium => 1500.0,
            Self::Hard => 2300.0,
        }
    }
}

/// What the next puzzle of Quick play should be like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    /// The player's. One outside the range counts as the nearer end.
    pub rating: u16,
    pub allowed: Rules,
    /// A rule that it must have, allowed or not.
    pub wanted: Option<Rule>,
    /// The puzzle before, from which it will differ in the number of tubes or in their height.
    pub unlike: Option<Water>,
}

/// A puzzle of Quick play, with a proven par of 30 at most. Once the budget is over, it is the nearest
/// found so far.
pub fn deal(order: &Order, random: &mut Random, budget: &Budget) -> Rated {
    let rating = f64::from(order.rating.clamp(LOWEST, HIGHEST));
    let brief = Brief {
        rating,
        rules: choose_rules(order, random),
        longest_par: LONGEST_QUICK_PAR,
        unlike: order.unlike.as_ref(),
        most_work: MOST_QUICK_WORK,
    };
    Dealer::new(brief, budget).deal(random)
}

/// A puzzle of Free play, with just these rules and a proven par.
pub fn free(hardness: Hardness, rules: Rules, random: &mut Random, budget: &Budget) -> Rated {
    let rating = hardness.rating();
    let brief =
        Brief { rating, rules, longest_par: LONGEST_FREE_PAR, unlike: None, most_work: MOST_FREE_WORK };
    Dealer::new(brief, budget).deal(random)
}

/// The rating of a puzzle with this par, which is always the same.
pub fn rate(water: &Water, hidden: bool, par: usize) -> u16 {
    Trial::new(Sight::new(water, hidden), par).finish()
}

/// Where the journey starts for a player who is placed at this rating: the first level of a chapter.
pub fn first_level(rating: u16) -> u32 {
    rating::first_level(&CHAPTER_RATINGS, rating)
}

/// The rules of the puzzle before come last.
fn choose_rules(order: &Order, random: &mut Random) -> Rules {
    let most = rating::between(order.rating.into(), MOST_RULES) as usize;
    let count = RULE_COUNTS[random.below(RULE_COUNTS.len())].min(most);
    let mut others: Vec<_> = order.allowed.iter().filter(|&rule| Some(rule) != order.wanted).collect();
    random.shuffle(&mut others);
    let last = order.unlike.as_ref().map(Rules::of).unwrap_or_default();
    others.sort_by_key(|&rule| last.contains(rule));
    let count = count.max(order.wanted.iter().len());
    let mut rules: Vec<_> = order.wanted.into_iter().chain(others).collect();
    // With hidden layers no one can count a colour, so its size would be a guess.
    let clashing = rules.iter().rposition(|rule| matches!(rule, Rule::Hidden | Rule::Sizes));
    if let Some(later) = clashing.filter(|_| rules.contains(&Rule::Hidden) && rules.contains(&Rule::Sizes)) {
        rules.remove(later);
    }
    rules.into_iter().take(count).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fresh_games_of_the_raters_bear_out_a_rating_and_the_slope() {
        let trial = |rating: u16| {
            let random = &mut Random::new(rating.into(), 0);
            let order = Order { rating, allowed: Rules::ALL, wanted: None, unlike: None };
            let Rated { water, hidden, par, rating } = deal(&order, random, &Budget::untimed());
            (Trial::new(Sight::new(&water, hidden), par.moves), rating)
        };
        let shares = rating::shares_won((800..=2400).step_by(20).map(trial).collect());
        println!("{shares:?}");
        let [below, level, above] = shares;
        assert!((0.35..0.55).contains(&below) && (0.72..0.84).contains(&level) && above > 0.9, "{shares:?}");
    }
}
