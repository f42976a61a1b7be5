//! Where each twist stands, and which rules it has.

use super::rule::Rule::{self, Balls, Fixed, Hidden, Locked, Only, Sizes};

/// The first twists have one rule each. A rule's first is its tiny introduction, and its second a full level.
const OPENING: [Rule; 12] =
    [Balls, Locked, Balls, Sizes, Hidden, Locked, Only, Sizes, Fixed, Hidden, Only, Fixed];

/// So many twists come close together, for every rule to be met by level 30.
const EARLY_TWISTS: u32 = 10;
const EARLY_GAP: u32 = 3;
const LAST_EARLY_LEVEL: u32 = EARLY_TWISTS * EARLY_GAP;
/// Gives any 20 levels five twists.
const LATE_GAP: u32 = 4;

/// After the opening, each twist starts one place further round this ring. Its length is prime, so
/// any five in a row differ in these rules, whatever their mixes.
const RING: [Rule; 5] = [Balls, Locked, Sizes, Only, Fixed];

/// The rules so many places round the ring from the start, and whether layers are hidden too.
type Mix = (&'static [usize], bool);

/// Five turns of these give every pair of rules once.
const PAIRS: [Mix; 3] = [(&[0, 2], false), (&[0], true), (&[0, 1], false)];
/// Then, for ever, five turns of these give every pair and triple, and each rule of the ring alone.
const MIXES: [Mix; 8] = [
    (&[0, 1, 3], false),
    (&[0], false),
    (&[0, 2], true),
    (&[0, 1], false),
    (&[0, 1, 2], false),
    (&[0], true),
    (&[0, 2], false),
    (&[0, 1], true),
];

/// What the list of levels shows of a twist, without dealing it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline {
    /// The numbered level that it follows. It stops at the last, `u32::MAX`.
    pub after: u32,
    /// One to three, in ascending order.
    pub rules: Vec<Rule>,
    /// The rule that is first met in it, if one is.
    pub teaches: Option<Rule>,
}

/// Twists are counted from 1, and 0 is read as 1. This makes no search.
pub fn outline(number: u32) -> Outline {
    let number = number.max(1);
    let after = level_before(number);
    let index = number as usize - 1;
    match OPENING.get(index) {
        Some(&rule) => {
            let is_new = !OPENING[..index].contains(&rule);
            Outline { after, rules: vec![rule], teaches: is_new.then_some(rule) }
        }
        None => Outline { after, rules: mixed_rules(index - OPENING.len()), teaches: None },
    }
}

/// The twist that stands after a numbered level, if one does.
pub fn following(level: u32) -> Option<u32> {
    let number = match level.checked_sub(LAST_EARLY_LEVEL) {
        Some(late_levels) => EARLY_TWISTS + late_levels / LATE_GAP,
        None => level / EARLY_GAP,
    };
    (number > 0 && level_before(number) == level).then_some(number)
}

fn level_before(number: u32) -> u32 {
    match number.checked_sub(EARLY_TWISTS) {
        Some(late_twists) => late_twists.saturating_mul(LATE_GAP).saturating_add(LAST_EARLY_LEVEL),
        None => number * EARLY_GAP,
    }
}

/// `index` counts from the end of the opening.
fn mixed_rules(index: usize) -> Vec<Rule> {
    let (places, is_hidden) = match index.checked_sub(PAIRS.len() * RING.len()) {
        Some(later) => MIXES[later % MIXES.len()],
        None => PAIRS[index % PAIRS.len()],
    };
    let mut rules: Vec<_> = places.iter().map(|place| RING[(index + place) % RING.len()]).collect();
    rules.extend(is_hidden.then_some(Hidden));
    rules.sort();
    rules
}
