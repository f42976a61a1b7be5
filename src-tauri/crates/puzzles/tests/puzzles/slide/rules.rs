use puzzles::Puzzle;
use puzzles::slide::{Direction, Goal, Size, Slide, SlideFault};

use crate::plain_search::distances;
use crate::samples::slide;

/// The permutation with a given number, in the factorial base.
fn arrangement(width: usize, height: usize, mut number: usize) -> Slide {
    let mut unused: Vec<u32> = (0..(width * height) as u32).collect();
    let mut tiles = Vec::new();
    for left in (1..=width * height).rev() {
        tiles.push(unused.remove(number % left));
        number /= left;
    }
    Slide::new(&tiles, Goal::blank_last(Size::new(width, height).unwrap())).unwrap()
}

#[test]
fn parity_matches_full_enumeration() {
    for (width, height, reachable, deepest) in
        [(2, 3, 360, 21), (3, 2, 360, 21), (2, 4, 20_160, 36), (3, 3, 181_440, 31)]
    {
        let found = distances(Size::new(width, height).unwrap(), usize::MAX);
        assert_eq!((found.len(), found.values().max()), (reachable, Some(&deepest)));
        for board in (0..2 * reachable).map(|number| arrangement(width, height, number)) {
            assert_eq!(board.is_solvable(), found.contains_key(&board), "{board:?}");
        }
    }
}

#[test]
fn parity_of_boards_that_other_games_got_wrong() {
    assert!(slide("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12").is_solvable());
    assert!(slide("1 2/3 0/5 4").is_solvable());
    assert!(!slide("2 1 3/4 5 6/7 8 0").is_solvable());
    assert!(matches!(slide("2 1 3/4 5 6/7 8 0").check_parity(), Err(SlideFault::Parity { .. })));
}

#[test]
fn a_tile_in_line_with_the_blank_pushes_those_between() {
    let mut board = slide("1 2 3/4 5 6/7 8 0");
    for tile in [5, 0, 9] {
        assert_eq!(board.play(tile), None);
    }
    assert_eq!(board.tiles_towards(Direction::Down).collect::<Vec<_>>(), [6, 3]);
    assert_eq!(board.spell(&[3, 2, 5, 8]), "D2RU2");
    assert_eq!(board.play(3), Some(2));
    assert_eq!(board, slide("1 2 0/4 5 3/7 8 6"));
}
