//! Searches that know only the rules, to check the solvers by.

use std::collections::{HashMap, HashSet, VecDeque};

use puzzles::Puzzle;
use puzzles::slide::{Goal, Size, Slide};

/// The fewest moves, by breadth-first search. `None` if there is no solution.
pub(crate) fn fewest_moves<P: Puzzle>(start: &P) -> Option<usize> {
    let mut seen = HashSet::from([start.canonical()]);
    let mut frontier = vec![start.clone()];
    let mut depth = 0;
    while !frontier.is_empty() {
        if frontier.iter().any(P::is_solved) {
            return Some(depth);
        }
        let children =
            |position: P| position.moves().into_iter().filter_map(move |one| position.after(&[one]));
        frontier =
            frontier.into_iter().flat_map(children).filter(|next| seen.insert(next.canonical())).collect();
        depth += 1;
    }
    None
}

/// Every board within `limit` moves of the goal, with its distance.
pub(crate) fn distances(size: Size, limit: usize) -> HashMap<Slide, usize> {
    let solved = Slide::at_goal(Goal::blank_last(size));
    let mut found = HashMap::from([(solved.clone(), 0)]);
    let mut queue = VecDeque::from([(solved, 0)]);
    while let Some((board, depth)) = queue.pop_front().filter(|(_, depth)| *depth < limit) {
        for next in board.moves().into_iter().filter_map(|tile| board.after(&[tile])) {
            found.entry(next).or_insert_with_key(|next| {
                queue.push_back((next.clone(), depth + 1));
                depth + 1
            });
        }
    }
    found
}

pub(crate) fn assert_solves<P: Puzzle>(start: &P, moves: &[P::Move]) {
    let mut position = start.clone();
    for &action in moves {
        assert_eq!(position.play(action), Some(1), "{action:?} in the solution of {start:?}");
    }
    assert!(position.is_solved(), "{start:?} is left unsolved");
}
