//! Custom levels.

use std::sync::atomic::{AtomicU32, Ordering};

use puzzles::search::Budget;
use puzzles::water::{Finish, PourRule, Recipe, Unmet, Water, generate, solve};
use puzzles::{Puzzle, Random};

pub(super) fn has_finished_tube(water: &Water) -> bool {
    (0..water.tubes().len() as u8).any(|tube| water.is_complete(tube))
}

#[test]
fn custom_levels_meet_their_recipe() {
    let recipes = [
        Recipe { colours: 2, spare: 1, capacity: 2, ..Recipe::default() },
        Recipe { colours: 20, spare: 1, capacity: 8, ..Recipe::default() },
        Recipe { colours: 12, min_moves: Some(14), max_moves: Some(16), ..Recipe::default() },
        Recipe { colours: 6, min_moves: Some(22), ..Recipe::default() },
        Recipe { colours: 9, max_moves: Some(10), ..Recipe::default() },
        Recipe { colours: 5, spare: 4, max_moves: Some(5), finish: Finish::Loose, ..Recipe::default() },
    ];
    for recipe in recipes {
        let make = || generate(&recipe, &mut Random::new(7, 0), &Budget::untimed()).unwrap();
        let level = make();
        assert_eq!(level, make());
        assert!(!has_finished_tube(&level.water), "{recipe:?}");
        assert_eq!(
            (level.water.tubes().len(), level.water.capacity()),
            (recipe.colours + recipe.spare, recipe.capacity)
        );
        assert!(
            (recipe.min_moves.unwrap_or(1)..=recipe.max_moves.unwrap_or(999)).contains(&level.par.moves),
            "{recipe:?}"
        );
        assert_eq!(solve(&level.water, &Budget::untimed()).solution().map(<[_]>::len), Some(level.par.moves));
    }
}

#[test]
fn an_impossible_recipe_says_what_to_relax() {
    let unmet = |min_moves, max_moves, colours| {
        let recipe = Recipe { colours, capacity: 2, min_moves, max_moves, ..Recipe::default() };
        generate(&recipe, &mut Random::new(0, 0), &Budget::untimed()).unwrap_err()
    };
    assert_eq!(unmet(Some(9), Some(5), 2), Unmet::EmptyRange { min: 9, max: 5 });
    assert_eq!(unmet(None, Some(2), 2), Unmet::ParTooLow { shortest: 3 });
    // A lower par would need a tube to start finished.
    assert_eq!(unmet(None, Some(9), 9), Unmet::ParTooLow { shortest: 10 });
    assert_eq!(unmet(Some(50), None, 2), Unmet::ParTooHigh { longest: 3 });
    assert!(matches!(unmet(None, None, 21), Unmet::Invalid(_)));
}

#[test]
fn no_small_level_starts_with_a_finished_tube() {
    for (colours, capacity) in [(2, 2), (3, 2), (8, 2), (3, 3), (5, 3)] {
        let recipe = Recipe { colours, capacity, ..Recipe::default() };
        for seed in 0..100 {
            let level = generate(&recipe, &mut Random::new(seed, 0), &Budget::untimed()).unwrap();
            assert!(!has_finished_tube(&level.water), "{recipe:?}, seed {seed}");
        }
    }
}

#[test]
fn the_largest_level_is_mixed_however_little_time_there_is() {
    for (pour, checks_allowed) in [(PourRule::Run, 1.0), (PourRule::Run, 500.0), (PourRule::One, 100.0)] {
        let recipe = Recipe { colours: 20, capacity: 8, pour, ..Recipe::default() };
        let checks = AtomicU32::new(0);
        let spent = || f64::from(checks.fetch_add(1, Ordering::Relaxed)) / checks_allowed;
        let level = generate(&recipe, &mut Random::new(1, 0), &Budget::new(&spent)).unwrap();
        assert!(!has_finished_tube(&level.water));
        // A uniform deal needs about 140 pours.
        assert!((120..=level.par.moves).contains(&level.water.lower_bound()), "{:?}", level.par);
    }
}

#[test]
fn a_seed_keeps_its_level_whether_that_was_dealt_or_climbed_to() {
    let first_tubes = |recipe, seed| {
        let level = generate(&recipe, &mut Random::new(seed, 0), &Budget::untimed()).unwrap();
        [level.water.tube(0), level.water.tube(1)].concat()
    };
    assert_eq!(first_tubes(Recipe { colours: 4, ..Recipe::default() }, 1), [3, 0, 0, 3, 3, 1, 2, 0]);
    let tight = Recipe { colours: 10, spare: 1, ..Recipe::default() };
    assert_eq!(first_tubes(tight, 1), [9, 8, 7, 8, 8, 8, 0, 5]);
    let long = Recipe { colours: 6, min_moves: Some(22), ..Recipe::default() };
    assert_eq!(first_tubes(long, 7), [1, 0, 2, 1, 3, 5, 3, 0]);
}
