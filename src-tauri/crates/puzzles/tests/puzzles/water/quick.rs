//! The puzzles of Quick play and of Free play.

use std::collections::HashSet;

use puzzles::link::Link;
use puzzles::rating::{HIGHEST, LOWEST, ORDINARY};
use puzzles::search::Budget;
use puzzles::water::quick::{Hardness, Order, Rated, Rules, deal, first_level, free, rate};
use puzzles::water::twist::Rule;
use puzzles::water::{Water, WaterDraft, campaign, solve};
use puzzles::{Position, Random};
use serde_json::json;
use ts_rs::TS;

use super::recipes::has_finished_tube;

fn run(rating: u16, allowed: Rules, count: usize) -> Vec<Rated> {
    let random = &mut Random::new(rating.into(), 0);
    let mut order = Order { rating, allowed, wanted: None, unlike: None };
    let next = |_| {
        let rated = deal(&order, random, &Budget::untimed());
        order.unlike = Some(rated.water.clone());
        rated
    };
    (0..count).map(next).collect()
}

fn rules_of(Rated { water, hidden, .. }: &Rated) -> Rules {
    Rules::of(water).iter().chain(hidden.then_some(Rule::Hidden)).collect()
}

/// The counts of colours, tubes and tubes in use, and the height.
fn shape(water: &Water) -> [usize; 4] {
    let colours: HashSet<_> = water.tubes().flatten().collect();
    let in_use = water.tubes().filter(|tube| !tube.is_empty()).count();
    [colours.len(), water.tubes().len(), in_use, water.capacity()]
}

fn assert_sound(Rated { water, par, rating, .. }: &Rated) {
    let [colours, tubes, ..] = shape(water);
    assert!(!has_finished_tube(water) && tubes <= 12, "{water:?}");
    assert!(water.tubes().flatten().all(|&colour| usize::from(colour) < colours));
    assert!(par.proven && (LOWEST..=HIGHEST).contains(rating));
    assert_eq!(solve(water, &Budget::untimed()).solution().map(<[_]>::len), Some(par.moves));
    assert_eq!(WaterDraft::of(water).check_special_tubes(), Ok(()));
    assert_eq!(&serde_json::from_value::<Water>(json!(water)).unwrap(), water);
    let link = Link::of_puzzle(Position::Water(water.clone()));
    assert_eq!(Link::read(&link.code().unwrap()).unwrap(), link);
}

#[test]
fn a_run_is_sound_and_varied_and_suits_its_rating() {
    let mut last_total = 0;
    let mut every_rule = Vec::new();
    for rating in [LOWEST, ORDINARY, 2000, HIGHEST] {
        let run = run(rating, Rules::ALL, 30);
        run.iter().for_each(assert_sound);
        assert!(run.iter().all(|rated| rated.par.moves <= 30));
        assert!(run.iter().filter(|rated| rated.rating.abs_diff(rating) <= 200).count() >= 21, "{rating}");
        assert!(run.windows(2).all(|pair| shape(&pair[0].water) != shape(&pair[1].water)));
        let looks: HashSet<_> = run.iter().map(|rated| (shape(&rated.water), rules_of(rated))).collect();
        assert!(looks.len() >= 20, "{rating}");
        // Rules are drawn at random, so one run may lack one.
        let rules: HashSet<_> = run.iter().flat_map(|rated| rules_of(rated).iter()).collect();
        assert!(rules.len() >= 5, "{rating}");
        every_rule.extend(rules);
        let total = run.iter().map(|rated| rated.par.moves).sum();
        assert!(total > last_total + 60, "{rating}");
        last_total = total;
    }
    assert_eq!(Rules::from_iter(every_rule), Rules::ALL);
}

#[test]
fn with_no_rule_allowed_the_shapes_still_vary() {
    for rating in [LOWEST, 1600] {
        let run = run(rating, Rules::default(), 30);
        assert!(run.iter().all(|rated| rules_of(rated) == Rules::default()));
        let shapes: HashSet<_> = run.iter().map(|rated| shape(&rated.water)).collect();
        assert!(shapes.len() >= 10, "{rating}: {shapes:?}");
        assert!(shapes.iter().any(|&[colours, tubes, ..]| tubes == colours + 1), "one spare");
        assert!(shapes.iter().any(|&[colours, _, in_use, _]| in_use > colours), "part-filled");
        assert!(shapes.iter().any(|&[.., height]| height == 3), "three layers");
        assert!(shapes.iter().any(|&[.., height]| height >= 5), "deep");
    }
}

#[test]
fn a_seed_gives_the_same_puzzles_and_rate_agrees_with_their_ratings() {
    let puzzles = run(1500, Rules::ALL, 8);
    assert_eq!(puzzles, run(1500, Rules::ALL, 8));
    for Rated { water, hidden, par, rating } in puzzles {
        assert_eq!(rate(&water, hidden, par.moves), rating);
    }
}

#[test]
fn a_wanted_rule_is_there_at_any_rating_even_with_no_time() {
    for rule in Rules::ALL.iter() {
        for rating in [0, ORDINARY, u16::MAX] {
            let order = Order { rating, allowed: Rules::default(), wanted: Some(rule), unlike: None };
            let rated = deal(&order, &mut Random::new(1, 0), &Budget::new(&|| 1.0));
            assert_sound(&rated);
            assert_eq!(rules_of(&rated), Rules::from_iter([rule]));
        }
    }
}

#[test]
fn free_play_has_just_the_rules_asked_for() {
    for (set, hardness) in (0..64).zip([Hardness::Easy, Hardness::Medium, Hardness::Hard].into_iter().cycle())
    {
        let chosen = Rules::ALL.iter().enumerate().filter(|(bit, _)| (set >> bit) & 1 == 1);
        let rules = chosen.map(|(_, rule)| rule).collect();
        let rated = free(hardness, rules, &mut Random::new(set, 0), &Budget::untimed());
        assert_sound(&rated);
        assert_eq!(rules_of(&rated), rules);
    }
}

#[test]
fn free_play_gets_harder() {
    let rating =
        |hardness| free(hardness, Rules::default(), &mut Random::new(0, 0), &Budget::untimed()).rating;
    let [easy, medium, hard] = [Hardness::Easy, Hardness::Medium, Hardness::Hard].map(rating);
    assert!(easy + 400 < medium && medium + 400 < hard);
}

#[test]
fn hiding_the_layers_makes_a_level_harder() {
    let level = campaign::level(100);
    let rating = |hidden| rate(&level.water, hidden, level.par.moves);
    assert!(rating(true) > rating(false) + 400);
}

#[test]
fn rate_takes_any_par() {
    let water = campaign::level(3).water;
    assert_eq!([0, usize::MAX].map(|par| rate(&water, false, par)), [HIGHEST, LOWEST]);
}

#[test]
fn a_set_of_rules_is_a_list() {
    let rules: Rules = serde_json::from_value(json!(["hidden", "balls", "hidden"])).unwrap();
    assert_eq!(json!(rules), json!(["balls", "hidden"]));
    assert_eq!(Rules::inline(), "Array<Rule>");
}

#[test]
fn a_stronger_player_starts_at_a_later_chapter() {
    let levels: Vec<_> = (0..=u16::MAX).map(first_level).collect();
    assert!(levels.is_sorted() && levels.iter().all(|level| level % 20 == 1));
    assert_eq!([LOWEST, ORDINARY, u16::MAX].map(first_level), [1, 41, 201]);
}

#[test]
fn a_lock_is_never_open_at_the_start() {
    // Among short tubes, a key is often dealt finished.
    let rules = Rules::from_iter([Rule::Sizes, Rule::Locked]);
    for seed in 0..1000 {
        let rated = free(Hardness::Easy, rules, &mut Random::new(seed, 0), &Budget::new(&|| 1.0));
        assert_eq!(rules_of(&rated), rules, "seed {seed}");
    }
}
