//! Sliding boards with goals other than the usual one.

use std::collections::{HashMap, HashSet, VecDeque};

use puzzles::search::textbook::{Algorithm, Limits, Search};
use puzzles::search::{Budget, Tables, Verdict};
use puzzles::slide::method::Purpose;
use puzzles::slide::{Goal, NamedGoal, Size, Slide, SlideDraft, SlideFault, method, scramble, solve};
use puzzles::{Draft, Puzzle, Random};
use serde_json::json;

use crate::samples::slide;

fn size(width: usize, height: usize) -> Size {
    Size::new(width, height).unwrap()
}

fn shuffled(size: Size, random: &mut Random) -> Vec<u32> {
    let mut tiles: Vec<_> = (0..size.cells() as u32).collect();
    random.shuffle(&mut tiles);
    tiles
}

/// A random arrangement for each cell that the blank can be on.
fn arrangements(size: Size, random: &mut Random) -> Vec<Vec<u32>> {
    let with_blank_on = |cell| {
        let mut tiles = shuffled(size, random);
        tiles.retain(|&tile| tile != 0);
        tiles.insert(cell, 0);
        tiles
    };
    (0..size.cells()).map(with_blank_on).collect()
}

fn goals(size: Size, random: &mut Random) -> Vec<Goal> {
    arrangements(size, random).iter().map(|tiles| Goal::new(size, tiles).unwrap()).collect()
}

/// Breadth-first search from the goal, which shares no code with the rules.
fn distances(goal: &[u32], width: usize) -> HashMap<Vec<u32>, usize> {
    let mut distances = HashMap::from([(goal.to_vec(), 0)]);
    let mut queue = VecDeque::from([(goal.to_vec(), 0)]);
    while let Some((tiles, distance)) = queue.pop_front() {
        let blank = tiles.iter().position(|&tile| tile == 0).unwrap();
        let touches = |cell: &usize| {
            (cell % width).abs_diff(blank % width) + (cell / width).abs_diff(blank / width) == 1
        };
        for cell in (0..tiles.len()).filter(touches) {
            let mut next = tiles.clone();
            next.swap(blank, cell);
            if !distances.contains_key(&next) {
                distances.insert(next.clone(), distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    distances
}

fn wandered(goal: &Goal, steps: usize, random: &mut Random) -> Slide {
    let mut board = Slide::at_goal(goal.clone());
    for _ in 0..steps {
        board.play(random.pick(&board.moves()).unwrap());
    }
    board
}

/// The moves are single steps, and come to the goal only at their end.
#[track_caller]
fn assert_solves(start: &Slide, moves: &[u8]) {
    let mut board = start.clone();
    for &tile in moves {
        assert!(!board.is_solved(), "{start:?}");
        assert_eq!(board.play(tile), Some(1), "{start:?}");
    }
    assert_eq!(board.tiles(), start.goal().tiles());
    assert!(board.is_solved());
}

#[test]
fn the_named_goals_are_as_their_names_say() {
    let tiles = |name, width, height| Goal::named(name, size(width, height)).tiles();
    assert_eq!(tiles(NamedGoal::BlankLast, 3, 2), [1, 2, 3, 4, 5, 0]);
    assert_eq!(tiles(NamedGoal::BlankFirst, 3, 2), [0, 1, 2, 3, 4, 5]);
    assert_eq!(tiles(NamedGoal::Spiral, 4, 4), [1, 2, 3, 4, 12, 13, 14, 5, 11, 0, 15, 6, 10, 9, 8, 7]);
    assert_eq!(tiles(NamedGoal::Spiral, 2, 4), [1, 2, 0, 3, 7, 4, 6, 5]);
    assert_eq!(tiles(NamedGoal::Snake, 4, 4), [1, 2, 3, 4, 8, 7, 6, 5, 9, 10, 11, 12, 0, 15, 14, 13]);
    assert_eq!(tiles(NamedGoal::Snake, 3, 3), [1, 2, 3, 6, 5, 4, 7, 8, 0]);
}

#[test]
fn the_solver_agrees_with_breadth_first_search_wherever_the_blank_belongs() {
    let random = &mut Random::new(1, 0);
    let tables = Tables::default();
    let mut unsolvable = 0;
    for size in [size(3, 3), size(2, 4), size(4, 2)] {
        for goal in arrangements(size, random) {
            let distances = distances(&goal, size.width());
            for _ in 0..60 {
                let tiles = shuffled(size, random);
                let start = Slide::new(&tiles, Goal::new(size, &goal).unwrap()).unwrap();
                let outcome = solve(&start, &tables, &Budget::untimed());
                assert_eq!(outcome.solution().map(<[u8]>::len), distances.get(&tiles).copied(), "{start:?}");
                if let Some(moves) = outcome.solution() {
                    assert!(outcome.is_optimal());
                    assert_solves(&start, moves);
                } else {
                    assert_eq!(outcome.verdict, Verdict::Unsolvable);
                    unsolvable += 1;
                }
            }
        }
    }
    assert!((600..900).contains(&unsolvable), "about half of 1,500, not {unsolvable}");
}

#[test]
fn the_solver_agrees_with_a_star_on_larger_exact_boards() {
    let random = &mut Random::new(2, 0);
    let tables = Tables::default();
    let budget = Budget::untimed();
    for goal in [size(4, 4), size(5, 3)].into_iter().flat_map(|size| goals(size, random)).collect::<Vec<_>>()
    {
        for _ in 0..5 {
            let start = wandered(&goal, 80, random);
            let plain =
                Search::new(start.clone(), Algorithm::AStar, Limits::DEFAULT, &budget).finish(&budget);
            let outcome = solve(&start, &tables, &budget);
            assert_solves(&start, outcome.solution().unwrap());
            assert!(outcome.is_optimal() && outcome.lower_bound >= plain.lower_bound, "{start:?}");
            assert!(!plain.is_optimal() || outcome.lower_bound == plain.lower_bound, "{start:?}");
        }
    }
}

#[test]
fn a_goal_with_the_blank_in_a_corner_takes_the_search_of_the_usual_one() {
    let usual = slide("13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2");
    let turned = [14, 13, 15, 7, 11, 12, 9, 5, 6, 0, 2, 1, 4, 8, 10, 3];
    let turned = Slide::new(&turned, Goal::named(NamedGoal::BlankFirst, Size::FOUR)).unwrap();
    let tables = Tables::default();
    let [first, second] = [&usual, &turned].map(|start| solve(start, &tables, &Budget::untimed()));
    assert_solves(&turned, second.solution().unwrap());
    assert_eq!((second.lower_bound, second.states), (57, first.states));
    assert!(turned.table_file().is_some());
    assert!(Slide::at_goal(Goal::named(NamedGoal::Spiral, Size::FOUR)).table_file().is_none());
}

#[test]
fn any_board_is_solved_to_any_goal_however_small_the_budget() {
    let random = &mut Random::new(3, 0);
    let tables = Tables::default();
    for size in [size(2, 2), size(4, 4), size(5, 5), size(2, 9), size(7, 3)] {
        for goal in goals(size, random) {
            for start in [scramble(&goal, random), wandered(&goal, 3, random), Slide::at_goal(goal)] {
                for budget in [Budget::new(&|| 1.0), Budget::untimed().with_bytes(50_000)] {
                    if budget.is_over() || !start.can_prove() {
                        let outcome = solve(&start, &tables, &budget);
                        assert_solves(&start, outcome.solution().unwrap());
                        assert!(outcome.lower_bound <= outcome.solution().unwrap().len());
                    }
                }
            }
        }
    }
}

#[test]
fn a_large_board_near_its_goal_takes_no_detour() {
    let random = &mut Random::new(4, 0);
    let goal = Goal::named(NamedGoal::Spiral, size(7, 7));
    for _ in 0..20 {
        let start = wandered(&goal, 12, random);
        let outcome = solve(&start, &Tables::default(), &Budget::untimed());
        assert!(outcome.is_optimal() && outcome.lower_bound <= 12, "{start:?}");
    }
}

#[test]
fn a_lesson_is_given_wherever_the_goal_has_its_blank() {
    let random = &mut Random::new(5, 0);
    for goal in &goals(size(5, 4), random) {
        let home = |tile| goal.tiles().iter().position(|&other| other == tile).unwrap();
        let mut board = scramble(goal, random);
        while let Some(step) = method::step(&board) {
            board = board.after(&step.moves).unwrap();
            let is_on_home_of = |tile, owner| board.tiles()[home(owner)] == tile;
            if step.purpose == Purpose::Fetch {
                assert!(is_on_home_of(step.tiles[0], step.tiles[1]), "the first stays parked");
            }
            assert!(step.settled.iter().all(|&tile| is_on_home_of(tile, tile)));
        }
        assert!(board.is_solved());
    }
}

#[test]
fn scrambles_are_every_other_board_that_can_reach_the_goal() {
    let random = &mut Random::new(6, 0);
    let goal = [2, 0, 1, 3, 5, 4];
    let deal = |_| scramble(&Goal::new(size(3, 2), &goal).unwrap(), random);
    let numbers = |board: Slide| board.tiles().iter().map(|&tile| u32::from(tile)).collect::<Vec<_>>();
    let dealt: HashSet<_> = (0..6000).map(deal).map(numbers).collect();
    assert_eq!(dealt, distances(&goal, 3).into_keys().filter(|tiles| *tiles != goal).collect());
}

#[test]
fn a_board_that_cannot_reach_its_goal_says_which_it_can() {
    let refusal = slide("2 8 3/1 6 4/7 0 5").check_parity().unwrap_err();
    assert_eq!(json!(refusal)["reachable"], json!(["spiral", "snake"]));
    assert!(refusal.to_string().ends_with(r#"it can reach the goal "spiral" or "snake""#));

    // Only the two tiles that are out of place for this goal are named.
    let swapped =
        Slide::new(&[1, 2, 3, 4, 0, 8, 7, 6, 5], Goal::named(NamedGoal::Spiral, Size::THREE)).unwrap();
    let reachable = vec![NamedGoal::BlankLast, NamedGoal::BlankFirst];
    assert_eq!(swapped.check_parity(), Err(SlideFault::Parity { first: 4, second: 8, reachable }));
}

#[test]
fn a_draft_with_the_default_goal_is_saved_without_it() {
    let draft = Draft::Slide(SlideDraft::new(size(2, 2), vec![1, 2, 0, 3]));
    let saved = json!({"game": "slide", "size": [2, 2], "tiles": [1, 2, 0, 3], "goal_name": "usual"});
    assert_eq!(json!(draft), saved);
    assert_eq!(serde_json::from_value::<Draft>(saved).unwrap(), draft);
}
