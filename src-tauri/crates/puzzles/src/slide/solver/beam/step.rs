//! A beam, and its step from one depth to the next.
//!
//! Children are chosen on one thread and then scored, which is most of the work, on any number. So
//! the result does not depend on the cores.

use rayon::prelude::*;

use super::layer::{Choice, Layer};
use super::outlook::{Arrival, BARRED, Outlook, SOLVED};
use super::selection::{OVERFLOW_PARTS, Seen, most_children};
use super::spread::Thresholds;
use super::trail::Trail;
use crate::search::Budget;
use crate::slide::Slide;
use crate::slide::solver::path::Path;
use crate::slide::solver::score::{Board, Evaluation, Scorer};

/// Nodes are handled this many at a time: few enough for the cores to finish together and for a
/// prompt cancel, and enough that reading the clock costs nothing.
pub(crate) const BATCH: usize = 256;
pub(crate) const PARENTS_BETWEEN_CHECKS: usize = 16_384;

/// The best board of a layer.
#[derive(Clone, Copy)]
struct Leader {
    score: i32,
    evaluation: Evaluation,
    depth: usize,
    index: usize,
}

pub(crate) struct Beam<'a, const CELLS: usize> {
    start: &'a Slide,
    scorer: Scorer<'a>,
    layer: Layer<CELLS>,
    next: Layer<CELLS>,
    /// The children of one batch of parents that score well enough.
    candidates: Vec<Choice>,
    choices: Vec<Choice>,
    seen: Seen,
    trail: Trail,
    leader: Leader,
}

/// The memory that each unit of width takes, with room for `cells` in a node.
pub(super) fn bytes_per_width(cells: usize, depth: usize) -> usize {
    let node = size_of::<Board<0>>() + 3 * cells + size_of::<Outlook>();
    let layers = (2 * node + size_of::<Choice>()) * (OVERFLOW_PARTS + 1) / OVERFLOW_PARTS;
    layers + Seen::BYTES_PER_NODE + Trail::bytes_for(depth)
}

impl<'a, const CELLS: usize> Beam<'a, CELLS> {
    pub(crate) fn new(start: &'a Slide, scorer: Scorer<'a>, width: usize, pressure: i32) -> Self {
        let mut board = Board::new(start, scorer.costs);
        let outlook = Outlook::of(&mut board, Arrival::at_start(start, scorer), scorer, pressure);
        // Layers that grew by steps would leave freed blocks behind, which count towards the peak.
        let capacity = most_children(width) + 1;
        let mut layer = Layer::with_capacity(capacity);
        layer.boards.push(board);
        layer.outlooks.push(outlook);
        Self {
            start,
            scorer,
            layer,
            next: Layer::with_capacity(capacity),
            candidates: Vec::new(),
            choices: Vec::with_capacity(capacity),
            seen: Seen::new(width),
            trail: Trail::default(),
            leader: Leader { score: BARRED, evaluation: Evaluation::default(), depth: 0, index: 0 },
        }
    }

    /// Replaces the layer with about `width` of its children, and returns how many. That is 0 if
    /// the search is over: at the goal, at a dead end or out of time.
    pub(crate) fn advance(&mut self, budget: &Budget, width: usize, pressure: i32) -> usize {
        let Some(leader) = self.choose_children(budget, width) else { return 0 };
        self.leader = leader;
        if leader.score == SOLVED || self.make_children(budget, pressure).is_none() {
            return 0;
        }
        std::mem::swap(&mut self.layer, &mut self.next);
        self.layer.boards.len()
    }

    /// Returns the best of them, unless there is none or the time is up.
    fn choose_children(&mut self, budget: &Budget, width: usize) -> Option<Leader> {
        let Self { layer: Layer { outlooks, .. }, candidates, choices, seen, trail, leader, .. } = self;
        let thresholds = Thresholds::new(outlooks, width);
        let depth = leader.depth + 1;
        let mut kept = trail.add_layer(outlooks.len());
        let mut best = Leader { score: BARRED, ..*leader };
        choices.clear();
        for first in (0..outlooks.len()).step_by(BATCH) {
            if first % PARENTS_BETWEEN_CHECKS == 0 && budget.is_over() {
                return None;
            }
            for (parent, outlook) in outlooks.iter().enumerate().skip(first).take(BATCH) {
                for direction in thresholds.steps_within(outlook).iter() {
                    let hash = outlook.hash_after(direction);
                    seen.prefetch(hash);
                    candidates.push(Choice::new(parent, direction, hash));
                }
            }
            for choice in candidates.drain(..) {
                let parent = &outlooks[choice.parent()];
                let score = parent.scores[choice.direction()];
                let is_surplus = seen.test_and_set(choice.hash) || choices.len() > most_children(width);
                if is_surplus && score != SOLVED {
                    continue;
                }
                if score < best.score {
                    let evaluation = parent.evaluations[choice.direction()];
                    best = Leader { score, evaluation, depth, index: choices.len() };
                }
                kept.mark(choice.parent(), choice.direction());
                choices.push(choice);
            }
        }
        (best.score != BARRED).then_some(best)
    }

    /// `None` if the time is up.
    fn make_children(&mut self, budget: &Budget, pressure: i32) -> Option<()> {
        let Self { scorer, layer, next, choices, .. } = self;
        let make_batch =
            |((boards, outlooks), choices): ((&mut [Board<CELLS>], &mut [Outlook]), &[Choice])| {
                layer.make_children(choices, boards, outlooks, *scorer, pressure);
                (!budget.is_over()).then_some(())
            };
        let Layer { boards, outlooks } = next;
        boards.resize(choices.len(), layer.boards[0]);
        outlooks.resize(choices.len(), layer.outlooks[0]);
        if budget.parallel && choices.len() > BATCH {
            let children = boards.par_chunks_mut(BATCH).zip(outlooks.par_chunks_mut(BATCH));
            children.zip(choices.par_chunks(BATCH)).try_for_each(make_batch)
        } else {
            let children = boards.chunks_mut(BATCH).zip(outlooks.chunks_mut(BATCH));
            children.zip(choices.chunks(BATCH)).try_for_each(make_batch)
        }
    }

    /// Of the best board at the greatest depth.
    pub(crate) fn leader(&self) -> Evaluation {
        self.leader.evaluation
    }

    pub(crate) fn path_to_leader(&self) -> Path {
        let mut blank = self.start.blank() as u8;
        let mut path = Path::new();
        for direction in self.trail.directions_to(self.leader.depth, self.leader.index) {
            blank = self.scorer.finishing.geometry.neighbours(blank)[direction];
            path.push(blank);
        }
        path
    }

    /// The tiles of each board in the layer.
    pub(crate) fn boards(&self) -> impl Iterator<Item = &[u8]> {
        self.layer.boards.iter().map(|board| &board.tiles[..self.start.tiles().len()])
    }
}
