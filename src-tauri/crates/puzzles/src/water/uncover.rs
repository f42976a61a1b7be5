//! Guides a player through a level whose lower layers they can't see yet.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::position::UNKNOWN;
use super::special_faults::covered_tube_in_the_way;
use super::{Pour, Vessel, Water, WaterDraft, WaterFault, solve};
use crate::Puzzle;
use crate::search::{Budget, Verdict};

const POSITIONS_SEARCHED: usize = 8000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guidance {
    /// The pours so far lead nowhere, so the level must be started again. What is known stays so.
    pub restart: bool,
    /// The tubes before `pours`. No solver takes them while a layer is unknown.
    pub water: Water,
    pub pours: Vec<Pour>,
    pub then: Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// The player is to name this layer, which is the same in the start position.
    Ask { tube: usize, layer: usize },
    /// Every layer is known.
    Solve,
    /// No way to uncover another was found, or a covered tube has to open first.
    Stuck,
}

/// What to do next, after the pours `made` from `start`.
pub fn guide(start: &WaterDraft, made: &[Pour], budget: &Budget) -> Result<Guidance, WaterFault> {
    start.check()?;
    let first = start.clone().deduced().as_seen();
    let mut gone_back = start.clone();
    gone_back.go_back();
    let first_again = gone_back.deduced().as_seen();
    let is_all_known = !first.tubes().flatten().any(|&layer| layer == UNKNOWN);
    let plan = |from: &Water| {
        if !is_all_known {
            return roomiest_uncovering(from);
        }
        let can_be_won = covered_tube_in_the_way(from).is_none()
            && (*from == first_again || solve(from, budget).verdict != Verdict::Unsolvable);
        can_be_won.then(Vec::new)
    };
    let now = after_known(&first, made);
    let (restart, pours, water) = match (now.as_ref().and_then(plan), now) {
        (Some(pours), Some(now)) => (false, Some(pours), now),
        (_, Some(now)) if made.is_empty() => (false, None, now),
        (_, now) => match (plan(&first_again), now) {
            // Going back would gain nothing, while a tube may have opened here.
            (None, Some(now)) if now.vessels().any(Vessel::is_covered) => (false, None, now),
            (pours, _) => (true, pours, first_again.clone()),
        },
    };
    let end = if is_all_known && pours.is_some() { Next::Solve } else { Next::Stuck };
    let pours = pours.unwrap_or_default();
    let then = water.after(&pours).as_ref().and_then(uncovered).unwrap_or(end);
    Ok(Guidance { restart, water, pours, then })
}

/// `None` if a pour is illegal, or moves an unknown layer.
fn after_known(start: &Water, pours: &[Pour]) -> Option<Water> {
    let mut water = start.clone();
    for &pour in pours {
        if water.tube(pour.from).last() == Some(&UNKNOWN) {
            return None;
        }
        water.play(pour)?;
    }
    Some(water)
}

fn uncovered(water: &Water) -> Option<Next> {
    let is_open = |tube: usize| !water.vessel(tube as u8).is_shut();
    let mut tubes = water.tubes().enumerate();
    let (tube, layers) = tubes.find(|&(tube, layers)| layers.last() == Some(&UNKNOWN) && is_open(tube))?;
    Some(Next::Ask { tube, layer: layers.len() - 1 })
}

/// Of the ways to bring an unknown layer to the top, the shortest that leaves the most tubes empty.
fn roomiest_uncovering(start: &Water) -> Option<Vec<Pour>> {
    let mut seen = FxHashSet::from_iter([start.canonical()]);
    let mut queue = VecDeque::from([(start.clone(), Vec::new())]);
    let mut best: Option<(usize, Vec<Pour>)> = None;
    while let Some((water, line)) = queue.pop_front() {
        if uncovered(&water).is_some() {
            let empty = water.tubes().filter(|tube| tube.is_empty()).count();
            if best.as_ref().is_none_or(|(most, _)| empty > *most) {
                best = Some((empty, line));
            }
        } else if seen.len() < POSITIONS_SEARCHED {
            for pour in water.moves() {
                let next = water.after(&[pour]).filter(|next| seen.insert(next.canonical()));
                queue.extend(next.map(|next| (next, [&line[..], &[pour]].concat())));
            }
        }
    }
    best.map(|(_, line)| line)
}
