//! Quick play: short sliding puzzles, dealt to suit a rating.

mod board;
mod par;

use super::{Size, Slide};
use crate::rating::{self, HIGHEST, LOWEST, Trial};
use crate::search::Budget;
use crate::{Par, Random};
use board::Board;
use par::Proof;

/// Width and height. None has more than 16 cells.
const SIZES: [(usize, usize); 9] = [(3, 2), (2, 3), (4, 2), (3, 3), (3, 3), (4, 3), (3, 4), (5, 3), (4, 4)];
/// A board of six cells is never over 21 moves from its goal, and a planner sees through it.
const FEWEST_CELLS: (f64, f64) = (4.0, 9.0);

/// The par aimed at, at the lowest rating and at the highest.
const PARS: (f64, f64) = (4.3, 29.0);
/// A par may be above or below its aim by this share.
const PAR_SPREAD: f64 = 0.2;
const LONGEST_PAR: usize = 30;

/// A rating this near is as good as the raters can tell.
const NEAR_ENOUGH: f64 = 100.0;
/// Ends a search for a rating that few boards have, after about 0.15 s. The unit is a node of a proof.
const MOST_WORK: usize = 5_000_000;
/// A step that the raters work out takes as long as so many nodes, and so does each board tried.
const STEP_WORK: usize = 10;
const BOARD_WORK: usize = 2000;

/// The rating at which a player is placed in each chapter of the ladder after the first: about the median
/// of the chapter before. A level of the ladder can't be lost, so it is easier than its rating says.
const CHAPTER_RATINGS: [u16; 7] = [1200, 1550, 2000, 2500, 2650, 2700, 2750];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rated {
    pub slide: Slide,
    pub par: Par,
    pub rating: u16,
}

/// A board for a player of this rating, with a proven par of 30 at most, and not of the size of `unlike`.
/// Once the budget is over, it is the nearest found so far.
pub fn deal(rating: u16, unlike: Option<&Slide>, random: &mut Random, budget: &Budget) -> Rated {
    let target = f64::from(rating.clamp(LOWEST, HIGHEST));
    let size = choose_size(target, unlike, random);
    let aim = rating::between(target, PARS);
    let shortest = (aim * (1.0 - PAR_SPREAD)).round() as usize;
    let longest = ((aim * (1.0 + PAR_SPREAD)).round() as usize).min(LONGEST_PAR);
    let mut best = None;
    let mut miss = f64::INFINITY;
    let mut work = 0;
    loop {
        let is_done = miss <= NEAR_ENOUGH || work > MOST_WORK || budget.is_over();
        if let Some(rated) = best.take_if(|_| is_done) {
            return rated;
        }
        // A long walk doubles back, and so ends nearer than its length.
        let board = wander(size, shortest + random.below(longest), random);
        let mut proof = Proof::default();
        let par = proof.par(board, longest);
        work += BOARD_WORK + proof.nodes;
        let Some(moves) = par.filter(|&moves| moves >= shortest) else { continue };

        let mut trial = Trial::new(board, moves);
        let nearer = trial.finish_if_near(target, miss, budget);
        work += STEP_WORK * trial.work();
        if let Some(nearer) = nearer {
            miss = nearer;
            let par = Par { moves, proven: true };
            best = Some(Rated { slide: board.to_slide(), par, rating: trial.rating() });
        }
    }
}

/// The rating of a board with this par, which is always the same. `None` if it has over 16 cells.
pub fn rate(slide: &Slide, par: usize) -> Option<u16> {
    Some(Trial::new(Board::of(slide)?, par).finish())
}

/// Where the ladder starts for a player who is placed at this rating: the first level of a chapter.
pub fn first_level(rating: u16) -> u32 {
    rating::first_level(&CHAPTER_RATINGS, rating)
}

fn choose_size(rating: f64, unlike: Option<&Slide>, random: &mut Random) -> Size {
    let sides = |size: Size| (size.width().min(size.height()), size.cells());
    let mut sizes: Vec<_> =
        SIZES.iter().filter_map(|&(width, height)| Size::new(width, height).ok()).collect();
    sizes.retain(|size| size.cells() as f64 >= rating::between(rating, FEWEST_CELLS));
    // A board on its side is much the same board.
    sizes.retain(|&size| unlike.is_none_or(|before| sides(before.size()) != sides(size)));
    random.pick(&sizes).unwrap_or(Size::THREE)
}

/// Random moves from the goal, of which none undoes the last.
fn wander(size: Size, moves: usize, random: &mut Random) -> Board {
    let mut board = Board::solved(size);
    let mut previous = board;
    for _ in 0..moves {
        let onward: Vec<_> = board.neighbours().filter(|&next| next != previous).collect();
        previous = board;
        board = random.pick(&onward).unwrap_or(board);
    }
    board
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fresh_games_of_the_raters_bear_out_a_rating_and_the_slope() {
        let trial = |rating: u16| {
            let random = &mut Random::new(rating.into(), 0);
            let Rated { slide, par, rating } = deal(rating, None, random, &Budget::untimed());
            (Trial::new(Board::of(&slide).unwrap(), par.moves), rating)
        };
        let shares = rating::shares_won((800..=2400).step_by(20).map(trial).collect());
        println!("{shares:?}");
        let [below, level, above] = shares;
        assert!((0.15..0.45).contains(&below) && (0.72..0.84).contains(&level) && above > 0.9, "{shares:?}");
    }
}
