//! The tiny level in which each rule is first met.

use super::rule::Rule;
use crate::water::{Finish, PourRule, Special, Vessel, Water};

const A: u8 = 0;
const B: u8 = 1;
const C: u8 = 2;

pub(super) fn introduction(rule: Rule) -> Water {
    let plain = Vessel::plain;
    let special = |capacity, special| Vessel { capacity, special: Some(special) };
    let tubes: &[(Vessel, &[u8])] = match rule {
        // Each pair takes two moves.
        Rule::Balls => &[(plain(3), &[A, B, B]), (plain(3), &[B, A, A]), (plain(3), &[])],
        // B is gathered in a tall tube, and must still move to the short one.
        Rule::Sizes => &[(plain(4), &[B, A, A, A]), (plain(2), &[A, B]), (plain(4), &[])],
        // B must wait in the spare tube until A is finished.
        Rule::Locked => &[
            (plain(4), &[A, A, B]),
            (plain(4), &[A, A, B]),
            (special(4, Special::Locked { colour: A }), &[B, B]),
            (plain(4), &[]),
        ],
        // The single layers can't be poured away, so the rest of A must come to them.
        Rule::Fixed => &[
            (plain(4), &[A, A, B, B]),
            (plain(4), &[B, B, A, A]),
            (plain(4), &[A, A]),
            (special(4, Special::Fixed), &[A]),
            (special(4, Special::Fixed), &[A]),
        ],
        // B can't use the empty tube, so A must move there to free another.
        Rule::Only => &[
            (plain(3), &[A, B, B]),
            (plain(3), &[A, B]),
            (plain(3), &[A]),
            (special(3, Special::Only { colour: A }), &[]),
        ],
        // The first pour uncovers a colour that was nowhere to be seen.
        Rule::Hidden => &[
            (plain(3), &[A, C, B]),
            (plain(3), &[C, C, A]),
            (plain(3), &[B, B, A]),
            (plain(3), &[]),
            (plain(3), &[]),
        ],
    };
    let (vessels, layers): (Vec<_>, Vec<_>) = tubes.iter().copied().unzip();
    let pour = if rule == Rule::Balls { PourRule::One } else { PourRule::Run };
    Water::new(Finish::Strict, pour, vessels, layers)
}
