use puzzles::Puzzle;
use puzzles::search::Budget;
use puzzles::water::ease::{easiest_order, effort};
use puzzles::water::{Pour, Water, campaign, solve};
use serde_json::json;

use crate::samples::{level, levels};

fn pairs(tubes: &[&[u32]]) -> Water {
    level(json!({"capacity": 2, "tubes": tubes}))
}

fn pours(pairs: &[(u8, u8)]) -> Vec<Pour> {
    pairs.iter().map(|&(from, to)| Pour { from, to }).collect()
}

/// The effort of a level's solution before and after, once the eased one is seen to be as good.
fn efforts(start: &Water) -> Option<(usize, usize)> {
    let outcome = solve(start, &Budget::untimed());
    let solution = outcome.solution()?;
    let eased = easiest_order(start, solution);
    assert_eq!(eased.len(), solution.len(), "{start:?}");
    assert!(start.after(&eased).is_some_and(|end| end.is_solved()), "{start:?}");
    let (before, after) = (effort(start, solution), effort(start, &eased));
    assert!(after <= before, "{start:?}");
    Some((before, after))
}

#[test]
fn two_jobs_that_were_mixed_are_done_one_after_the_other() {
    let start = pairs(&[&[0, 1], &[1, 0], &[], &[2, 3], &[3, 2], &[]]);
    let mixed = pours(&[(0, 2), (3, 5), (1, 0), (4, 3), (1, 2), (4, 5)]);
    assert_eq!(effort(&start, &mixed), 10);
    assert_eq!(effort(&start, &easiest_order(&start, &mixed)), 5);
}

#[test]
fn a_tube_that_was_just_emptied_stands_in_for_another_empty_one() {
    let start = pairs(&[&[0], &[0], &[1, 2], &[2, 1], &[]]);
    let far = pours(&[(0, 1), (2, 4), (3, 2), (3, 4)]);
    let eased = easiest_order(&start, &far);
    assert!(start.after(&eased).unwrap().is_solved());
    assert_eq!((effort(&start, &far), effort(&start, &eased)), (4, 3));
}

#[test]
fn what_is_no_solution_is_left_as_it_is() {
    let start = pairs(&[&[0, 1], &[1, 0], &[]]);
    for line in [pours(&[]), pours(&[(0, 2)]), pours(&[(200, 2), (0, 1)])] {
        assert_eq!(easiest_order(&start, &line), line);
    }
}

#[test]
fn the_campaign_takes_a_tenth_less_effort_in_as_many_pours() {
    let all = (20..100).step_by(8).map(|number| efforts(&campaign::level(number).water).unwrap());
    let (before, after): (Vec<_>, Vec<_>) = all.unzip();
    assert!(after.iter().sum::<usize>() * 10 <= before.iter().sum::<usize>() * 9, "{before:?} {after:?}");
}

#[test]
fn an_eased_solution_holds_under_every_mix_of_rules() {
    let eased = levels(12).filter_map(|(_, start)| efforts(&start)).filter(|(before, after)| after < before);
    assert!(eased.count() > 20);
}
