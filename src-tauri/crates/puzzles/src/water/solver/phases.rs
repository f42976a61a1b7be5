//! What both solvers do: try for a proof, fall back on beams, and go on with the proof.

use crate::search::{Budget, Outcome, Verdict};
use crate::water::Pour;

/// Nearly every level is settled within this many states. The rest get a solution to fall back
/// on before the proof goes any further.
const FIRST_TRY_STATES: usize = 150_000;
/// The first try's share of the time, which leaves a slow machine enough for the beams.
const FIRST_TRY_SHARE: f64 = 0.3;
/// The beams' share of what is then left: having a solution matters more than proving it.
const BEAM_SHARE: f64 = 0.6;

/// Each is five times the last, so the narrow beams cost little beside the widest that is reached.
pub(super) const BEAM_WIDTHS: [usize; 5] = [8, 40, 200, 1000, 5000];
/// Free tubes keep a level alive.
const EMPTY_TUBE_COST: i32 = -10;
/// By a tube's borders: nearly sorted tubes are soon free, and the rest are about equally far from it.
const TUBE_COSTS: [i32; 4] = [0, 4, 6, 7];
/// A little less than a free tube is worth, so a pour may be wasted to gain one.
pub(super) const MOVE_COST: i32 = 8;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Progress {
    Solved(Vec<Pour>),
    Exhausted,
    Interrupted,
}

/// A search that proves its solution shortest, and can be taken up again.
pub(super) trait Proof {
    fn lower_bound(&self) -> usize;

    fn states(&self) -> u64;

    /// Searches on until the budget ends, `max_states` are stored or the lower bound reaches `to_beat`.
    fn run(&mut self, budget: &Budget, max_states: usize, to_beat: usize) -> Progress;
}

/// The shortest solution that the beams found, and the states that they stored.
#[derive(Default)]
pub(super) struct Found {
    pub solution: Option<Vec<Pour>>,
    pub states: u64,
}

impl Found {
    /// The length to beat.
    pub(super) fn length(&self) -> usize {
        self.solution.as_ref().map_or(usize::MAX, Vec::len)
    }
}

/// `beams` is given a budget and a lower bound.
pub(super) fn solve(
    mut exact: impl Proof,
    beams: impl FnOnce(&Budget, usize) -> Found,
    budget: &Budget,
) -> Outcome<Pour> {
    let mut progress = exact.run(&budget.part(FIRST_TRY_SHARE), FIRST_TRY_STATES, usize::MAX);
    let mut fallback = Found::default();
    if progress == Progress::Interrupted {
        // The exact search keeps its first states meanwhile, so the beams take half of the memory.
        fallback = beams(&budget.part(BEAM_SHARE).with_bytes(budget.bytes / 2), exact.lower_bound());
        progress = exact.run(budget, usize::MAX, fallback.length());
    }
    outcome(progress, &exact, fallback)
}

pub(super) fn outcome(progress: Progress, exact: &impl Proof, fallback: Found) -> Outcome<Pour> {
    let verdict = match progress {
        Progress::Solved(moves) => Verdict::Solved(moves),
        Progress::Exhausted => Verdict::Unsolvable,
        Progress::Interrupted => fallback.solution.map_or(Verdict::GaveUp, Verdict::Solved),
    };
    Outcome { verdict, lower_bound: exact.lower_bound(), states: exact.states() + fallback.states }
}

pub(super) fn keep_cheapest(layer: &mut Vec<impl Ord>, width: usize) {
    if layer.len() > width {
        layer.select_nth_unstable(width);
        layer.truncate(width);
    }
}

/// What a tube counts against a position in a beam.
pub(super) fn tube_cost(is_free: bool, borders: u8) -> i32 {
    if is_free { EMPTY_TUBE_COST } else { TUBE_COSTS[usize::from(borders).min(TUBE_COSTS.len() - 1)] }
}
