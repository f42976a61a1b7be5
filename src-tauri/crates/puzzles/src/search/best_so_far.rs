use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const NO_SOLUTION: usize = usize::MAX;

/// What a search has so far, for another thread to watch. See [`Budget::reporting_to`](super::Budget::reporting_to).
pub struct BestSoFar {
    pub(super) best_length: AtomicUsize,
    pub(super) lower_bound: AtomicUsize,
}

impl Default for BestSoFar {
    fn default() -> Self {
        Self { best_length: NO_SOLUTION.into(), lower_bound: 0.into() }
    }
}

impl BestSoFar {
    /// Of the solution that the search would fall back on.
    pub fn best_length(&self) -> Option<usize> {
        Some(self.best_length.load(Relaxed)).filter(|&length| length != NO_SOLUTION)
    }

    /// No solution is shorter.
    pub fn lower_bound(&self) -> usize {
        self.lower_bound.load(Relaxed)
    }
}
