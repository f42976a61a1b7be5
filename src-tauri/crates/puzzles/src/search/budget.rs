use std::sync::atomic::Ordering::Relaxed;

use super::BestSoFar;

/// The time, memory and cores that a search may use.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    spent: &'a (dyn Fn() -> f64 + Sync),
    /// The share of the allowance at which this budget ends.
    end: f64,
    pub(crate) bytes: usize,
    pub(crate) parallel: bool,
    best: Option<&'a BestSoFar>,
}

impl<'a> Budget<'a> {
    /// Leaves room under 200 MB for the allocator and the solution.
    const BYTES: usize = 160_000_000;

    /// `spent` tells what share of the allowed time has gone: 1 or more when it is over or the
    /// search is cancelled.
    pub fn new(spent: &'a (dyn Fn() -> f64 + Sync)) -> Self {
        Self { spent, end: 1.0, bytes: Self::BYTES, parallel: false, best: None }
    }

    /// Limited by memory alone, so the result does not depend on the machine.
    pub fn untimed() -> Budget<'static> {
        Budget::new(&|| 0.0)
    }

    pub fn with_bytes(self, bytes: usize) -> Self {
        Self { bytes, ..self }
    }

    /// Lets the search use the current `rayon` pool.
    pub fn on_every_core(self) -> Self {
        Self { parallel: true, ..self }
    }

    /// Has the search keep `best` up to date.
    pub fn reporting_to(self, best: &'a BestSoFar) -> Self {
        Self { best: Some(best), ..self }
    }

    /// For a search of another puzzle on the way, whose lengths and bounds are not this one's.
    pub(crate) fn unreported(self) -> Self {
        Self { best: None, ..self }
    }

    pub(crate) fn report_solution(&self, length: usize) {
        if let Some(best) = self.best {
            best.best_length.fetch_min(length, Relaxed);
        }
    }

    pub(crate) fn report_bound(&self, lower_bound: usize) {
        if let Some(best) = self.best {
            best.lower_bound.fetch_max(lower_bound, Relaxed);
        }
    }

    /// A budget for one phase, which ends after `share` of the time now left.
    pub fn part(self, share: f64) -> Self {
        Self { end: self.end - self.left().max(0.0) * (1.0 - share), ..self }
    }

    /// The time left, as a share of the whole allowance.
    pub(crate) fn left(&self) -> f64 {
        self.end - (self.spent)()
    }

    pub fn is_over(&self) -> bool {
        self.left() <= 0.0
    }
}
