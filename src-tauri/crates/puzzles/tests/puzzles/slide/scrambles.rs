use std::collections::HashMap;

use puzzles::slide::{Goal, Size};
use puzzles::{Puzzle, Random, slide};
use serde_json::json;

#[test]
fn scrambles_are_uniform_over_the_unsolved_solvable_boards() {
    let random = &mut Random::new(3, 0);
    for (width, height, boards) in [(2, 2, 11), (3, 2, 359)] {
        let goal = Goal::blank_last(Size::new(width, height).unwrap());
        let mut counts = HashMap::<_, f64>::new();
        for _ in 0..boards * 100 {
            *counts.entry(slide::scramble(&goal, random)).or_default() += 1.0;
        }
        assert_eq!(counts.len(), boards);
        assert!(counts.keys().all(|board| board.is_solvable() && !board.is_solved()));
        let chi_squared: f64 = counts.values().map(|count| (count - 100.0).powi(2) / 100.0).sum();
        assert!(chi_squared < boards as f64 + 4.0 * (2.0 * boards as f64).sqrt(), "{chi_squared}");
    }
}

/// Released boards never change. If this fails, the change to the code is wrong, not the number.
#[test]
fn the_daily_boards_are_pinned() {
    let boards: Vec<_> = (20_800..20_830).map(slide::daily).collect();
    assert_eq!(crc32fast::hash(json!(boards).to_string().as_bytes()), 2_664_920_504);
}
