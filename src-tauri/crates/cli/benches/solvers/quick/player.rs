//! Players of another family than the raters. Before each move one looks a fixed number of moves ahead,
//! judging by the textbook lower bound, and now and then it slips.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use puzzles::{Par, Puzzle, Random};

/// A player stops thinking about a move after so many positions.
const MOST_POSITIONS: usize = 3000;
/// Ties are broken by a number below this.
const LOTS: usize = 1000;

/// A game in progress.
pub(super) trait Table: Clone {
    type Position: Puzzle;

    fn position(&self) -> &Self::Position;

    fn play(&mut self, action: Action<Self>);

    /// The position, with a guess in place of whatever is hidden.
    fn guess(&self, _: &mut Random) -> Self::Position {
        self.position().clone()
    }

    /// Decides between positions that seem equally far from solved: less is better.
    fn clutter(_: &Self::Position) -> usize {
        0
    }
}

type Action<T> = <<T as Table>::Position as Puzzle>::Move;

#[derive(Clone, Copy)]
pub(super) struct Player {
    pub depth: usize,
    /// How many moves in 100 are made at random.
    pub slips: usize,
}

impl Player {
    pub(super) fn new((depth, slips): (usize, usize)) -> Self {
        Self { depth, slips }
    }

    pub(super) fn wins<T: Table>(self, mut table: T, par: usize, random: &mut Random) -> bool {
        let mut visited = HashSet::new();
        for _ in 0..Par::allowance(par) {
            let position = table.position();
            visited.insert(position.canonical());
            let mut moves = position.moves();
            moves.retain(|&action| {
                position.after(&[action]).is_some_and(|next| !visited.contains(&next.canonical()))
            });
            let is_slip = random.below(100) < self.slips;
            let planned = if is_slip { None } else { self.plan::<T>(&table.guess(random), &moves, random) };
            let Some(action) = planned.or_else(|| random.pick(&moves)) else { return false };
            table.play(action);
            if table.position().is_solved() {
                return true;
            }
        }
        false
    }

    /// The first move towards the best position at the player's depth. The bound never falls by more
    /// than a move, so a best-first search comes to that position before any other as deep.
    fn plan<T: Table>(
        self,
        start: &T::Position,
        moves: &[Action<T>],
        random: &mut Random,
    ) -> Option<Action<T>> {
        let mut seen = HashSet::from([start.canonical()]);
        let mut reached = Vec::new();
        let mut open = BinaryHeap::new();
        let mut steps: Vec<_> = moves.iter().map(|&action| (start.after(&[action]), action, 1)).collect();
        loop {
            for (next, first, depth) in steps {
                let Some(next) = next.filter(|next| seen.insert(next.canonical())) else { continue };
                let rank =
                    (depth + next.lower_bound(), Reverse(depth), T::clutter(&next), random.below(LOTS));
                open.push(Reverse((rank, reached.len())));
                reached.push((next, first, depth));
            }
            let Reverse((_, index)) = open.pop()?;
            let (position, first, depth) = &reached[index];
            if *depth == self.depth || position.is_solved() || reached.len() > MOST_POSITIONS {
                return Some(*first);
            }
            steps = position
                .moves()
                .into_iter()
                .map(|action| (position.after(&[action]), *first, depth + 1))
                .collect();
        }
    }
}
