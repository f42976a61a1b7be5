//! The twists of the water journey.

use std::collections::{BTreeSet, HashSet};
use std::sync::LazyLock;

use puzzles::Puzzle;
use puzzles::search::{Budget, Verdict};
use puzzles::water::twist::{Rule, Twist, following, level, outline};
use puzzles::water::{Water, solve};
use serde_json::{Value, json};

use crate::plain_search::fewest_moves;

/// Every mix of rules comes once in so many late twists.
const CYCLE: u32 = 40;
/// Where the single rules end, then the pairs, and then the first cycle.
const STAGES: [usize; 3] = [12, 27, 67];
const EARLY: usize = 300;

/// The first few hundred, and a cycle each from the millionth and up to the last.
static TWISTS: LazyLock<Vec<(u32, Twist)>> = LazyLock::new(|| {
    let late = (1_000_000..1_000_000 + CYCLE).chain(u32::MAX - CYCLE + 1..=u32::MAX);
    (1..=EARLY as u32).chain(late).map(|number| (number, level(number))).collect()
});

fn special_key(rule: Rule) -> Option<&'static str> {
    match rule {
        Rule::Locked => Some("locked_by"),
        Rule::Fixed => Some("fixed"),
        Rule::Only => Some("only"),
        Rule::Balls | Rule::Sizes | Rule::Hidden => None,
    }
}

/// The rules that a level's JSON states.
fn rules_in(water: &Water) -> Vec<Rule> {
    let json = json!(water);
    let special = || json["special"].as_array().into_iter().flatten();
    let is_stated = |&rule: &Rule| match special_key(rule) {
        Some(key) => special().any(|tube| tube.get(key).is_some()),
        None => json.get(if rule == Rule::Balls { "pour" } else { "capacities" }).is_some(),
    };
    [Rule::Balls, Rule::Sizes, Rule::Locked, Rule::Fixed, Rule::Only].into_iter().filter(is_stated).collect()
}

/// Each valid level that is left when rules are struck from the JSON. For sizes, every tube is given
/// each of the level's sizes in turn.
fn without(rules: &[Rule], water: &Water) -> Vec<Water> {
    let mut json = json!(water);
    if rules.contains(&Rule::Balls) {
        json["pour"] = json!("run");
    }
    if let Some(Value::Array(special)) = json.get_mut("special") {
        for key in rules.iter().copied().filter_map(special_key) {
            special.retain(|tube| tube.get(key).is_none());
        }
    }
    if !rules.contains(&Rule::Sizes) {
        return vec![serde_json::from_value(json).unwrap()];
    }
    let sizes: BTreeSet<usize> =
        serde_json::from_value(json.as_object_mut().unwrap().remove("capacities").unwrap()).unwrap();
    let all_of_size = |size| {
        json["capacity"] = json!(size);
        serde_json::from_value(json.clone()).ok()
    };
    sizes.into_iter().filter_map(all_of_size).collect()
}

/// The levels with each one rule taken away, and with all of them.
fn plainer_levels(water: &Water) -> Vec<Water> {
    let rules = rules_in(water);
    let all = (rules.len() > 1).then_some(&rules[..]);
    rules.chunks(1).chain(all).flat_map(|rules| without(rules, water)).collect()
}

fn proven_par(water: &Water) -> Option<usize> {
    let outcome = solve(water, &Budget::untimed());
    assert!(outcome.is_optimal() || outcome.verdict == Verdict::Unsolvable);
    let pours = outcome.solution()?;
    assert!(water.after(pours).unwrap().is_solved());
    Some(pours.len())
}

#[test]
fn each_has_the_rules_of_its_outline_fits_a_phone_and_starts_with_no_complete_tube() {
    for (number, Twist { water, .. }) in &*TWISTS {
        let mut rules = outline(*number).rules;
        assert!((1..=3).contains(&rules.len()));
        rules.retain(|&rule| rule != Rule::Hidden);
        assert_eq!(rules_in(water), rules, "twist {number}");
        assert_eq!(serde_json::from_value::<Water>(json!(water)).unwrap(), *water);
        assert!(water.tubes().len() <= 12 && water.capacity() <= 6, "twist {number}");
        assert!((0..water.tubes().len() as u8).all(|tube| !water.is_complete(tube)), "twist {number}");
    }
}

#[test]
fn par_is_proven_and_would_differ_without_any_one_rule_or_all() {
    for (number, Twist { water, par }) in &*TWISTS {
        assert!(par.proven);
        assert_eq!(proven_par(water), Some(par.moves), "twist {number}");
        for plainer in plainer_levels(water) {
            assert_ne!(proven_par(&plainer), Some(par.moves), "twist {number} as {}", json!(plainer));
        }
    }
}

#[test]
fn a_plain_search_agrees_on_the_first_twists_of_every_mix() {
    for (number, Twist { water, par }) in &TWISTS[..STAGES[2]] {
        assert_eq!(fewest_moves(water), Some(par.moves), "twist {number}");
        for plainer in plainer_levels(water) {
            assert_ne!(fewest_moves(&plainer), Some(par.moves), "twist {number} as {}", json!(plainer));
        }
    }
}

#[test]
fn each_rule_arrives_alone_in_a_tiny_lesson_by_level_30() {
    let mut met = BTreeSet::new();
    for (number, Twist { water, par }) in &*TWISTS {
        let outline = outline(*number);
        let new: Vec<_> = outline.rules.iter().copied().filter(|&rule| met.insert(rule)).collect();
        assert_eq!(new, Vec::from_iter(outline.teaches), "twist {number}");
        if outline.teaches.is_some() {
            assert!(outline.rules.len() == 1 && outline.after <= 30);
            assert!(water.tubes().len() <= 5 && (3..=6).contains(&par.moves), "twist {number}");
        }
    }
    assert_eq!(met.len(), 6);
    assert!(outline(1).after <= 6);
}

#[test]
fn any_20_levels_have_four_twists_of_three_kinds_between_them() {
    for first in (1..2_000).chain(1_000_000..1_000_200).chain(u32::MAX - 200..=u32::MAX - 19) {
        let rules: Vec<_> =
            (first..first + 19).filter_map(following).map(|twist| outline(twist).rules).collect();
        let seen_in_json = |rules: &Vec<Rule>| -> Vec<_> {
            rules.iter().copied().filter(|&rule| rule != Rule::Hidden).collect()
        };
        let mixes: BTreeSet<_> = rules.iter().map(seen_in_json).filter(|rules| !rules.is_empty()).collect();
        let single_rules: BTreeSet<_> = mixes.iter().flatten().collect();
        assert!(rules.len() >= 4 && mixes.len() >= 3 && single_rules.len() >= 3, "from {first}: {rules:?}");
    }
}

#[test]
fn twists_are_numbered_in_the_order_of_the_map() {
    let found = (0..=10_000).filter_map(|level| Some((following(level)?, level)));
    let expected =
        (1..).map(|number| (number, outline(number).after)).take_while(|&(_, after)| after <= 10_000);
    assert!(found.eq(expected));
    assert_eq!((outline(0), level(0)), (outline(1), level(1)));
    assert_eq!(outline(u32::MAX).after, u32::MAX);
}

#[test]
fn later_twists_are_longer_and_combine_every_pair_and_triple_of_rules() {
    let mean_par = |twists: &[(u32, Twist)]| {
        twists.iter().map(|(_, twist)| twist.par.moves).sum::<usize>() as f64 / twists.len() as f64
    };
    let [singles, pairs, cycle] = STAGES;
    let stages = [&TWISTS[..singles], &TWISTS[singles..pairs], &TWISTS[pairs..cycle], &TWISTS[EARLY..]];
    assert!(stages.map(mean_par).is_sorted_by(|a, b| a + 1.0 < *b), "{:?}", stages.map(mean_par));

    let mixes: BTreeSet<_> = (1_000_000..1_000_000 + CYCLE).map(|number| outline(number).rules).collect();
    let count_of = |size| mixes.iter().filter(|rules| rules.len() == size).count();
    assert_eq!([2, 3].map(count_of), [15, 20]);
}

#[test]
fn no_two_are_alike_and_late_ones_still_vary_in_shape() {
    let levels: HashSet<_> = TWISTS.iter().map(|(_, twist)| twist.water.canonical()).collect();
    assert_eq!(levels.len(), TWISTS.len());
    let sizes = |water: &Water| -> Vec<_> {
        (0..water.tubes().len() as u8).map(|tube| water.vessel(tube).capacity).collect()
    };
    let shapes: BTreeSet<_> = TWISTS[EARLY..].iter().map(|(_, twist)| sizes(&twist.water)).collect();
    assert!(shapes.len() >= 20, "{shapes:?}");
}

/// Released twists never change. If this fails, the change to the code is wrong, not the number.
#[test]
fn the_twists_are_pinned() {
    let facts = |(number, twist): &(u32, Twist)| {
        let outline = outline(*number);
        json!([twist.water, twist.par.moves, outline.after, outline.rules.contains(&Rule::Hidden)])
    };
    let twists: Vec<_> = TWISTS.iter().map(facts).collect();
    assert_eq!(crc32fast::hash(json!(twists).to_string().as_bytes()), 2_564_172_115);
}
