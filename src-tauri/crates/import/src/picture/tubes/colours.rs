//! Sorting the layers into colours. Likeness proposes the groups, and the counts choose among them.

use super::board::{Board, Liquid, Spot};
use super::profile::Cell;
use crate::picture::pixels::colour::{Colour, median, squared_unlikeness, unlikeness};

/// Layers this alike are one colour, whatever the counts say.
const SURELY_SAME: f32 = 7.0;
/// These are one colour unless the counts say that they are two.
const LIKELY_SAME: f32 = 22.0;
/// These can be one colour, under glare or shade, if the counts say so.
const POSSIBLY_SAME: f32 = 48.0;
/// Close colours are two only if they are this many times as far apart as the layers of each.
const CLEAR_GAP: f32 = 1.6;

/// Layers that are more like each other than like the rest.
struct Group {
    spots: Vec<Spot>,
    sum: [u32; 3],
    mean: Colour,
    /// How unlike its two halves are.
    spread: f32,
    /// The best way to part it into liquids, and what that earns.
    parts: Vec<Vec<Spot>>,
    credit: f32,
}

/// The liquids among the layers in view. `board` has all else that is known, and judges the counts.
pub(super) fn sort(cells: &[Vec<Cell>], board: &Board) -> Vec<Liquid> {
    let colour_of = |&(tube, layer): &Spot| cells[tube][layer].colour;
    let mut groups: Vec<Group> = Vec::new();
    for spot in board.spots().filter(|spot| !board.hidden.contains(spot)) {
        let single = Group::of(spot, colour_of(&spot), board);
        match groups.iter_mut().find(|group| unlikeness(group.mean, single.mean) < SURELY_SAME) {
            Some(group) => group.absorb(single, board),
            None => groups.push(single),
        }
    }
    // Groups that are each other's nearest can all be joined in one round.
    loop {
        let nearest = nearest(&groups);
        let mut joined: Vec<Option<Group>> = groups.into_iter().map(Some).collect();
        for (first, &second) in nearest.iter().enumerate() {
            if let Some(second) = second.filter(|&second| second > first && nearest[second] == Some(first))
                && let (Some(other), Some(group)) = (joined[second].take(), &mut joined[first])
            {
                group.absorb(other, board);
            }
        }
        groups = joined.into_iter().flatten().collect();
        if groups.len() == nearest.len() {
            break;
        }
    }
    let mut parts: Vec<Vec<Spot>> = groups.into_iter().flat_map(|group| group.parts).collect();
    parts.sort_by_key(|spots| spots.iter().min().copied());
    parts.into_iter().map(|spots| Liquid { colour: median(spots.iter().map(colour_of)), spots }).collect()
}

/// For each group, the one most like it, if the two could be one colour.
fn nearest(groups: &[Group]) -> Vec<Option<usize>> {
    let means: Vec<[f32; 3]> = groups.iter().map(|group| group.mean.map(f32::from)).collect();
    let mut nearest = vec![(POSSIBLY_SAME.powi(2), None); groups.len()];
    for (first, &mean) in means.iter().enumerate() {
        for (second, &other) in means[..first].iter().enumerate() {
            let apart = squared_unlikeness(mean, other);
            if apart < nearest[first].0 {
                nearest[first] = (apart, Some(second));
            }
            if apart < nearest[second].0 {
                nearest[second] = (apart, Some(first));
            }
        }
    }
    nearest.into_iter().map(|(_, group)| group).collect()
}

impl Group {
    fn of(spot: Spot, colour: Colour, board: &Board) -> Self {
        let sum = colour.map(u32::from);
        Self {
            spots: vec![spot],
            sum,
            mean: colour,
            spread: 0.0,
            parts: vec![vec![spot]],
            credit: board.credit(1),
        }
    }

    fn absorb(&mut self, other: Self, board: &Board) {
        let apart = unlikeness(self.mean, other.mean);
        let is_gap_clear = apart > SURELY_SAME.max(CLEAR_GAP * self.spread.max(other.spread));
        self.spots.extend(other.spots);
        self.sum = std::array::from_fn(|channel| self.sum[channel] + other.sum[channel]);
        self.mean = self.sum.map(|sum| (sum / self.spots.len() as u32) as u8);
        self.spread = apart;

        let as_one = board.credit(self.spots.len());
        let as_parts = self.credit + other.credit;
        let is_one =
            if apart < LIKELY_SAME { as_one >= as_parts || !is_gap_clear } else { as_one > as_parts };
        if is_one {
            self.parts = vec![self.spots.clone()];
            self.credit = as_one;
        } else {
            self.parts.extend(other.parts);
            self.credit = as_parts;
        }
    }
}
