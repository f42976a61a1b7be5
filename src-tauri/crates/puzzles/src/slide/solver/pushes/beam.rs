//! Beam search in which each depth is one push.

use rayon::prelude::*;

use super::axis::Axis;
use super::node::{Node, Push, Stroke};
use crate::search::Budget;
use crate::slide::Slide;
use crate::slide::solver::beam::{
    BARRED, BATCH, OVERFLOW_PARTS, PARENTS_BETWEEN_CHECKS, PATIENCE, SOLVED, Seen, Stall, Sweep,
    most_children, threshold,
};
use crate::slide::solver::path::Path;
use crate::slide::solver::score::{BASE_PRESSURE, Evaluation, Scorer};

/// How a node came from the layer before.
#[derive(Clone, Copy)]
struct Link {
    parent: u32,
    stroke: Stroke,
}

/// The best board of a layer.
#[derive(Clone, Copy)]
struct Leader {
    score: i32,
    evaluation: Evaluation,
    index: usize,
}

struct Beam<'a> {
    scorer: Scorer<'a>,
    budget: &'a Budget<'a>,
    layer: Vec<Node>,
    next: Vec<Node>,
    /// The children that are yet to be made, each with its parent.
    choices: Vec<(u32, Push)>,
    seen: Seen,
    /// By depth, the way back from each node.
    trail: Vec<Vec<Link>>,
}

/// The memory that each unit of width takes.
pub(super) fn bytes_per_width(depth: usize) -> usize {
    let node = 2 * size_of::<Node>() + size_of::<(u32, Push)>() + depth * size_of::<Link>();
    node * (OVERFLOW_PARTS + 1) / OVERFLOW_PARTS + Seen::BYTES_PER_NODE
}

pub(super) fn sweep(
    start: &Slide,
    scorer: Scorer,
    budget: &Budget,
    to_beat: usize,
    width_at: &dyn Fn(usize, u64) -> usize,
) -> Sweep {
    let mut beam = Beam {
        scorer,
        budget,
        layer: Axis::BOTH.map(|axis| Node::root(start, axis, scorer, BASE_PRESSURE)).to_vec(),
        next: Vec::new(),
        choices: Vec::new(),
        seen: Seen::new(width_at(0, 0)),
        trail: Vec::new(),
    };
    let mut stall = Stall::NONE;
    let mut nodes = 0;
    let mut best = 0;
    for depth in 1..to_beat {
        let Some(leader) = beam.choose_children(width_at(depth, nodes)) else { break };
        best = leader.index;
        stall.record(leader.evaluation, depth);
        let is_done = leader.score == SOLVED || stall.length_at(depth) > PATIENCE;
        if is_done || beam.make_children(stall.pressure_at(depth)).is_none() {
            break;
        }
        nodes += beam.layer.len() as u64;
    }
    Sweep { path: beam.path_to(start, best), nodes }
}

impl Beam<'_> {
    /// Returns the best of them, unless there is none or the time is up.
    fn choose_children(&mut self, width: usize) -> Option<Leader> {
        let threshold = threshold(&self.layer, width, |node| node.scores);
        let mut best = Leader { score: BARRED, evaluation: Evaluation::default(), index: 0 };
        self.choices.clear();
        for (parent, node) in self.layer.iter().enumerate() {
            if parent % PARENTS_BETWEEN_CHECKS == 0 && self.budget.is_over() {
                return None;
            }
            for (&score, &push) in node.scores.iter().zip(&node.pushes) {
                let is_wanted = score <= threshold && self.choices.len() <= most_children(width);
                if score != SOLVED && (!is_wanted || self.seen.test_and_set(push.hash)) {
                    continue;
                }
                if score < best.score {
                    best = Leader { score, evaluation: push.evaluation, index: self.choices.len() };
                }
                self.choices.push((parent as u32, push));
            }
        }
        if self.choices.is_empty() {
            return None;
        }
        let links = self.choices.iter().map(|&(parent, push)| Link { parent, stroke: push.stroke });
        self.trail.push(links.collect());
        Some(best)
    }

    /// Replaces the layer with the chosen children. `None` if the time is up.
    fn make_children(&mut self, pressure: i32) -> Option<()> {
        let Self { scorer, budget, layer, next, choices, .. } = self;
        let make_batch = |(children, choices): (&mut [Node], &[(u32, Push)])| {
            for (child, &(parent, push)) in children.iter_mut().zip(choices) {
                *child = layer[parent as usize];
                child.push(*scorer, push, pressure);
            }
            (!budget.is_over()).then_some(())
        };
        next.resize(choices.len(), layer[0]);
        if budget.parallel && choices.len() > BATCH {
            next.par_chunks_mut(BATCH).zip(choices.par_chunks(BATCH)).try_for_each(make_batch)?;
        } else {
            next.chunks_mut(BATCH).zip(choices.chunks(BATCH)).try_for_each(make_batch)?;
        }
        std::mem::swap(layer, next);
        Some(())
    }

    /// To the node at `index` in the last layer that was chosen.
    fn path_to(&self, start: &Slide, mut index: usize) -> Path {
        let mut strokes = Vec::new();
        for links in self.trail.iter().rev() {
            strokes.push(links[index].stroke);
            index = links[index].parent as usize;
        }
        let mut path = Path::new();
        for stroke in strokes.into_iter().rev() {
            let blank = path.last().copied().unwrap_or(start.blank() as u8);
            path.extend(stroke.cells(self.scorer, blank));
        }
        path
    }
}
