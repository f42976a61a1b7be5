//! Numbers of one size that stand in evenly spaced rows and columns.

use std::collections::{BTreeMap, VecDeque};

use euclid::default::{Point2D, Vector2D};

use super::numbers::{LEAST_HEIGHT_RATIO, Number};

/// Numbers are centred on their tiles, or stand against the left or right side.
const ALIGNMENTS: [f32; 3] = [0.5, 0.0, 1.0];
/// Only numbers with this chance shape a lattice.
const LEAST_CHANCE: f32 = 0.3;
/// The clearest numbers are each tried as a start.
const MOST_SEEDS: usize = 150;
/// A number that is in this many lattices already has nothing new to start.
const ENOUGH_LATTICES: usize = 12;
/// The nearest neighbour may be a stray mark, so the next is tried too.
const NEIGHBOURS_TRIED: usize = 2;
/// How far a row may slope, or a column lean, as in a photograph.
const STEEPEST: f32 = 0.16;
/// In the numbers' heights.
const PITCHES: std::ops::Range<f32> = 1.1..16.0;
/// A cell's longer side over its shorter.
const MOST_OBLONG: f32 = 2.6;
/// How far from its place a number may be, as a share of the pitch.
const SLACK: f32 = 0.17;
/// Those of the smallest board.
const FEWEST_NUMBERS: usize = 5;
/// More than the largest board with a line of strays on each side.
const MOST_NUMBERS: usize = 150;

/// A row and a column.
pub(super) type Node = (i32, i32);

pub(super) struct Lattice<'a> {
    pub(super) alignment: f32,
    pub(super) members: BTreeMap<Node, &'a Number>,
    across: Vector2D<f32>,
    down: Vector2D<f32>,
}

pub(super) fn find(numbers: &[Number]) -> Vec<Lattice<'_>> {
    let mut lattices: Vec<Lattice> = Vec::new();
    let likely = || numbers.iter().filter(|number| number.chance >= LEAST_CHANCE);
    for seed in likely().take(MOST_SEEDS) {
        if lattices.iter().filter(|lattice| lattice.has(seed)).count() >= ENOUGH_LATTICES {
            continue;
        }
        let mut peers: Vec<&Number> = likely().filter(|number| are_of_a_size(seed, number)).collect();
        peers.sort_by(|a, b| a.bounds.center().y.total_cmp(&b.bounds.center().y));
        for alignment in ALIGNMENTS {
            for (across, down) in steps_from(seed, &peers, alignment) {
                let mut lattice =
                    Lattice { alignment, members: BTreeMap::from([((0, 0), seed)]), across, down };
                if !lattices.iter().any(|known| known.covers(&lattice, seed)) {
                    lattice.grow(seed, &peers);
                    lattices.extend((lattice.members.len() >= FEWEST_NUMBERS).then_some(lattice));
                }
            }
        }
    }
    lattices
}

fn are_of_a_size(a: &Number, b: &Number) -> bool {
    let ratio = a.bounds.height() / b.bounds.height();
    ratio.min(ratio.recip()) >= LEAST_HEIGHT_RATIO
}

/// The steps across and down that the seed's neighbours suggest.
fn steps_from(seed: &Number, peers: &[&Number], alignment: f32) -> Vec<(Vector2D<f32>, Vector2D<f32>)> {
    let offsets = peers.iter().map(|peer| peer.anchor(alignment) - seed.anchor(alignment));
    let across = shortest_steps_right(offsets.clone(), seed.bounds.height());
    let down = shortest_steps_right(offsets.map(Vector2D::yx), seed.bounds.height());
    let steps = across.iter().flat_map(|&across| down.iter().map(move |down| (across, down.yx())));
    steps.filter(|(across, down)| (across.x / down.y).max(down.y / across.x) <= MOST_OBLONG).collect()
}

/// A neighbour on the left gives the same step, turned round.
fn shortest_steps_right(offsets: impl Iterator<Item = Vector2D<f32>>, height: f32) -> Vec<Vector2D<f32>> {
    let is_step =
        |step: &Vector2D<f32>| PITCHES.contains(&(step.x / height)) && step.y.abs() < STEEPEST * step.x;
    let mut steps: Vec<_> = offsets.map(|offset| offset * offset.x.signum()).filter(is_step).collect();
    steps.sort_by(|a, b| a.x.total_cmp(&b.x));
    steps.dedup_by(|step, shorter| step.x < shorter.x * (1.0 + SLACK / 2.0));
    steps.truncate(NEIGHBOURS_TRIED);
    steps
}

impl<'a> Lattice<'a> {
    /// Whether growing `other` from `seed` would only find this lattice again.
    fn covers(&self, other: &Self, seed: &Number) -> bool {
        self.alignment == other.alignment
            && self.miss(self.across - other.across) < SLACK / 2.0
            && self.miss(self.down - other.down) < SLACK / 2.0
            && self.has(seed)
    }

    fn has(&self, number: &Number) -> bool {
        self.members.values().any(|&member| std::ptr::eq(member, number))
    }

    /// Each step is taken from the last number found, so that errors don't add up. Diagonals pass the gap.
    fn grow(&mut self, seed: &Number, peers: &[&'a Number]) {
        let mut queue = VecDeque::from([((0, 0), seed.anchor(self.alignment))]);
        while let Some(((row, column), point)) = queue.pop_front()
            && self.members.len() < MOST_NUMBERS
        {
            for (rows, columns) in [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)] {
                let node = (row + rows, column + columns);
                let expected = point + self.down * rows as f32 + self.across * columns as f32;
                if !self.members.contains_key(&node)
                    && let Some(number) = self.clearest_at(expected, peers)
                {
                    self.members.insert(node, number);
                    queue.push_back((node, number.anchor(self.alignment)));
                }
            }
        }
    }

    /// `peers` are in order from the top down.
    fn clearest_at(&self, point: Point2D<f32>, peers: &[&'a Number]) -> Option<&'a Number> {
        let first_below = |y: f32| peers.partition_point(|peer| peer.bounds.center().y < y);
        let reach = SLACK * self.down.y;
        let level = peers[first_below(point.y - reach)..first_below(point.y + reach)].iter().copied();
        let near = level.filter(|peer| self.miss(peer.anchor(self.alignment) - point) < SLACK);
        near.max_by(|a, b| a.weight().total_cmp(&b.weight()))
    }

    /// An offset's length, in pitches.
    fn miss(&self, offset: Vector2D<f32>) -> f32 {
        (offset.x.abs() / self.across.x).max(offset.y.abs() / self.down.y)
    }
}
