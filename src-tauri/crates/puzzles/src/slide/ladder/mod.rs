//! The ladder: numbered boards from a three-move 3×3 to hard 4×4s. A test pins them.
//!
//! Proving a hard board's par needs tables that take seconds to build, so the levels are listed in
//! `levels.txt`, one a line: width, height, goal, `picture` or `numbers`, par, and the tiles. The
//! `ladder` example deals the tiles to suit the rest, and a test proves each par again.

use super::{Goal, NamedGoal, Size, Slide};
use crate::Par;

pub const LEVELS: u32 = 160;

const TABLE: &str = include_str!("levels.txt");

/// What the list of levels shows of one, without its tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outline {
    pub size: Size,
    pub goal: NamedGoal,
    /// Whether its tiles show a picture.
    pub pictured: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub slide: Slide,
    pub par: Par,
}

/// `None` unless the number is from 1 to [`LEVELS`].
pub fn outline(number: u32) -> Option<Outline> {
    read_outline(&mut words_of(number)?)
}

/// `None` unless the number is from 1 to [`LEVELS`].
///
/// ```
/// use puzzles::slide::ladder;
///
/// assert_eq!(ladder::level(1).map(|level| level.par.moves), Some(3));
/// assert_eq!(ladder::level(ladder::LEVELS + 1), None);
/// ```
pub fn level(number: u32) -> Option<Level> {
    let mut words = words_of(number)?;
    let outline = read_outline(&mut words)?;
    let moves = words.next()?.parse().ok()?;
    let tiles: Vec<u32> = words.next()?.split(',').map(|tile| tile.parse().ok()).collect::<Option<_>>()?;
    let slide = Slide::new(&tiles, Goal::named(outline.goal, outline.size)).ok()?;
    Some(Level { slide, par: Par { moves, proven: true } })
}

fn words_of(number: u32) -> Option<impl Iterator<Item = &'static str>> {
    let line = TABLE.lines().nth(number.checked_sub(1)? as usize)?;
    Some(line.split_whitespace())
}

fn read_outline(words: &mut impl Iterator<Item = &'static str>) -> Option<Outline> {
    let width = words.next()?.parse().ok()?;
    let height = words.next()?.parse().ok()?;
    let goal = NamedGoal::from_name(words.next()?)?;
    let pictured = words.next()? == "picture";
    Some(Outline { size: Size::new(width, height).ok()?, goal, pictured })
}
