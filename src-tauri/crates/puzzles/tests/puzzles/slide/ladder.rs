//! The sliding ladder.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use puzzles::Puzzle;
use puzzles::search::{Budget, Tables};
use puzzles::slide::ladder::{LEVELS, Level, Outline, level, outline};
use puzzles::slide::{Goal, NamedGoal, Size, solve};
use serde_json::json;

use crate::plain_search::fewest_moves;

const CHAPTER: usize = 20;

fn ladder() -> Vec<(Outline, Level)> {
    (1..=LEVELS).map(|number| (outline(number).unwrap(), level(number).unwrap())).collect()
}

#[test]
fn it_has_whole_chapters_and_nothing_beyond_them() {
    let count = ladder().len();
    assert!(count >= 120 && count.is_multiple_of(CHAPTER));
    for number in [0, LEVELS + 1, u32::MAX] {
        assert_eq!((outline(number), level(number)), (None, None));
    }
}

#[test]
fn the_solver_proves_every_par() {
    let tables = Tables::default();
    tables.build_large(&mut io::sink()).unwrap();
    for (outline, Level { slide, par }) in ladder() {
        assert_eq!(*slide.goal(), Goal::named(outline.goal, outline.size));
        let outcome = solve(&slide, &tables, &Budget::untimed());
        assert!(outcome.is_optimal() && par.proven, "{slide:?}");
        assert_eq!(outcome.lower_bound, par.moves, "{slide:?}");
        assert!(slide.after(outcome.solution().unwrap()).unwrap().is_solved());
    }
}

#[test]
fn a_plain_search_agrees_on_small_boards_and_short_pars() {
    let is_in_reach = |level: &Level| level.slide.size().cells() <= 9 || level.par.moves <= 14;
    let levels: Vec<_> = ladder().into_iter().map(|(_, level)| level).filter(is_in_reach).collect();
    assert!(levels.len() >= 60);
    for Level { slide, par } in levels {
        assert_eq!(fewest_moves(&slide), Some(par.moves), "{slide:?}");
    }
}

#[test]
fn it_runs_from_a_three_move_3x3_to_hard_4x4s() {
    let ladder = ladder();
    let (outline, first) = &ladder[0];
    assert_eq!(*outline, Outline { size: Size::THREE, goal: NamedGoal::BlankLast, pictured: false });
    assert_eq!((first.par.moves, first.slide.manhattan()), (3, 3));
    for (outline, level) in &ladder[ladder.len() - 4..] {
        assert!(outline.size == Size::FOUR && level.par.moves >= 50);
    }
}

#[test]
fn each_chapter_ends_with_the_hardest_level_so_far() {
    let pars: Vec<_> = ladder().iter().map(|(_, level)| level.par.moves).collect();
    let mut last_finale = 0;
    for chapter in pars.chunks(CHAPTER) {
        let (&finale, rest) = chapter.split_last().unwrap();
        assert!(finale > last_finale && rest.iter().all(|&par| par < finale), "{chapter:?}");
        last_finale = finale;
    }
}

/// So no two levels are alike, even turned over.
#[test]
fn par_rises_among_the_boards_of_one_shape_and_goal() {
    let mut pars = BTreeMap::new();
    for (Outline { size, goal, .. }, level) in ladder() {
        let sides = (size.width().min(size.height()), size.width().max(size.height()));
        let before = pars.insert((sides, goal), level.par.moves);
        assert!(before < Some(level.par.moves), "{level:?} follows {before:?}");
    }
}

#[test]
fn the_first_chapter_introduces_oblongs_pictures_and_every_goal_with_an_easy_level() {
    let chapter = &ladder()[..CHAPTER];
    let is_introduced = |wanted: &dyn Fn(&Outline) -> bool| {
        chapter.iter().find(|(outline, _)| wanted(outline)).is_some_and(|(_, level)| level.par.moves <= 8)
    };
    assert!(is_introduced(&|outline| outline.size.width() != outline.size.height()));
    assert!(is_introduced(&|outline| outline.size == Size::FOUR));
    assert!(is_introduced(&|outline| outline.pictured));
    for &goal in NamedGoal::ALL {
        assert!(is_introduced(&|outline| outline.goal == goal), "{goal}");
    }
}

#[test]
fn every_chapter_has_oblongs_pictures_and_other_goals() {
    for chapter in ladder().chunks(CHAPTER) {
        let goals: BTreeSet<_> = chapter.iter().map(|(_, level)| level.slide.goal().name()).collect();
        assert_eq!(goals.len(), NamedGoal::ALL.len());
        assert!(chapter.iter().any(|(outline, _)| outline.pictured));
        assert!(chapter.iter().any(|(outline, _)| outline.size.width() != outline.size.height()));
    }
}

/// Released levels never change. If this fails, the change to the table is wrong, not the number.
#[test]
fn the_ladder_is_pinned() {
    let facts = |(outline, level): (Outline, Level)| json!([level.slide, level.par.moves, outline.pictured]);
    let levels: Vec<_> = ladder().into_iter().map(facts).collect();
    assert_eq!(crc32fast::hash(json!(levels).to_string().as_bytes()), 1_132_181_947);
}
