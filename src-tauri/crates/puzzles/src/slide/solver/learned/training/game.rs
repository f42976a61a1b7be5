//! One board that the network solves a few moves at a time, and what each turn teaches.
//!
//! A short, narrow beam from a board gives a better estimate than the board's own value: the moves
//! that it made, plus the value of where it got to. A beam only compares boards of one depth, so a
//! turn searches from a few such boards and learns mostly from how their errors differ.

use super::learner::{Learner, Valued};
use super::stage::Stage;
use crate::search::Budget;
use crate::slide::solver::beam::{Beam, MOST_CELLS, Stall};
use crate::slide::solver::score::Evaluation;
use crate::slide::{Direction, Goal, Size, Slide, scramble};
use crate::{Puzzle, Random};

const SIBLINGS: usize = 4;
/// In steps for each pair of cells.
const LONGEST_WALK: usize = 3;
/// A game that makes no progress for this many moves is given up.
const PATIENCE: usize = 50;
/// Bounds on an estimate keep early errors from feeding on themselves. The lower is the Manhattan
/// distance, and the upper is so many times that, plus a few moves.
const MOST_PER_STEP: f32 = 3.0;
const MOST_EXTRA_MOVES: f32 = 30.0;
/// In moves. A larger error teaches no more.
const LARGEST_ERROR: f32 = 8.0;

pub(super) struct Game {
    /// Boards from one layer of a beam.
    siblings: Vec<Slide>,
    moves: usize,
    stall: Stall,
}

/// A short search from one board.
struct Probe<'a> {
    start: Valued,
    beam: Beam<'a, MOST_CELLS>,
    /// The best board that it got to.
    leader: Slide,
    /// The leader's value, unless that is the goal or out of bounds.
    end: Option<Valued>,
    moves: usize,
    estimate: f32,
}

impl Game {
    /// Half of the boards are only partly mixed, since there every tile is near its home at once.
    pub(super) fn deal(size: Size, random: &mut Random) -> Self {
        let goal = Goal::blank_last(size);
        let board = if random.below(2) == 0 { scramble(&goal, random) } else { wander(goal, random) };
        Self { siblings: vec![board], moves: 0, stall: Stall::NONE }
    }

    pub(super) fn is_over(&self) -> bool {
        self.siblings[0].is_solved() || self.stall.length_at(self.moves) > PATIENCE
    }

    /// Goes on from the most promising sibling.
    pub(super) fn take_turn(&mut self, learner: &mut Learner, stage: Stage, random: &mut Random) {
        // With one depth, the blank would only ever be seen on cells of one colour.
        let stage = Stage { depth: stage.depth + random.below(2), ..stage };
        let pressure = self.stall.pressure_at(self.moves);
        let siblings = std::mem::take(&mut self.siblings);
        let probes: Vec<_> =
            siblings.iter().map(|board| Probe::new(board, learner, stage, pressure)).collect();
        let best = probes
            .iter()
            .fold(&probes[0], |best, probe| if probe.estimate < best.estimate { probe } else { best });
        self.siblings = best.reached(random);
        self.moves += best.moves.max(1);
        let front = learner.scorer().finishing.front(best.leader.tiles());
        self.stall.record(Evaluation { cost: best.leader.manhattan() as i32, front }, self.moves);
        for (valued, slope) in loss_slopes(probes, stage) {
            learner.learn(&valued, slope);
        }
    }
}

impl<'a> Probe<'a> {
    fn new(board: &'a Slide, learner: &'a Learner, stage: Stage, pressure: i32) -> Self {
        let mut beam = Beam::new(board, learner.scorer(), stage.width, pressure);
        for _ in 0..stage.depth {
            if beam.advance(&Budget::untimed(), stage.width, pressure) == 0 {
                break;
            }
        }
        let path = beam.path_to_leader();
        let leader = board.after(&board.tiles_along(&path)).unwrap_or_else(|| board.clone());
        let (moves_left, end) = estimate(&leader, learner);
        let moves = path.len();
        Self { start: learner.value(board), beam, leader, end, moves, estimate: moves as f32 + moves_left }
    }

    fn error(&self) -> f32 {
        self.start.moves - self.estimate
    }

    /// The leader, and then others of its depth.
    fn reached(&self, random: &mut Random) -> Vec<Slide> {
        let mut others: Vec<_> = self.beam.boards().filter(|&tiles| tiles != self.leader.tiles()).collect();
        random.shuffle(&mut others);
        others.truncate(SIBLINGS - 1);
        let others = others.iter().map(|tiles| Slide::from_tiles(tiles.to_vec(), self.leader.goal().clone()));
        std::iter::once(self.leader.clone()).chain(others).collect()
    }
}

/// The moves that a board needs, and its value if that is what gave them.
fn estimate(board: &Slide, learner: &Learner) -> (f32, Option<Valued>) {
    let fewest = board.manhattan() as f32;
    if fewest == 0.0 {
        return (0.0, None);
    }
    let valued = learner.value(board);
    let moves = valued.moves.clamp(fewest, fewest * MOST_PER_STEP + MOST_EXTRA_MOVES);
    (moves, (moves == valued.moves).then_some(valued))
}

/// Values, each with the loss's slope in it.
fn loss_slopes(mut probes: Vec<Probe>, stage: Stage) -> Vec<(Valued, f32)> {
    let clip = |error: f32| error.clamp(-LARGEST_ERROR, LARGEST_ERROR);
    let count = probes.len() as f32;
    let mean_error = probes.iter().map(Probe::error).sum::<f32>() / count;
    let common = stage.common_weight * clip(mean_error);
    // The ends are so alike that one stands for all.
    let end = probes[0].end.take();
    let own_slope = |probe: Probe| {
        let own = clip(probe.error() - mean_error);
        (probe.start, own + common)
    };
    let end_slope = end.map(|end| (end, -stage.residual_weight * common * count));
    probes.into_iter().map(own_slope).chain(end_slope).collect()
}

/// A random walk from the goal, of up to about the steps that would mix it fully.
fn wander(goal: Goal, random: &mut Random) -> Slide {
    let size = goal.size();
    let mut tiles = goal.tiles();
    let mut blank = size.cells() - 1;
    let longest = size.cells().pow(2) * (1 + random.below(LONGEST_WALK));
    for _ in 0..random.below(longest) {
        if let Some(cell) = random.pick(&Direction::ALL).and_then(|direction| size.step(blank, direction)) {
            tiles.swap(std::mem::replace(&mut blank, cell), cell);
        }
    }
    Slide::from_tiles(tiles, goal)
}
