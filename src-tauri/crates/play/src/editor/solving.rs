//! The searches of an entry. They need no session, so they can run while play goes on.

use puzzles::search::{Budget, Tables, Verdict};
use puzzles::{Invalid, Move, Position};

use super::entry::Entry;
use crate::follow::{Following, Unsolved};
use crate::kinds::{self, Guide};
use crate::refusal::Refusal;

impl Entry {
    /// What to do next in the other game to uncover the unknown pieces, after the moves `made`.
    pub fn guide(&self, made: &[Move], budget: &Budget) -> Result<Guide, Refusal> {
        kinds::guide(&self.draft, &self.other_game, made, budget)
    }

    /// A solution from where the moves `made` have left the other game. One that came with the
    /// puzzle is kept as it is.
    pub fn solve(
        &self,
        made: &[Move],
        tables: &Tables,
        budget: &Budget,
    ) -> Result<Result<Following, Unsolved>, Invalid> {
        let start = self.position_after(made)?;
        let moves = if made.is_empty() && !self.solution.is_empty() {
            Ok(self.solution.clone())
        } else {
            easy_solution(&start, tables, budget)
        };
        let rows = self.rows.iter().map(|&(containers, _)| containers).collect();
        let hidden = kinds::left_behind(&self.draft, &self.other_game, made);
        Ok(moves.map(|moves| Following::new(start, moves, hidden, &self.draft, rows)))
    }
}

fn easy_solution(start: &Position, tables: &Tables, budget: &Budget) -> Result<Vec<Move>, Unsolved> {
    match start.solve(tables, budget).verdict {
        Verdict::Solved(moves) => Ok(kinds::easy_to_copy(start, moves)),
        Verdict::Unsolvable => Err(Unsolved::Lost),
        Verdict::GaveUp => Err(Unsolved::GaveUp),
    }
}
