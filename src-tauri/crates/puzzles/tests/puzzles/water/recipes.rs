//! Custom levels.

use puzzles::Random;
use puzzles::search::Budget;
use puzzles::water::{Finish, Recipe, Unmet, generate, solve};

#[test]
fn custom_levels_meet_their_recipe() {
    let recipes = [
        Recipe { colours: 2, spare: 1, capacity: 2, ..Recipe::default() },
        Recipe { colours: 20, spare: 1, capacity: 8, ..Recipe::default() },
        Recipe { colours: 12, min_moves: Some(10), max_moves: Some(12), ..Recipe::default() },
        Recipe { colours: 6, min_moves: Some(22), ..Recipe::default() },
        Recipe { colours: 9, max_moves: Some(3), ..Recipe::default() },
        Recipe { colours: 5, spare: 4, max_moves: Some(2), finish: Finish::Loose, ..Recipe::default() },
    ];
    for recipe in recipes {
        let make = || generate(&recipe, &mut Random::new(7, 0), &Budget::untimed()).unwrap();
        let level = make();
        assert_eq!(level, make());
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
    assert_eq!(unmet(Some(50), None, 2), Unmet::ParTooHigh { longest: 3 });
    assert!(matches!(unmet(None, None, 21), Unmet::Invalid(_)));
}
