//! Balls, tubes of different sizes and special tubes, alone and together.

use std::collections::{HashSet, VecDeque};
use std::sync::atomic::{AtomicU32, Ordering};

use puzzles::search::{Budget, Verdict};
use puzzles::water::{Pour, PourRule, Recipe, Water, generate, solve};
use puzzles::{Puzzle, Random};
use serde_json::{Value, json};

use crate::samples::{level, levels};

fn pour(from: u8, to: u8) -> Pour {
    Pour { from, to }
}

/// Breadth-first search on the rules alone, which does not even ignore the order of the tubes.
fn fewest_moves(start: &Water) -> Option<usize> {
    let mut seen = HashSet::from([start.clone()]);
    let mut queue = VecDeque::from([(start.clone(), 0)]);
    while let Some((water, depth)) = queue.pop_front() {
        if water.is_solved() {
            return Some(depth);
        }
        for next in water.moves().into_iter().filter_map(|pour| water.after(&[pour])) {
            assert!(
                water.lower_bound() <= next.lower_bound() + 1
                    && next.is_solved() == (next.lower_bound() == 0)
            );
            if seen.insert(next.clone()) {
                queue.push_back((next, depth + 1));
            }
        }
    }
    None
}

#[test]
fn the_solver_agrees_with_breadth_first_search_under_every_combination_of_rules() {
    let mut solved = [0; 64];
    let mut unsolvable = 0;
    for (rules, water) in levels(40) {
        let outcome = solve(&water, &Budget::untimed());
        let fewest = fewest_moves(&water);
        assert_eq!(outcome.solution().map(<[_]>::len), fewest, "{}", json!(water));
        match &outcome.verdict {
            Verdict::Solved(pours) => {
                assert!(outcome.is_optimal() && water.after(pours).unwrap().is_solved() && !water.is_stuck());
                solved[rules as usize % 64] += usize::from(pours.len() > 1);
            }
            verdict => {
                assert_eq!(*verdict, Verdict::Unsolvable);
                unsolvable += 1;
            }
        }
    }
    assert!(solved.iter().all(|&count| count > 0) && unsolvable > 500, "{solved:?} {unsolvable}");
}

#[test]
fn the_quick_proof_of_a_dead_end_is_never_wrong() {
    let mut proofs = 0;
    for (_, water) in levels(40) {
        // With no memory for a search, only the bound and the quick proof can give a verdict.
        let outcome = solve(&water, &Budget::untimed().with_bytes(0));
        if outcome.verdict == Verdict::Unsolvable {
            assert_eq!(fewest_moves(&water), None, "{}", json!(water));
            proofs += usize::from(water.pour_rule() == PourRule::One && water.has_plain_tubes());
        }
    }
    // Among plain tubes the bound rules nothing out, so these are the proof's own.
    assert!(proofs > 0);
}

#[test]
fn a_search_short_of_memory_falls_back_on_a_solution_that_it_does_not_call_shortest() {
    let recipe = Recipe { colours: 12, capacity: 8, spare: 3, ..Default::default() };
    let mut json = json!(generate(&recipe, &mut Random::new(1, 0), &Budget::untimed()).unwrap().water);
    json["pour"] = json!("one");
    let water = level(json);
    let outcome = solve(&water, &Budget::untimed().with_bytes(2_000_000));
    assert!(water.after(outcome.solution().unwrap()).unwrap().is_solved() && !outcome.is_optimal());
}

#[test]
fn the_largest_ball_level_is_made_though_no_one_deal_could_be_settled_in_the_time() {
    let recipe = Recipe { colours: 20, capacity: 8, pour: PourRule::One, ..Default::default() };
    for seed in 0..3 {
        let checks = AtomicU32::new(0);
        let spent = || f64::from(checks.fetch_add(1, Ordering::Relaxed)) / 300.0;
        let level = generate(&recipe, &mut Random::new(seed, 0), &Budget::new(&spent)).unwrap();
        assert!(level.par.moves >= level.water.lower_bound() && !level.water.is_solved());
    }
}

#[test]
fn ball_deals_of_up_to_twenty_colours_have_proven_pars() {
    for colours in 16..=20 {
        let recipe = Recipe { colours, pour: PourRule::One, ..Default::default() };
        let level = generate(&recipe, &mut Random::new(colours as u64, 0), &Budget::untimed()).unwrap();
        assert!(level.par.proven, "{colours} colours");
    }
}

#[test]
fn each_rule_allows_and_forbids_what_it_says() {
    let tubes = json!([[0, 1, 1], [1, 0, 0], [], []]);
    let with = |key: &str, value: Value| level(json!({"capacity": 3, "tubes": tubes, key: value}));
    assert_eq!(with("pour", json!("one")).amount(pour(0, 2)), 1);
    let short = with("capacities", json!([3, 3, 1, 3]));
    assert_eq!([short.amount(pour(0, 2)), short.amount(pour(0, 3))], [1, 2]);
    let only = with("special", json!([{"tube": 3, "only": 0}]));
    assert_eq!([only.amount(pour(0, 2)), only.amount(pour(1, 2))], [0, 2]);
    assert!(only.after(&[pour(1, 2), pour(2, 3)]).is_some());
    let fixed = with("special", json!([{"tube": 3, "fixed": true}]));
    assert!(fixed.after(&[pour(0, 2)]).is_some() && fixed.after(&[pour(0, 2), pour(2, 3)]).is_none());

    let locked = with("special", json!([{"tube": 4, "locked_by": 0}]));
    assert_eq!(locked.obstacle(pour(0, 3)), Some(3));
    let opened = locked.after(&[pour(0, 2), pour(1, 0)]).unwrap();
    // It stays open when its colour is poured apart again.
    assert!(opened.has_plain_tubes() && opened.after(&[pour(1, 2), pour(0, 3)]).is_some());
}

#[test]
fn with_hidden_layers_only_a_pour_of_a_lock_s_colour_keeps_a_shuffle_from_looking_stuck() {
    let locked_by = |colour: u8| {
        let tubes = json!([[1, 2, 0, 0], [2, 1, 0], [1, 2, 0], [1, 2]]);
        let special = json!([{"tube": 3, "locked_by": colour}]);
        level(json!({"capacities": [4, 4, 4, 2], "tubes": tubes, "special": special, "finish": "loose"}))
    };
    let hidden = [2, 2, 2, 1];
    assert!(locked_by(1).looks_stuck(&hidden));
    assert!(!locked_by(0).looks_stuck(&hidden));
}
