//! Turns a batch of nodes into the children that are within the limit.
//!
//! Much of a lookup's time is a wait for memory. Sending for all of a batch's bits before reading
//! any hides that wait. Which steps pass a test is unpredictable, so each is written out and only
//! a counter depends on the answer.

use super::database::{Database, PATTERNS};
use super::filter::{REJECT, State};
use super::layout::Edge;
use super::packed::{MAX_CELLS, PackedBoard};
use super::path::DIRECTIONS;
use super::pattern::{Lookup, Placement};
use crate::slide::{Direction, Goal, Slide};

/// Each board is looked up as it is and as its mirror image.
const SIDES: usize = 2;
const BOARD: usize = 0;
const MIRROR: usize = 1;
/// The two lookups of a step. Which side comes first differs from node to node.
const FIRST: usize = 0;
const SECOND: usize = 1;

const EXITS: usize = MAX_CELLS * DIRECTIONS;
const SIDED_TILES: usize = MAX_CELLS * SIDES;

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    tiles: PackedBoard,
    /// The patterns on the board, then on its mirror image.
    placements: [Placement; SIDES * PATTERNS],
    /// For each side, the moves that its patterns need in all.
    bounds: [u8; SIDES],
    filter: State,
    pub blank: u8,
    /// Its place in the batch that it came from.
    pub parent: u16,
}

impl Node {
    /// No solution is shorter. It is 0 exactly at the goal.
    pub(super) fn bound(&self) -> u8 {
        self.bounds[BOARD].max(self.bounds[MIRROR])
    }

    /// Lower for a node that is likelier to be as near the goal as its bound says.
    pub(super) fn sum_of_bounds(&self) -> u16 {
        u16::from(self.bounds[BOARD]) + u16::from(self.bounds[MIRROR])
    }
}

/// A cell and the direction in which the blank leaves it, as one index.
#[derive(Clone, Copy, Default)]
struct Exit(u8);

impl Exit {
    #[inline(always)]
    fn new(cell: u8, direction: usize) -> Self {
        Self(cell * DIRECTIONS as u8 + direction as u8)
    }

    /// The remainder changes nothing, but spares a bounds check.
    #[inline(always)]
    fn index(self) -> usize {
        usize::from(self.0) % EXITS
    }

    #[inline(always)]
    fn direction(self) -> usize {
        usize::from(self.0) % DIRECTIONS
    }
}

/// A tile and the side on which it is looked up, as one index.
#[derive(Clone, Copy, Default)]
struct SidedTile(u8);

impl SidedTile {
    #[inline(always)]
    fn new(tile: u8, side: usize) -> Self {
        Self(tile + (MAX_CELLS * side) as u8)
    }

    /// Itself in the first turn, and the same tile on the other side in the second.
    #[inline(always)]
    fn in_turn(self, turn: usize) -> Self {
        Self(self.0 ^ (MAX_CELLS * turn) as u8)
    }

    #[inline(always)]
    fn index(self) -> usize {
        usize::from(self.0) % SIDED_TILES
    }

    #[inline(always)]
    fn tile(self) -> u8 {
        self.0 % MAX_CELLS as u8
    }

    #[inline(always)]
    fn side(self) -> usize {
        self.index() / MAX_CELLS
    }
}

/// One step of the blank from one node. Its arrays are in the order of lookup.
#[derive(Clone, Copy, Default)]
struct Step {
    placements: [Placement; SIDES],
    /// Of the bit that is being fetched.
    address: u32,
    parent: u16,
    exit: Exit,
    /// The tile that moves, on the side that is looked up first.
    tile: SidedTile,
    bounds: [u8; SIDES],
}

/// Working space.
#[derive(Default)]
pub(super) struct Steps(Vec<Step>);

/// The pattern that holds a tile, and its slot in `Node::placements`.
#[derive(Clone, Copy)]
struct TilePattern<'a> {
    lookup: Lookup<'a>,
    slot: usize,
}

pub(super) struct Expander<'a> {
    filter: &'a [[State; DIRECTIONS]],
    /// By `SidedTile`.
    patterns: [TilePattern<'a>; SIDED_TILES],
    /// By `Exit`: where the blank goes, and the tile's edge on each side.
    targets: [u8; EXITS],
    edges: [[Edge; EXITS]; SIDES],
    pub root: Node,
}

impl<'a> Expander<'a> {
    /// The board must be solvable.
    pub(super) fn new(database: &'a Database, start: &Slide) -> Self {
        let unused = TilePattern { lookup: database.patterns[0].lookup(), slot: 0 };
        let mut expander = Self {
            filter: &database.filter.next,
            patterns: [unused; SIDED_TILES],
            targets: [0; EXITS],
            edges: [[Edge::default(); EXITS]; SIDES],
            root: root(database, start),
        };
        for side in [BOARD, MIRROR] {
            expander.fill_in_patterns(database, side);
            expander.fill_in_exits(&database.goal, side);
        }
        expander
    }

    fn fill_in_patterns(&mut self, database: &'a Database, side: usize) {
        for (index, pattern) in database.patterns.iter().enumerate() {
            for &image in &pattern.tiles {
                // A mirror image is its own inverse.
                let tile = SidedTile::new(tile_on_side(&database.goal, side, image), side);
                let slot = side * PATTERNS + index;
                self.patterns[tile.index()] = TilePattern { lookup: pattern.lookup(), slot };
            }
        }
    }

    fn fill_in_exits(&mut self, goal: &Goal, side: usize) {
        let size = goal.size();
        for cell in 0..size.cells() {
            for direction in Direction::ALL {
                let exit = Exit::new(cell as u8, direction as usize).index();
                // The filter rejects a step off the board, so its entry is never read.
                let target = size.step(cell, direction).unwrap_or(cell);
                self.targets[exit] = target as u8;
                self.edges[side][exit] =
                    Edge::new(cell_on_side(goal, side, target), cell_on_side(goal, side, cell));
            }
        }
    }

    /// Replaces `children` with those that are no duplicates and need fewer than `moves_left`.
    pub(super) fn expand(&self, batch: &[Node], moves_left: u8, steps: &mut Steps, children: &mut Vec<Node>) {
        let steps = self.list_steps(batch, steps);
        let steps = self.keep_within::<FIRST>(moves_left, batch, steps);
        let steps = self.keep_within::<SECOND>(moves_left, batch, steps);
        children.clear();
        children.extend(steps.iter().map(|step| batch[usize::from(step.parent)]));
        for (child, step) in children.iter_mut().zip(steps) {
            self.apply(step, child);
        }
    }

    /// The steps that the filter lets through.
    #[inline(always)]
    fn list_steps<'s>(&self, batch: &[Node], Steps(steps): &'s mut Steps) -> &'s mut [Step] {
        if steps.len() < batch.len() * DIRECTIONS {
            steps.resize(batch.len() * DIRECTIONS, Step::default());
        }
        let steps = steps.as_mut_slice();
        let mut count = 0;
        for (parent, node) in batch.iter().enumerate() {
            for (direction, state) in self.filter[node.filter as usize].into_iter().enumerate() {
                steps[count].parent = parent as u16;
                steps[count].exit = Exit::new(node.blank, direction);
                count += usize::from(state != REJECT);
            }
        }
        &mut steps[..count]
    }

    /// The side with the higher bound goes first, since it rules out more.
    #[inline(always)]
    fn choose_first_side(&self, node: &Node, step: &mut Step) {
        let tile = node.tiles.get(self.targets[step.exit.index()]);
        let [board, mirror] = node.bounds;
        step.tile = SidedTile::new(tile, if mirror > board { MIRROR } else { BOARD });
        step.bounds = [board.max(mirror), board.min(mirror)];
    }

    /// Looks each step up on one side, and returns those whose bound stays below `moves_left`.
    #[inline(never)]
    fn keep_within<'s, const TURN: usize>(
        &self,
        moves_left: u8,
        batch: &[Node],
        steps: &'s mut [Step],
    ) -> &'s mut [Step] {
        for step in steps.iter_mut() {
            let node = &batch[usize::from(step.parent)];
            if TURN == FIRST {
                self.choose_first_side(node, step);
            }
            let tile = step.tile.in_turn(TURN);
            let pattern = &self.patterns[tile.index()];
            let edge = self.edges[tile.side()][step.exit.index()];
            let before = node.placements[pattern.slot];
            (step.placements[TURN], step.address) = pattern.lookup.follow(before, edge);
        }
        // WebAssembly can't send for memory ahead. In a loop this short, many reads are under way at once.
        if cfg!(target_arch = "wasm32") {
            let bit = |step: &Step| self.patterns[step.tile.in_turn(TURN).index()].lookup.bit(step.address);
            std::hint::black_box(steps.iter().map(bit).fold(0, u8::wrapping_add));
        }
        let mut count = 0;
        for index in 0..steps.len() {
            let mut step = steps[index];
            let pattern = &self.patterns[step.tile.in_turn(TURN).index()];
            let change = step.placements[TURN].update_moves(pattern.lookup.bit(step.address));
            step.bounds[TURN] = step.bounds[TURN].wrapping_add_signed(change);
            steps[count] = step;
            count += usize::from(step.bounds[TURN] < moves_left);
        }
        &mut steps[..count]
    }

    /// Turns a copy of the step's parent into its child.
    #[inline(always)]
    fn apply(&self, step: &Step, node: &mut Node) {
        let target = self.targets[step.exit.index()];
        node.tiles = node.tiles.toggled(step.tile.tile(), target, node.blank);
        node.filter = self.filter[node.filter as usize][step.exit.direction()];
        node.blank = target;
        node.parent = step.parent;
        for turn in [FIRST, SECOND] {
            let tile = step.tile.in_turn(turn);
            node.placements[self.patterns[tile.index()].slot] = step.placements[turn];
            node.bounds[tile.side()] = step.bounds[turn];
        }
    }
}

fn root(database: &Database, start: &Slide) -> Node {
    let goal = &database.goal;
    let boards = [BOARD, MIRROR].map(|side| board_on_side(goal, side, start));
    let is_symmetric = has_mirror(goal) && boards[BOARD] == boards[MIRROR];
    let mut root = Node {
        tiles: PackedBoard::new(start.tiles()),
        blank: start.blank() as u8,
        filter: database.filter.start(goal.size(), start.blank(), is_symmetric),
        ..Node::default()
    };
    for side in [BOARD, MIRROR] {
        let blank = cell_on_side(goal, side, start.blank());
        for (index, pattern) in database.patterns.iter().enumerate() {
            let (placement, moves) = pattern.locate(&boards[side], blank);
            root.placements[side * PATTERNS + index] = placement;
            root.bounds[side] += moves;
        }
    }
    root
}

/// Reflecting a square in its diagonal, and renumbering its tiles, gives a board as far from the
/// goal, so long as the blank's home is on that diagonal.
fn has_mirror(goal: &Goal) -> bool {
    let size = goal.size();
    let (blank_column, blank_row) = size.place(goal.home(0));
    size.width() == size.height() && blank_column == blank_row
}

fn board_on_side(goal: &Goal, side: usize, start: &Slide) -> [u8; MAX_CELLS] {
    let mut board = [0; MAX_CELLS];
    for (cell, &tile) in start.tiles().iter().enumerate() {
        board[cell_on_side(goal, side, cell)] = tile_on_side(goal, side, tile);
    }
    board
}

/// A board with no mirror image stands in for its own.
fn cell_on_side(goal: &Goal, side: usize, cell: usize) -> usize {
    if side == BOARD || !has_mirror(goal) {
        return cell;
    }
    let (column, row) = goal.size().place(cell);
    column * goal.size().width() + row
}

/// A tile takes the number of its home's image.
fn tile_on_side(goal: &Goal, side: usize, tile: u8) -> u8 {
    goal.tile_at(cell_on_side(goal, side, goal.home(tile)))
}
