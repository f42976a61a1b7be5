//! The row-by-row method in steps that a child can follow, and learn because they never vary.
//!
//! The step depends on the board alone, so a learner may stray and be picked up wherever they are.
//! Each of its moves lowers the board's [`Distance`], so following them can't circle.

use super::Slide;
use super::rows::{Group, Pair, groups};
use super::steering::{Cells, Target, WINDOW_LENGTH, fewest_moves, only, target};
use crate::Puzzle;

/// The last three tiles are back where they began after this many moves one way round.
const FULL_CIRCLE: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Brings a lone tile home.
    Place,
    /// Takes the second of a pair away from where parking the first would trap it.
    Clear,
    /// Brings the first of a pair to the second's home.
    Park,
    /// Brings the second up behind the first, which stays parked.
    Fetch,
    /// Takes both home, one after the other.
    Turn,
    /// Sends the last three tiles round until they are home.
    Circle,
}

/// The tiles still to settle, the phases left for those in hand, and the moves left in this phase.
pub type Distance = [usize; 3];

/// What to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub purpose: Purpose,
    /// The lone tile, the pair or the last three.
    pub tiles: Vec<u8>,
    /// Those of them whose moves matter. Any other tile moves only to let the blank by.
    pub minded: Vec<u8>,
    /// Not empty. Each is of one tile. They end where the method has something new to say.
    pub moves: Vec<u8>,
    /// The tiles that are home for good.
    pub settled: Vec<u8>,
    /// The rows that those fill. The last two are done together, and don't count.
    pub rows: usize,
    pub distance: Distance,
}

/// `None` for a board that is solved, or can't be.
///
/// ```
/// use puzzles::slide::method::{Purpose, step};
/// use puzzles::slide::{Goal, Size, Slide};
///
/// let slide = Slide::new(&[1, 0, 2, 4, 5, 3, 7, 8, 6], Goal::blank_last(Size::THREE))?;
/// let step = step(&slide).unwrap();
/// assert_eq!((step.purpose, step.moves), (Purpose::Turn, vec![2, 3]));
/// # Ok::<(), puzzles::Invalid>(())
/// ```
pub fn step(board: &Slide) -> Option<Step> {
    if !board.is_solvable() {
        return None;
    }
    let size = board.size();
    let goal = board.goal().tiles();
    let mut settled = Vec::new();
    let mut free = Cells::MAX;
    for group in groups(board.goal()) {
        let homes = group.homes();
        let tiles: Vec<_> = homes.iter().map(|&home| goal[home]).collect();
        if homes.iter().all(|&home| board.tiles()[home] == goal[home]) {
            settled.extend(tiles);
            free &= !homes.into_iter().map(only).sum::<Cells>();
            continue;
        }
        let plan = match group {
            Group::Lone(home) => place(board, target(goal[home], home), free),
            Group::Pair(pair) => pair.plan(board, free),
            Group::LastThree(_) => circle(board, &tiles),
        }?;
        let minded = if matches!(plan.phase, Phase::Approaching) { 1 } else { tiles.len() };
        return Some(Step {
            purpose: plan.purpose,
            minded: tiles[..minded].to_vec(),
            tiles,
            moves: plan.moves,
            rows: (settled.len() / size.width()).min(size.height() - 2),
            distance: [size.cells() - 1 - settled.len(), plan.phase as usize, plan.moves_in_phase],
            settled,
        });
    }
    None
}

/// From last to first. The method never goes back to an earlier one.
#[derive(Clone, Copy)]
enum Phase {
    Homing,
    Fetching,
    /// Both of a pair are near their homes, so each must mind the other.
    Untangling,
    Approaching,
}

struct Plan {
    purpose: Purpose,
    moves: Vec<u8>,
    phase: Phase,
    moves_in_phase: usize,
}

impl Plan {
    fn whole(purpose: Purpose, phase: Phase, moves: Vec<u8>) -> Self {
        Self { purpose, phase, moves_in_phase: moves.len(), moves }
    }
}

fn place(board: &Slide, home: Target, free: Cells) -> Option<Plan> {
    let moves = fewest_moves(board, &[home], free, free)?;
    Some(Plan::whole(Purpose::Place, Phase::Homing, moves))
}

/// The shorter way round.
fn circle(board: &Slide, tiles: &[u8]) -> Option<Plan> {
    let round = |first: u8| {
        let mut moves = vec![first];
        while moves.len() < FULL_CIRCLE {
            let now = board.after(&moves)?;
            if now.is_solved() {
                return Some(moves);
            }
            let goes_on = |tile: &u8| tiles.contains(tile) && Some(tile) != moves.last();
            moves.push(now.moves().into_iter().find(goes_on)?);
        }
        None
    };
    let starts = board.moves().into_iter().filter(|tile| tiles.contains(tile));
    let moves = starts.filter_map(round).min_by_key(Vec::len)?;
    Some(Plan::whole(Purpose::Circle, Phase::Homing, moves))
}

impl Pair {
    fn plan(&self, board: &Slide, free: Cells) -> Option<Plan> {
        self.finish(board, free).or_else(|| self.untangle(board, free)).or_else(|| self.approach(board, free))
    }

    /// If the first needs no parking, or no more.
    fn finish(&self, board: &Slide, free: Cells) -> Option<Plan> {
        self.turn(board, free).or_else(|| self.fetch(board, free))
    }

    fn is_parked(&self, board: &Slide) -> bool {
        board.tiles()[self.parking_place()] == self.first
    }

    fn is_in_window(&self, board: &Slide) -> bool {
        let holds = |tile| self.window.iter().flatten().any(|&cell| board.tiles()[cell] == tile);
        holds(self.first) && holds(self.second)
    }

    fn fetched(&self) -> Target {
        target(self.second, self.window[1][1])
    }

    /// If neither is more than one move from home.
    fn turn(&self, board: &Slide, free: Cells) -> Option<Plan> {
        let moves = fewest_moves(board, &self.both_home(), self.area(), free)?;
        let moves_once = |wanted| moves.iter().filter(|&&tile| tile == wanted).count() <= 1;
        let is_plain = moves_once(self.first) && moves_once(self.second);
        is_plain.then(|| Plan::whole(Purpose::Turn, Phase::Homing, moves))
    }

    /// If the first is parked, and the second is not trapped beside it.
    fn fetch(&self, board: &Slide, free: Cells) -> Option<Plan> {
        if !self.is_parked(board) {
            return None;
        }
        let around_first = free & !only(self.parking_place());
        let moves = fewest_moves(board, &[self.fetched()], around_first, around_first)?;
        Some(Plan::whole(Purpose::Fetch, Phase::Fetching, moves))
    }

    /// If both are in the window: parks the first so that the second can follow.
    fn untangle(&self, board: &Slide, free: Cells) -> Option<Plan> {
        let mut moves = fewest_moves(board, &[self.parked(), self.fetched()], self.area(), free)?;
        let moves_in_phase = moves.len();
        let parking = moves.iter().rposition(|&tile| tile == self.first)?;
        moves.truncate(parking + 1);
        let is_clear_after =
            |&count: &usize| board.after(&moves[..count]).is_some_and(|now| self.is_clear(&now));
        let clearing = (0..moves.len()).find(is_clear_after).filter(|&count| count > 0);
        moves.truncate(clearing.unwrap_or(moves.len()));
        let purpose = if clearing.is_some() { Purpose::Clear } else { Purpose::Park };
        moves.truncate(self.first_leg(board, &moves, free)?);
        Some(Plan { purpose, moves, phase: Phase::Untangling, moves_in_phase })
    }

    /// How many of `moves` take one of the pair as far as it goes before the other must move, or
    /// before the way home opens.
    fn first_leg(&self, board: &Slide, moves: &[u8], free: Cells) -> Option<usize> {
        let mut of_pair = (1..).zip(moves).filter(|(_, tile)| [self.first, self.second].contains(tile));
        let (mut length, mover) = of_pair.next()?;
        for (count, tile) in of_pair {
            if tile != mover || self.finish(&board.after(&moves[..length])?, free).is_some() {
                break;
            }
            length = count;
        }
        Some(length)
    }

    /// Whether the second is at the far end of the window.
    fn is_clear(&self, board: &Slide) -> bool {
        self.window[WINDOW_LENGTH - 1].iter().any(|&cell| board.tiles()[cell] == self.second)
    }

    fn approach(&self, board: &Slide, free: Cells) -> Option<Plan> {
        let moves = fewest_moves(board, &[self.parked()], free, free)?;
        let mut plan = Plan::whole(Purpose::Park, Phase::Approaching, moves);
        if let Some(count) = self.interruption(board, &plan.moves, free) {
            plan.moves.truncate(count);
        }
        Some(plan)
    }

    /// After how many of `moves` the first joins the second in the window, if it can't simply go on to park.
    fn interruption(&self, board: &Slide, moves: &[u8], free: Cells) -> Option<usize> {
        let mut now = board.clone();
        let meeting = moves.iter().position(|&tile| now.play(tile).is_some() && self.is_in_window(&now))?;
        let next = self.finish(&now, free).or_else(|| self.untangle(&now, free))?;
        let goes_on = next.purpose == Purpose::Park && self.is_parked(&now.after(&next.moves)?);
        (moves[meeting] == self.first && !goes_on).then_some(meeting + 1)
    }
}
