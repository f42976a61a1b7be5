//! What is asked of a deal: that it can be solved, and that its rules make a difference.

use std::collections::BTreeSet;

use super::player;
use super::rule::Rule;
use crate::search::Budget;
use crate::water::{PourRule, Special, Water, WaterDraft, solve};

/// By how seldom each matters in a deal, so that most deals are turned down after one more search.
const RAREST_FIRST: [Rule; 5] = [Rule::Fixed, Rule::Locked, Rule::Only, Rule::Sizes, Rule::Balls];

enum Demand {
    /// Without these rules, the par would differ.
    Matter(Vec<Rule>),
    /// It can be won without planning.
    Forgives,
}

pub(super) struct Demands(Vec<Demand>);

/// How near a deal comes to being a twist, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    /// It has no solution, or starts with a complete tube.
    Useless,
    /// So many demands, up to the first that it fails.
    Meets(usize),
    MeetsAll {
        par: usize,
    },
}

impl Demands {
    /// Each rule must matter, and all of them together. Hidden layers can't change a par.
    pub(super) fn new(rules: &[Rule], must_forgive: bool) -> Self {
        let rules: Vec<_> = RAREST_FIRST.into_iter().filter(|rule| rules.contains(rule)).collect();
        let mut demands: Vec<_> = rules.iter().map(|&rule| Demand::Matter(vec![rule])).collect();
        demands.extend((rules.len() > 1).then_some(Demand::Matter(rules)));
        demands.extend(must_forgive.then_some(Demand::Forgives));
        Self(demands)
    }

    pub(super) fn mark(&self, water: &Water) -> Mark {
        if water.has_complete_tube() {
            return Mark::Useless;
        }
        let Some(par) = par_of(water) else { return Mark::Useless };
        let is_met = |demand: &Demand| match demand {
            Demand::Matter(rules) => matter(rules, water, par),
            Demand::Forgives => player::can_win(water),
        };
        self.0.iter().position(|demand| !is_met(demand)).map_or(Mark::MeetsAll { par }, Mark::Meets)
    }
}

/// The fewest moves, or `None` if there is no solution. A twist is so small that its search ends
/// long before the memory does, so either answer is proven.
pub(super) fn par_of(water: &Water) -> Option<usize> {
    solve(water, &Budget::untimed()).solution().map(<[_]>::len)
}

/// Whether taking these rules away changes the par, or leaves no level that can be solved.
fn matter(rules: &[Rule], water: &Water, par: usize) -> bool {
    let has_same_par = |other: &Water| par_of(other) == Some(par);
    !without(rules, water).iter().any(has_same_par)
}

/// The level without these rules. Sizes can go in several ways: by giving every tube any one of them.
pub(in crate::water) fn without(rules: &[Rule], water: &Water) -> Vec<Water> {
    let mut draft = WaterDraft::of(water);
    if rules.contains(&Rule::Balls) {
        draft.pour = PourRule::Run;
    }
    let mut vessels = draft.all_vessels();
    for vessel in &mut vessels {
        vessel.special.take_if(|special| rules.contains(&rule_of(*special)));
    }
    draft.set_vessels(vessels);
    if !rules.contains(&Rule::Sizes) {
        return vec![draft.as_seen()];
    }
    let sizes: BTreeSet<_> = water.vessels().map(|vessel| vessel.capacity).collect();
    sizes.into_iter().filter_map(|size| all_of_size(draft.clone(), size)).collect()
}

/// `None` if the colours don't fit such tubes.
fn all_of_size(mut draft: WaterDraft, size: usize) -> Option<Water> {
    let mut vessels = draft.all_vessels();
    vessels.iter_mut().for_each(|vessel| vessel.capacity = size);
    draft.set_vessels(vessels);
    draft.position().ok()
}

pub(in crate::water) fn rule_of(special: Special) -> Rule {
    match special {
        Special::Locked { .. } | Special::Covered => Rule::Locked,
        Special::Fixed => Rule::Fixed,
        Special::Only { .. } => Rule::Only,
    }
}
