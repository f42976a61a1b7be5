//! Averages of times, as speed-solvers reckon them.

use serde::Serialize;
use ts_rs::TS;

const AVERAGES: [usize; 3] = [5, 12, 100];
/// An average drops one attempt in this many from each end, rounded up.
const TRIMMED_ONE_IN: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Average {
    pub of: usize,
    /// Whether there have been that many attempts.
    pub full: bool,
    /// `None` if too many were unfinished.
    pub current: Option<u64>,
    pub best: Option<u64>,
}

/// `times` is oldest first, with `None` for an unfinished attempt.
pub(super) fn averages(times: &[Option<u64>]) -> Vec<Average> {
    let average = |of: usize| Average {
        of,
        full: times.len() >= of,
        current: times.windows(of).next_back().and_then(trimmed_mean),
        best: times.windows(of).filter_map(trimmed_mean).min(),
    };
    AVERAGES.map(average).into()
}

/// The mean without the best and the worst. An unfinished attempt is the worst.
fn trimmed_mean(times: &[Option<u64>]) -> Option<u64> {
    let mut times = times.to_vec();
    times.sort_unstable_by_key(|time| time.unwrap_or(u64::MAX));
    let dropped = times.len().div_ceil(TRIMMED_ONE_IN);
    let kept = &times[dropped..times.len() - dropped];
    if kept.contains(&None) { None } else { mean(kept.iter().flatten().copied()) }
}

/// To the nearest millisecond. `None` of no times.
pub(super) fn mean(times: impl Iterator<Item = u64>) -> Option<u64> {
    let (sum, count) = times.fold((0u64, 0), |(sum, count), time| (sum.saturating_add(time), count + 1));
    sum.saturating_add(count / 2).checked_div(count)
}
