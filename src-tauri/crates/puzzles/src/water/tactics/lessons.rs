//! The tiny level of each tactic. One first pour is best, and a test shows that the others go against the tactic.

use super::tactic::Tactic;
use crate::water::{Finish, PourRule, Vessel, Water};

const A: u8 = 0;
const B: u8 = 1;
const C: u8 = 2;
const CAPACITY: usize = 4;

impl Tactic {
    pub fn lesson(self) -> Water {
        let tubes: &[&[u8]] = match self {
            Self::KeepSpare => &[&[A, A, A, C], &[C, C, B], &[B, B, B, A], &[C], &[]],
            Self::FreeTube => &[&[A, A, B, B], &[B, C, A], &[B, C, C, C], &[A]],
            Self::Direction => &[&[A, A, B, A], &[A, B], &[B, C, B], &[C, C, C]],
            Self::ChooseColour => &[&[A, A, A, C], &[C, C, B, A], &[C, B, B, B], &[]],
            Self::WholeRun => &[&[A, A, A], &[B, C, C, C], &[C, A, B], &[B, B]],
            Self::ChooseTarget => &[&[A, A, B, B], &[A, A, B, C], &[C, B], &[C, C]],
            Self::SaveRoom => &[&[B, B, B, A], &[C, C, C, A], &[C, A, A], &[B]],
        };
        Water::new(Finish::Strict, PourRule::Run, vec![Vessel::plain(CAPACITY); tubes.len()], tubes)
    }
}
