//! The simulated players that rate puzzles: beam searches that misjudge positions.

use rustc_hash::FxHashSet;

use super::graph::{Graph, MOVE_COST, NodeId, START, Step, Viewpoint};
use super::{HIGHEST, LOWEST, ORDINARY};
use crate::Random;

/// Up to this rating a rater follows one line of play, and so never looks ahead.
const FIRST_PLANNER: f64 = 1100.0;
/// The points from there to the highest rating, over which the width grows by a steady factor.
const PLANNING_POINTS: f64 = HIGHEST as f64 - FIRST_PLANNER;

/// An ordinary player misjudges a position by up to so many moves. That falls by a steady factor from
/// `Viewpoint::BEGINNER_NOISE`, down to a least that keeps any two games from being the same.
const ORDINARY_NOISE: f64 = 2.3;
const LEAST_NOISE: f64 = 1.0;

/// Widths are counted in parts of a line, so that strength has no steps.
const PARTS: usize = 100;

pub(super) struct Rater {
    width_in_parts: usize,
    noise: usize,
}

impl Rater {
    pub(super) fn new<V: Viewpoint>(rating: f64) -> Self {
        let width = V::WIDEST.powf((rating - FIRST_PLANNER).max(0.0) / PLANNING_POINTS);
        let inexperience = (f64::from(ORDINARY) - rating) / f64::from(ORDINARY - LOWEST);
        let noise = ORDINARY_NOISE * (V::BEGINNER_NOISE / ORDINARY_NOISE).powf(inexperience);
        Self {
            width_in_parts: (width * PARTS as f64) as usize,
            noise: (noise.max(LEAST_NOISE) * f64::from(MOVE_COST)) as usize,
        }
    }

    /// Plays one game, in which no position is visited twice.
    pub(super) fn wins(
        &self,
        graph: &mut Graph<impl Viewpoint>,
        allowance: usize,
        random: &mut Random,
    ) -> bool {
        let mut visited = FxHashSet::from_iter([START]);
        let mut lines = vec![START];
        let mut choices = Vec::new();
        for _ in 0..allowance {
            choices.clear();
            for &line in &lines {
                let steps = graph.steps_from(line).iter().filter(|(_, next)| !visited.contains(next));
                choices.extend(steps.map(|&(step, next)| (self.misjudge(step, random), next)));
            }
            if choices.is_empty() || choices.iter().any(|(step, _)| step.solves) {
                return !choices.is_empty();
            }
            choices.sort_by_key(|(step, _)| step.cost);
            let width = (self.width_in_parts + random.below(PARTS)) / PARTS;
            lines = keep_best(&choices, width, &mut visited);
        }
        false
    }

    fn misjudge(&self, step: Step, random: &mut Random) -> Step {
        Step { cost: step.cost + random.below(self.noise) as i32, ..step }
    }
}

/// The choices are best first. To see what a move reveals one must make it, and give up every other line.
fn keep_best(choices: &[(Step, NodeId)], width: usize, visited: &mut FxHashSet<NodeId>) -> Vec<NodeId> {
    let must_commit = choices[0].0.reveals;
    let width = if must_commit { 1 } else { width };
    let open = choices.iter().filter(|(step, _)| must_commit || !step.reveals);
    open.map(|&(_, next)| next).filter(|&next| visited.insert(next)).take(width).collect()
}
