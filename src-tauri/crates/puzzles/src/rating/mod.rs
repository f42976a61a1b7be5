//! Ratings of players and of puzzles, on one scale. `docs/ratings.md` has the method.
//!
//! A puzzle is *won* if it is solved within [`Par::allowance`](crate::Par::allowance), with no move
//! taken back. Its rating is that of the player who wins it 78 times in 100.

mod belief;
mod graph;
mod placement;
mod rater;
mod skill;
mod trial;

pub(crate) use graph::{MOVE_COST, Step, Viewpoint};
pub(crate) use placement::first_level;
pub use skill::Skill;
pub(crate) use trial::Trial;
#[cfg(test)]
pub(crate) use trial::shares_won;

pub const LOWEST: u16 = 400;
pub const HIGHEST: u16 = 2800;
/// A player with sensible habits and little lookahead, and anyone who has yet to play.
pub const ORDINARY: u16 = 1200;

/// The hardest puzzle for a beginner who has played so many. After a win or two their rating is
/// still a guess, and a high one.
pub fn warm_up_limit(played: u32) -> u16 {
    const FIRST: u32 = 500;
    const STEP: u32 = 250;
    STEP.saturating_mul(played).saturating_add(FIRST).min(HIGHEST.into()) as u16
}

/// An estimate as it is shown: in tens, and within the range.
fn shown(estimate: f64) -> u16 {
    (((estimate / 10.0).round() * 10.0) as u16).clamp(LOWEST, HIGHEST)
}

/// What a quantity is at a rating, if it rises evenly over the range from one value to another.
pub(crate) fn between(rating: f64, (at_lowest, at_highest): (f64, f64)) -> f64 {
    let share = (rating - f64::from(LOWEST)) / f64::from(HIGHEST - LOWEST);
    at_lowest + (at_highest - at_lowest) * share.clamp(0.0, 1.0)
}
