//! Of the solutions of one length, finds one that is easy to copy into another game.
//!
//! Pours that share no tube can be made in either order, and tubes that are alike can stand in for
//! each other. A beam search goes through those choices, and plays every pour by the rules.

use rustc_hash::FxHashSet;

use super::{MAX_TUBES, Pour, Water};
use crate::Puzzle;

/// The beam's width times the solution's length, so that a long solution takes little longer.
const LINES_KEPT_IN_ALL: usize = 8000;
const NARROWEST_BEAM: usize = 4;

/// How often a solution makes its follower look elsewhere: once for each pour of another colour than
/// the one before, and once for each that shares no tube with it.
pub fn effort(start: &Water, pours: &[Pour]) -> usize {
    let mut line = Line::new(start, pours.len());
    for &pour in pours {
        line.play(pour);
    }
    line.effort
}

/// The solution with its pours reordered to take less [`effort`], or as it is if no order does.
pub fn easiest_order(start: &Water, solution: &[Pour]) -> Vec<Pour> {
    if !start.after(solution).is_some_and(|end| end.is_solved()) {
        return solution.to_vec();
    }
    let width = (LINES_KEPT_IN_ALL / solution.len().max(1)).max(NARROWEST_BEAM);
    let mut beam = vec![Line::new(start, solution.len())];
    for _ in solution {
        let mut longer: Vec<_> = beam.iter().flat_map(|line| line.continuations(solution)).collect();
        longer.sort_by_key(|line| line.effort);
        let mut seen = FxHashSet::default();
        beam = longer.into_iter().filter(|line| seen.insert(line.future())).take(width).collect();
    }
    // A lock ties pours together that share no tube, so every line may have come to a halt.
    let before = effort(start, solution);
    let best = beam.into_iter().find(|line| line.water.is_solved() && line.effort < before);
    best.map_or_else(|| solution.to_vec(), |line| line.pours)
}

/// Some of a solution's pours, in a new order.
#[derive(Clone)]
struct Line {
    water: Water,
    pours: Vec<Pour>,
    last_colour: Option<u8>,
    effort: usize,
    /// For each pour of the solution, whether it has been made.
    made: Vec<bool>,
    /// For each tube of the solution, the tube that plays its part.
    stand_ins: [u8; MAX_TUBES],
}

impl Line {
    fn new(start: &Water, length: usize) -> Self {
        Self {
            water: start.clone(),
            pours: Vec::new(),
            last_colour: None,
            effort: 0,
            made: vec![false; length],
            stand_ins: std::array::from_fn(|tube| tube as u8),
        }
    }

    /// Lines that agree in this can go on in the same ways.
    fn future(&self) -> (Vec<bool>, Water, Option<(u8, u8)>) {
        (self.made.clone(), self.water.clone(), self.pours.last().map(|pour| (pour.from, pour.to)))
    }

    fn play(&mut self, pour: Pour) -> Option<()> {
        let colour = self.water.tube(pour.from).last().copied();
        self.water.play(pour)?;
        if let Some(last) = self.pours.last() {
            let shares_a_tube = [pour.from, pour.to].iter().any(|tube| [last.from, last.to].contains(tube));
            self.effort += usize::from(colour != self.last_colour) + usize::from(!shares_a_tube);
        }
        self.pours.push(pour);
        self.last_colour = colour;
        Some(())
    }

    /// Every way to make one more pour. The other game would end at a win, so none follows that.
    fn continuations(&self, solution: &[Pour]) -> Vec<Self> {
        if self.water.is_solved() {
            return Vec::new();
        }
        let mut lines = Vec::new();
        for (index, wanted) in self.ready(solution) {
            for from in self.tubes_like(wanted.from) {
                let pours = self.tubes_like(wanted.to).map(|to| Pour { from, to });
                lines.extend(pours.filter_map(|pour| self.with(index, wanted, pour)));
            }
        }
        lines
    }

    /// The pours still to be made that wait for no earlier one in either of their tubes.
    fn ready(&self, solution: &[Pour]) -> Vec<(usize, Pour)> {
        let mut is_awaited = [false; MAX_TUBES];
        let mut ready = Vec::new();
        for (index, &pour) in solution.iter().enumerate().filter(|&(index, _)| !self.made[index]) {
            let (from, to) = (usize::from(pour.from), usize::from(pour.to));
            if !is_awaited[from] && !is_awaited[to] {
                ready.push((index, pour));
            }
            is_awaited[from] = true;
            is_awaited[to] = true;
        }
        ready
    }

    /// The tubes that could play the part of one of the solution's.
    fn tubes_like(&self, part: u8) -> impl Iterator<Item = u8> {
        let state = |tube| (self.water.tube(tube), self.water.vessel(tube));
        let wanted = state(self.stand_ins[usize::from(part)]);
        self.water.indices().filter(move |&tube| state(tube) == wanted)
    }

    /// Makes `pour` in place of the solution's `wanted`, which stands at `index`.
    fn with(&self, index: usize, wanted: Pour, pour: Pour) -> Option<Self> {
        let mut line = self.clone();
        line.play(pour)?;
        line.made[index] = true;
        for (part, tube) in [(wanted.from, pour.from), (wanted.to, pour.to)] {
            let former_part = line.stand_ins.iter().position(|&stand_in| stand_in == tube)?;
            line.stand_ins.swap(part.into(), former_part);
        }
        Some(line)
    }
}
