use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict<M> {
    Solved(Vec<M>),
    /// Proven: no solution exists.
    Unsolvable,
    /// The budget ended with no solution and no proof.
    GaveUp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome<M> {
    pub verdict: Verdict<M>,
    /// No solution is shorter than this.
    pub lower_bound: usize,
    pub states: u64,
}

impl<M> Outcome<M> {
    pub fn solution(&self) -> Option<&[M]> {
        match &self.verdict {
            Verdict::Solved(moves) => Some(moves),
            Verdict::Unsolvable | Verdict::GaveUp => None,
        }
    }

    pub fn map<N>(self, convert: impl FnMut(M) -> N) -> Outcome<N> {
        let verdict = match self.verdict {
            Verdict::Solved(moves) => Verdict::Solved(moves.into_iter().map(convert).collect()),
            Verdict::Unsolvable => Verdict::Unsolvable,
            Verdict::GaveUp => Verdict::GaveUp,
        };
        Outcome { verdict, lower_bound: self.lower_bound, states: self.states }
    }

    /// Whether it is a shortest solution, or a proof that there is none.
    pub fn is_proven(&self) -> bool {
        self.is_optimal() || matches!(self.verdict, Verdict::Unsolvable)
    }

    /// Whether there is a solution that is proven shortest.
    pub fn is_optimal(&self) -> bool {
        self.solution().is_some_and(|moves| moves.len() == self.lower_bound)
    }
}
