//! Turns a batch of nodes into the children that are within the limit.
//!
//! Much of a lookup's time is a wait for memory. Sending for all of a batch's bits before reading
//! any hides that wait. Which steps pass a test is unpredictable, so each is written out and only
//! a counter depends on the answer.

use super::database::Database;
use super::filter::{REJECT, State};
use super::layout::Edge;
use super::pattern::{Lookup, Place};
use crate::slide::{Direction, Slide};

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    /// Four bits for each cell.
    tiles: u64,
    /// The three patterns on the board, then on its mirror image.
    places: [Place; 6],
    sums: [u8; 2],
    filter: State,
    pub blank: u8,
    /// Its place in the batch that it came from.
    pub parent: u16,
}

impl Node {
    /// Lower for a node that is likelier to be as near the goal as its bound says.
    pub(super) fn promise(&self) -> u16 {
        u16::from(self.sums[0]) + u16::from(self.sums[1])
    }

    /// No solution is shorter. It is 0 exactly at the goal.
    pub(super) fn bound(&self) -> u8 {
        self.sums[0].max(self.sums[1])
    }
}

/// One step of the blank from one node. Its pairs are in the order of lookup.
#[derive(Clone, Copy, Default)]
struct Step {
    places: [Place; 2],
    address: u32,
    parent: u16,
    /// The blank's cell times four, plus its direction.
    way: u8,
    /// The tile, plus 16 if the mirror image is looked up first.
    piece: u8,
    sums: [u8; 2],
}

/// Working space.
#[derive(Default)]
pub(super) struct Steps(Vec<Step>);

pub(super) struct Expander<'a> {
    filter: &'a [[State; 4]],
    /// By `Step::piece`: the pattern that holds the tile, and its slot in `Node::places`.
    lookups: [(Lookup<'a>, usize); 32],
    /// By `Step::way`: where the blank goes, and the tile's edge on the board and in the mirror.
    targets: [u8; 64],
    edges: [[Edge; 64]; 2],
    pub root: Node,
}

impl<'a> Expander<'a> {
    /// The board must be solvable.
    pub(super) fn new(database: &'a Database, start: &Slide) -> Self {
        let (size, blank) = (start.size(), start.blank());
        let mut expander = Self {
            filter: &database.filter.next,
            lookups: [(database.patterns[0].lookup(), 0); 32],
            targets: [0; 64],
            edges: [[Edge::default(); 64]; 2],
            root: Node { blank: blank as u8, filter: blank as State, ..Node::default() },
        };
        for side in 0..2 {
            // Reflecting a square in its diagonal, and renumbering, gives a board as far from the goal.
            let image = |cell: usize| match size.place(cell) {
                (column, row) if side == 1 && size.width() == size.height() => column * size.width() + row,
                _ => cell,
            };
            let mut board = [0; 16];
            for (cell, &tile) in start.tiles().iter().enumerate() {
                let number = tile.checked_sub(1).map_or(0, |home| image(home.into()) as u8 + 1);
                board[image(cell)] = number;
                expander.root.tiles |= u64::from(tile) << (4 * cell);
                if let Some(index) =
                    database.patterns.iter().position(|pattern| pattern.tiles.contains(&number))
                {
                    expander.lookups[side * 16 + usize::from(tile)] =
                        (database.patterns[index].lookup(), side * 3 + index);
                }
                for (way, direction) in (cell * 4..).zip(Direction::ALL) {
                    let target = size.step(cell, direction).unwrap_or(cell);
                    (expander.targets[way], expander.edges[side][way]) =
                        (target as u8, Edge::new(image(target), image(cell)));
                }
            }
            for (index, pattern) in database.patterns.iter().enumerate() {
                let (place, moves) = pattern.locate(&board, image(blank));
                expander.root.places[side * 3 + index] = place;
                expander.root.sums[side] += moves;
            }
        }
        expander
    }

    /// Replaces `children` with those that are no duplicates and need fewer than `left` moves.
    pub(super) fn expand(
        &self,
        batch: &[Node],
        left: u8,
        Steps(steps): &mut Steps,
        children: &mut Vec<Node>,
    ) {
        if steps.len() < batch.len() * 4 {
            steps.resize(batch.len() * 4, Step::default());
        }
        let mut count = 0;
        for (parent, node) in batch.iter().enumerate() {
            for (way, filter) in (node.blank * 4..).zip(self.filter[node.filter as usize]) {
                (steps[count].parent, steps[count].way) = (parent as u16, way);
                count += usize::from(filter != REJECT);
            }
        }
        for step in &mut steps[..count] {
            let node = &batch[usize::from(step.parent)];
            let tile = (node.tiles >> (4 * self.targets[usize::from(step.way % 64)])) as u8 % 16;
            // The side with the higher sum goes first, since it rules out more.
            step.piece = tile + 16 * u8::from(node.sums[1] > node.sums[0]);
            step.sums = [node.bound(), node.sums[0].min(node.sums[1])];
        }
        count = self.keep_within::<0>(left, batch, &mut steps[..count]);
        count = self.keep_within::<1>(left, batch, &mut steps[..count]);
        children.clear();
        children.extend(steps[..count].iter().map(|step| batch[usize::from(step.parent)]));
        for (child, step) in children.iter_mut().zip(&*steps) {
            let (tile, target) = (u64::from(step.piece % 16), self.targets[usize::from(step.way % 64)]);
            child.tiles ^= tile << (4 * target) | tile << (4 * child.blank);
            child.filter = self.filter[child.filter as usize][usize::from(step.way % 4)];
            (child.blank, child.parent) = (target, step.parent);
            for turn in 0..2 {
                let piece = step.piece(turn);
                (child.places[self.lookups[piece].1], child.sums[piece / 16]) =
                    (step.places[turn], step.sums[turn]);
            }
        }
    }

    /// Looks each step up on one side, moves those that stay below `left` to the front, and
    /// returns how many they are.
    #[inline(never)]
    fn keep_within<const TURN: usize>(&self, left: u8, batch: &[Node], steps: &mut [Step]) -> usize {
        for step in steps.iter_mut() {
            let (lookup, slot) = &self.lookups[step.piece(TURN)];
            let edge = self.edges[step.piece(TURN) / 16][usize::from(step.way % 64)];
            (step.places[TURN], step.address) =
                lookup.follow(batch[usize::from(step.parent)].places[*slot], edge);
        }
        let mut count = 0;
        for index in 0..steps.len() {
            let mut step = steps[index];
            let bit = self.lookups[step.piece(TURN)].0.bit(step.address);
            step.sums[TURN] = step.sums[TURN].wrapping_add_signed(step.places[TURN].settle(bit));
            steps[count] = step;
            count += usize::from(step.sums[TURN] < left);
        }
        count
    }
}

impl Step {
    /// The tile, plus 16 if this turn looks at the mirror image.
    #[inline(always)]
    fn piece(&self, turn: usize) -> usize {
        (usize::from(self.piece) ^ (16 * turn)) % 32
    }
}
