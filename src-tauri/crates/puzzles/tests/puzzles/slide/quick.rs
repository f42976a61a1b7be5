//! The boards of Quick play.

use puzzles::rating::{HIGHEST, LOWEST};
use puzzles::search::{Budget, Tables};
use puzzles::slide::quick::{Rated, deal, first_level, rate};
use puzzles::slide::{Goal, Size, Slide, solve};
use puzzles::{Puzzle, Random};

fn run(rating: u16, count: usize, budget: &Budget) -> Vec<Rated> {
    let random = &mut Random::new(rating.into(), 0);
    let mut run: Vec<Rated> = Vec::new();
    for _ in 0..count {
        run.push(deal(rating, run.last().map(|last| &last.slide), random, budget));
    }
    run
}

#[test]
fn boards_suit_the_rating_and_change_size_and_their_par_rises() {
    let tables = Tables::default();
    let mut last_total = 0;
    for rating in (LOWEST..=HIGHEST).step_by(600) {
        let run = run(rating, 10, &Budget::untimed());
        assert!(run.windows(2).all(|pair| pair[0].slide.size() != pair[1].slide.size()));
        assert!(run.iter().filter(|rated| rated.rating.abs_diff(rating) <= 150).count() >= 8, "{rating}");
        for Rated { slide, par, rating } in &run {
            assert!(par.proven && par.moves <= 30);
            assert_eq!(slide.goal(), &Goal::blank_last(slide.size()));
            assert_eq!(rate(slide, par.moves), Some(*rating));
        }
        // The large solvers would build tables for the others.
        for Rated { slide, par, .. } in run.iter().filter(|rated| rated.slide.size().cells() <= 9) {
            let outcome = solve(slide, &tables, &Budget::untimed());
            assert_eq!(outcome.solution().map(<[_]>::len), Some(par.moves));
        }
        let total = run.iter().map(|rated| rated.par.moves).sum();
        assert!(total > last_total + 20, "{rating}");
        last_total = total;
    }
}

#[test]
fn a_seed_gives_the_same_boards() {
    assert_eq!(run(1500, 3, &Budget::untimed()), run(1500, 3, &Budget::untimed()));
}

#[test]
fn any_rating_gets_a_board_even_with_no_time() {
    for rating in [0, 1200, u16::MAX] {
        for Rated { slide, par, rating } in run(rating, 5, &Budget::new(&|| 1.0)) {
            assert!(slide.is_solvable() && (1..=par.moves).contains(&slide.lower_bound()));
            assert!((LOWEST..=HIGHEST).contains(&rating));
        }
    }
}

#[test]
fn a_board_of_over_16_cells_has_no_rating() {
    assert_eq!(rate(&Slide::at_goal(Goal::blank_last(Size::new(5, 4).unwrap())), 0), None);
}

#[test]
fn a_stronger_player_starts_at_a_later_chapter() {
    let levels: Vec<_> = (0..=u16::MAX).map(first_level).collect();
    assert!(levels.is_sorted() && levels.iter().all(|level| level % 20 == 1));
    assert_eq!((first_level(LOWEST), first_level(u16::MAX)), (1, 141));
}
