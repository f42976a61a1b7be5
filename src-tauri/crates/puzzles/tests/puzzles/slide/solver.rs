use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use puzzles::Random;
use puzzles::search::{Budget, Tables, Verdict};
use puzzles::slide::{Goal, Size, Slide, rows, scramble, solve};

use crate::plain_search::{assert_solves, distances};
use crate::samples::slide;

fn every_size() -> impl Iterator<Item = Size> {
    (2..=10).flat_map(|width| (2..=10).map(move |height| Size::new(width, height).unwrap()))
}

/// Checks an even sample of the boards near the goal, the furthest included.
fn assert_shortest(size: Size, depth: usize, tables: &Tables) {
    let mut boards: Vec<_> = distances(size, depth).into_iter().collect();
    boards.sort_by(|a, b| (b.1, b.0.tiles()).cmp(&(a.1, a.0.tiles())));
    for (board, fewest) in boards.iter().step_by(boards.len().div_ceil(1000)) {
        let outcome = solve(board, tables, &Budget::untimed());
        assert!(
            outcome.is_optimal() && outcome.lower_bound == *fewest,
            "{board:?} takes {fewest}: {outcome:?}"
        );
        assert_solves(board, outcome.solution().unwrap());
    }
}

#[test]
fn patterns_mirror_and_filter_agree_with_breadth_first_search() {
    let tables = Tables::default();
    let whole = [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)].map(|size| (size, usize::MAX));
    let near_the_goal = [((4, 4), 15), ((4, 3), 17), ((3, 5), 15), ((8, 2), 20), ((2, 7), 20)];
    for ((width, height), depth) in whole.into_iter().chain(near_the_goal) {
        assert_shortest(Size::new(width, height).unwrap(), depth, &tables);
    }
}

#[test]
fn wrong_parity_is_unsolvable_without_a_search() {
    let outcome = solve(&slide("2 1 3/4 5 6/7 8 0"), &Tables::default(), &Budget::untimed());
    assert_eq!((outcome.verdict, outcome.states), (Verdict::Unsolvable, 0));
}

#[test]
fn every_size_is_solved_even_with_no_time() {
    let (tables, random) = (Tables::default(), &mut Random::new(5, 0));
    for size in every_size() {
        for board in [
            scramble(&Goal::blank_last(size), random),
            scramble(&Goal::blank_last(size), random),
            Slide::at_goal(Goal::blank_last(size)),
        ] {
            let outcome = solve(&board, &tables, &Budget::new(&|| 1.0));
            assert_solves(&board, outcome.solution().unwrap());
            assert!(outcome.lower_bound <= outcome.solution().unwrap().len());
        }
    }
}

#[test]
fn the_row_method_solves_every_small_board_and_some_of_every_size() {
    let random = &mut Random::new(6, 0);
    let small = [(2, 4), (4, 2), (3, 2), (2, 3)]
        .map(|(width, height)| distances(Size::new(width, height).unwrap(), usize::MAX));
    let large = every_size()
        .flat_map(|size| vec![size; 600 / size.cells()])
        .map(|size| scramble(&Goal::blank_last(size), random));
    for board in small.into_iter().flat_map(|boards| boards.into_keys()).chain(large) {
        assert_solves(&board, &rows::solve(&board).unwrap_or_else(|| panic!("{board:?}")));
    }
}

#[test]
fn the_large_tables_are_right_fit_and_survive_their_cache() {
    let (built, loaded, small) = (Tables::default(), Tables::default(), Tables::default());
    let mut cache = Vec::new();
    built.build_large(&mut cache).unwrap();
    assert!(built.large_bytes().unwrap() <= 32_000_000);
    for at in [3, cache.len() / 2, cache.len() - 100] {
        cache[at] ^= 1;
        assert!(!loaded.load_large(&mut &cache[..]) && !loaded.load_large(&mut &cache[..at]));
        cache[at] ^= 1;
    }
    assert!(loaded.large_bytes().is_none() && loaded.load_large(&mut &cache[..]));

    assert_shortest(Size::FOUR, 16, &loaded);
    // Beyond the reach of breadth-first search, two sets of tables and filters check each other.
    let random = &mut Random::new(8, 0);
    for board in (0..25).map(|_| scramble(&Goal::blank_last(Size::FOUR), random)) {
        let outcomes = [
            solve(&board, &loaded, &Budget::untimed().on_every_core()),
            solve(&board, &small, &Budget::untimed()),
        ];
        assert_eq!(outcomes[0].lower_bound, outcomes[1].lower_bound);
        for outcome in outcomes {
            assert!(outcome.is_optimal());
            assert_solves(&board, outcome.solution().unwrap());
        }
    }
}

#[test]
fn the_beam_solves_every_size_in_far_fewer_moves_than_the_row_method() {
    let (tables, random) = (Tables::default(), &mut Random::new(9, 0));
    let (mut by_beam, mut by_rows) = (0, 0);
    for board in
        every_size().filter(|size| size.cells() > 16).map(|size| scramble(&Goal::blank_last(size), random))
    {
        let outcome = solve(&board, &tables, &Budget::untimed().with_bytes(300_000));
        assert_solves(&board, outcome.solution().unwrap());
        assert!(!outcome.is_optimal());
        by_beam += outcome.solution().unwrap().len();
        by_rows += rows::solve(&board).unwrap().len();
    }
    assert!(by_beam * 10 < by_rows * 7, "{by_beam} against {by_rows}");
}

#[test]
fn a_search_cut_off_at_any_point_returns_an_unproven_solution() {
    let tables = Tables::default();
    let hard = [
        slide("1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0"),
        scramble(&Goal::blank_last(Size::new(6, 6).unwrap()), &mut Random::new(1, 0)),
    ];
    for board in hard {
        for checks in [1, 2, 3, 5, 8, 30, 100, 300, 1000] {
            let made = AtomicU32::new(0);
            let spent = || f64::from(made.fetch_add(1, Relaxed)) / f64::from(checks);
            let outcome = solve(&board, &tables, &Budget::new(&spent).on_every_core());
            assert_solves(&board, outcome.solution().unwrap());
            assert!(outcome.lower_bound < outcome.solution().unwrap().len());
        }
    }
}

#[test]
fn a_far_board_asks_for_the_whole_tables_which_replace_the_fitted_ones() {
    let far =
        Slide::new(&[0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1], Goal::blank_last(Size::FOUR))
            .unwrap();
    let random = &mut Random::new(8, 0);
    let near: Vec<_> = (0..10).map(|_| scramble(far.goal(), random)).collect();
    let [whole, fitted] = [&far, &near[0]].map(|board| board.table_file().unwrap());
    assert_ne!(whole.file_name, fitted.file_name);

    let (built, loaded) = (Tables::default(), Tables::default());
    let (mut whole_cache, mut fitted_cache) = (Vec::new(), Vec::new());
    (fitted.build)(&built, &mut fitted_cache).unwrap();
    let by_fitted: Vec<_> = near.iter().map(|board| solve(board, &built, &Budget::untimed())).collect();
    assert!((fitted.is_held)(&built) && !(whole.is_held)(&built));
    (whole.build)(&built, &mut whole_cache).unwrap();
    assert!((fitted.is_held)(&built) && (whole.is_held)(&built));
    assert!(!(fitted.is_held)(&loaded));
    assert!(!(whole.load)(&loaded, &mut &fitted_cache[..]) && !(fitted.load)(&loaded, &mut &whole_cache[..]));
    assert!((whole.load)(&loaded, &mut &whole_cache[..]) && (fitted.load)(&loaded, &mut &fitted_cache[..]));
    assert!(
        loaded.large_bytes() == built.large_bytes()
            && loaded.large_bytes() > Some(fitted_cache.len() + 4_000_000)
    );
    for (board, expected) in near.iter().zip(by_fitted) {
        let outcome = solve(board, &loaded, &Budget::untimed());
        assert!(outcome.is_optimal() && outcome.lower_bound == expected.lower_bound, "{board:?}");
        assert_solves(board, outcome.solution().unwrap());
    }
}
