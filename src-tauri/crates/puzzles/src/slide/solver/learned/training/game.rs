//! One board that the network solves a few moves at a time, and what each turn teaches.
//!
//! A short, narrow beam from a board gives a better estimate than the board's own value: the moves
//! that it made, plus the value of where it got to. A beam only compares boards of one depth, so a
//! turn searches from a few such boards and learns mostly from how their errors differ.

use super::model::{Model, Pass};
use crate::search::Budget;
use crate::slide::solver::beam::{Beam, MOST_CELLS, Stall};
use crate::slide::solver::learned::network::Network;
use crate::slide::solver::learned::size_tables::SizeTables;
use crate::slide::solver::score::{BASE_PRESSURE, Evaluation, POINTS_PER_MOVE, Scorer};
use crate::slide::{Goal, Size, Slide, scramble};
use crate::{Puzzle, Random};

const SIBLINGS: usize = 4;
const DEPTH: usize = 12;
const WIDTH: usize = 8;
/// A game that makes no progress for this many moves is given up.
const PATIENCE: usize = 80;
/// Bounds on an estimate keep early errors from feeding on themselves. The lower is the Manhattan
/// distance, and the upper is so many times that, plus a few moves.
const MOST_PER_STEP: f32 = 3.0;
const MOST_EXTRA_MOVES: f32 = 30.0;
/// In moves. A larger error teaches no more.
const LARGEST_ERROR: f32 = 8.0;
/// The weight of the error that the siblings share. With none, the values drift without bound.
const COMMON_WEIGHT: f32 = 0.05;
/// How far that error is also laid on the board that a search got to (Baird's residual gradient).
const RESIDUAL_WEIGHT: f32 = 0.9;

/// The network as it is in this step, in both of its forms.
pub(super) struct Learner<'a> {
    pub model: &'a Model,
    pub network: &'a Network,
}

pub(super) struct Game<'a> {
    tables: &'a SizeTables,
    /// Boards from one layer of a beam.
    siblings: Vec<Slide>,
    moves: usize,
    stall: Stall,
}

/// A short search from one board.
struct Probe {
    start: Pass,
    /// Unless that is the goal, or its value is out of bounds.
    end: Option<Pass>,
    estimate: f32,
    moves: usize,
    /// The best board that it got to, and then others of that depth.
    reached: Vec<Slide>,
}

impl Probe {
    fn error(&self) -> f32 {
        self.start.value - self.estimate
    }
}

impl<'a> Game<'a> {
    pub(super) fn deal(size: Size, tables: &'a SizeTables, random: &mut Random) -> Self {
        Self {
            tables,
            siblings: vec![scramble(&Goal::blank_last(size), random)],
            moves: 0,
            stall: Stall::NONE,
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.siblings[0].is_solved() || self.stall.length_at(self.moves) > PATIENCE
    }

    /// Goes on from the most promising sibling. Returns values, each with the loss's slope in it.
    pub(super) fn take_turn(&mut self, learner: &Learner, random: &mut Random) -> Vec<(Pass, f32)> {
        // With one depth, the blank would only ever be seen on cells of one colour.
        let depth = DEPTH + random.below(2);
        let probe_all = |scorer: Scorer| {
            self.siblings
                .iter()
                .map(|board| self.probe(board, depth, scorer, learner.model, random))
                .collect()
        };
        let mut probes: Vec<_> = self.tables.score(learner.network, probe_all);
        probes.sort_by(|a, b| a.estimate.total_cmp(&b.estimate));
        self.siblings = std::mem::take(&mut probes[0].reached);
        self.moves += probes[0].moves.max(1);
        let leader = &self.siblings[0];
        let front = self.tables.finishing.front(leader.tiles());
        self.stall.record(Evaluation { cost: leader.manhattan() as i32, front }, self.moves);
        loss_slopes(probes)
    }

    fn probe(
        &self,
        board: &Slide,
        depth: usize,
        scorer: Scorer,
        model: &Model,
        random: &mut Random,
    ) -> Probe {
        let pressure = self.stall.pressure_at(self.moves);
        let mut beam = Beam::<MOST_CELLS>::new(board, scorer, WIDTH, pressure);
        for _ in 0..depth {
            if beam.advance(&Budget::untimed(), WIDTH, pressure) == 0 {
                break;
            }
        }
        let path = beam.path_to_leader();
        let leader = board.after(&board.tiles_along(&path)).unwrap_or_else(|| board.clone());
        let (moves_left, end) = self.estimate(&leader, model);
        let mut reached = vec![leader];
        let mut others: Vec<_> = beam.boards().filter(|&tiles| tiles != reached[0].tiles()).collect();
        random.shuffle(&mut others);
        others.truncate(SIBLINGS - 1);
        reached.extend(others.iter().map(|tiles| Slide::from_tiles(tiles.to_vec(), board.goal().clone())));
        let moves = path.len();
        Probe { start: self.pass(board, model), end, estimate: moves as f32 + moves_left, moves, reached }
    }

    /// The moves that a board needs, and its pass if that is what gave them.
    fn estimate(&self, board: &Slide, model: &Model) -> (f32, Option<Pass>) {
        let fewest = board.manhattan() as f32;
        if fewest == 0.0 {
            return (0.0, None);
        }
        let pass = self.pass(board, model);
        let moves = pass.value.clamp(fewest, fewest * MOST_PER_STEP + MOST_EXTRA_MOVES);
        (moves, (moves == pass.value).then_some(pass))
    }

    /// Its value is the whole score, with the part that is not learned.
    fn pass(&self, board: &Slide, model: &Model) -> Pass {
        let SizeTables { framing, finishing } = self.tables;
        let points = finishing.cost(finishing.front(board.tiles()), board.blank() as u8, BASE_PRESSURE);
        let mut pass = model.pass(framing, board);
        pass.value += points as f32 / POINTS_PER_MOVE as f32;
        pass
    }
}

fn loss_slopes(probes: Vec<Probe>) -> Vec<(Pass, f32)> {
    let clip = |error: f32| error.clamp(-LARGEST_ERROR, LARGEST_ERROR);
    let mean_error = probes.iter().map(Probe::error).sum::<f32>() / probes.len() as f32;
    let common = COMMON_WEIGHT * clip(mean_error);
    let mut slopes = Vec::new();
    for probe in probes {
        let own = clip(probe.error() - mean_error);
        slopes.push((probe.start, own + common));
        slopes.extend(probe.end.map(|end| (end, -RESIDUAL_WEIGHT * common)));
    }
    slopes
}
