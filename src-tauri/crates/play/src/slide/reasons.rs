//! What a move does to the tile that is pushed.

use puzzles::Puzzle;
use puzzles::slide::{Direction, Slide};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum SlideReason {
    Home,
    Nearer,
    /// It goes away from its home, and the next tile then gets nearer to its own.
    MakesWay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum SlideFlaw {
    LeavesHome,
    /// It goes further from its home.
    Strays,
    /// It gets nearer to its home, and still the solution grows.
    Hasty,
}

/// All that one tap can push.
pub(crate) fn pushes(slide: &Slide) -> impl Iterator<Item = u8> {
    Direction::ALL.into_iter().flat_map(|direction| slide.tiles_towards(direction))
}

/// For the first move of a solution.
pub(crate) fn reason(slide: &Slide, solution: &[u8]) -> Option<SlideReason> {
    let (&tile, later) = solution.split_first()?;
    match distances(slide, tile)? {
        (_, 0) => Some(SlideReason::Home),
        (before, after) if after < before => Some(SlideReason::Nearer),
        _ => {
            let (before, after) = distances(&slide.after(&[tile])?, *later.first()?)?;
            (after < before).then_some(SlideReason::MakesWay)
        }
    }
}

/// For a move that is known to be wasteful.
pub(crate) fn flaw(slide: &Slide, tile: u8) -> Option<SlideFlaw> {
    Some(match distances(slide, tile)? {
        (0, _) => SlideFlaw::LeavesHome,
        (before, after) if after > before => SlideFlaw::Strays,
        _ => SlideFlaw::Hasty,
    })
}

/// How far a tile is from its home before it is pushed, and after.
fn distances(slide: &Slide, tile: u8) -> Option<(usize, usize)> {
    let width = slide.size().width();
    let cell_in = |tiles: &[u8]| tiles.iter().position(|&other| other == tile);
    let home = cell_in(&slide.goal().tiles())?;
    let from_home =
        |cell: usize| (cell % width).abs_diff(home % width) + (cell / width).abs_diff(home / width);
    let pushed = slide.after(&[tile])?;
    Some((from_home(cell_in(slide.tiles())?), from_home(cell_in(pushed.tiles())?)))
}
