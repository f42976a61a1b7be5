use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::water::twist::{Rule, rule_of};
use crate::water::{PourRule, Water};

const EVERY_RULE: [Rule; 6] = [Rule::Balls, Rule::Sizes, Rule::Locked, Rule::Fixed, Rule::Only, Rule::Hidden];

/// A set of rules. In JSON it is a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(from = "Vec<Rule>", into = "Vec<Rule>")]
pub struct Rules(#[ts(as = "Vec<Rule>")] u8);

impl Rules {
    pub const ALL: Self = Self((1 << EVERY_RULE.len()) - 1);

    /// Those that a position shows, which never include `Hidden`.
    pub fn of(water: &Water) -> Self {
        let balls = (water.pour_rule() == PourRule::One).then_some(Rule::Balls);
        let sizes = water.vessels().any(|vessel| vessel.capacity != water.capacity()).then_some(Rule::Sizes);
        let special = water.vessels().filter_map(|vessel| vessel.special).map(rule_of);
        special.chain(balls).chain(sizes).collect()
    }

    pub fn contains(self, rule: Rule) -> bool {
        self.0 & bit(rule) != 0
    }

    /// In ascending order.
    pub fn iter(self) -> impl Iterator<Item = Rule> {
        EVERY_RULE.into_iter().filter(move |&rule| self.contains(rule))
    }
}

fn bit(rule: Rule) -> u8 {
    1 << rule as u8
}

impl FromIterator<Rule> for Rules {
    fn from_iter<I: IntoIterator<Item = Rule>>(rules: I) -> Self {
        Self(rules.into_iter().fold(0, |bits, rule| bits | bit(rule)))
    }
}

impl From<Vec<Rule>> for Rules {
    fn from(rules: Vec<Rule>) -> Self {
        rules.into_iter().collect()
    }
}

impl From<Rules> for Vec<Rule> {
    fn from(rules: Rules) -> Self {
        rules.iter().collect()
    }
}
