//! The tubes as the page draws them, and what a tap on one means.

use puzzles::water::twist::Rule;
use puzzles::water::{Pour, PourRule, Special, Water};
use puzzles::{Move, Puzzle};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::rewards::REWARDS;
use crate::contract::{Carried, Features, Intent};

pub(crate) const FEATURES: Features =
    Features { dead_ends: true, lessons: false, pace: false, rewards: REWARDS };

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct WaterBoard {
    pub capacity: usize,
    pub tubes: Vec<Tube>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Tube {
    /// Colours, bottom first. `None` is hidden.
    pub layers: Vec<Option<u8>>,
    pub complete: bool,
    pub capacity: usize,
    /// A lock that has opened is gone.
    pub special: Option<Special>,
    /// Whether it gives one piece at a time.
    pub balls: bool,
}

impl WaterBoard {
    /// `hidden` says how many layers at the bottom of each tube to leave out. It may stop short.
    pub(crate) fn new(water: &Water, hidden: &[usize]) -> Self {
        let tube = |(index, colours): (u8, &[u8])| {
            let hidden = hidden.get(usize::from(index)).copied().unwrap_or(0);
            let shown = |(layer, &colour): (usize, &u8)| (layer >= hidden).then_some(colour);
            let vessel = water.vessel(index);
            Tube {
                layers: colours.iter().enumerate().map(shown).collect(),
                complete: water.is_complete(index),
                capacity: vessel.capacity,
                special: vessel.special,
                balls: water.pour_rule() == PourRule::One,
            }
        };
        Self { capacity: water.capacity(), tubes: (0..).zip(water.tubes()).map(tube).collect() }
    }
}

/// Tubes are counted from 0.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum WaterInput {
    /// Picks a tube up, pours into it or puts it down.
    TapTube { tube: u8 },
    /// A drag from one tube to another.
    Pour { pour: Pour },
}

impl WaterInput {
    pub(crate) fn intent(self, water: &Water, selected: Option<u8>) -> Intent {
        match (self, selected) {
            (Self::Pour { pour }, _) => try_to_pour(water, pour),
            (Self::TapTube { tube }, None) => pick_up(water, tube),
            (Self::TapTube { tube }, Some(from)) if from == tube => Intent::Select(None),
            (Self::TapTube { tube: to }, Some(from)) => pour_or_pick_up(water, Pour { from, to }),
        }
    }
}

fn pick_up(water: &Water, tube: u8) -> Intent {
    if !water.vessel(tube).gives() {
        return Intent::Blocked(tube);
    }
    Intent::Select((!water.tube(tube).is_empty()).then_some(tube))
}

/// A tap on a tube that could not take the pour anyway is a change of mind.
fn pour_or_pick_up(water: &Water, pour: Pour) -> Intent {
    if water.run_that_fits(pour) == 0 { pick_up(water, pour.to) } else { try_to_pour(water, pour) }
}

fn try_to_pour(water: &Water, pour: Pour) -> Intent {
    water.obstacle(pour).map_or(Intent::Move(Move::Pour(pour)), Intent::Blocked)
}

/// What sets a level apart from a numbered one.
pub(crate) fn rules_of(water: &Water, hides_layers: bool) -> Vec<Rule> {
    let vessels = || (0..water.tubes().len() as u8).map(|tube| water.vessel(tube));
    let has = |is_wanted: fn(Special) -> bool| vessels().filter_map(|vessel| vessel.special).any(is_wanted);
    let rules = [
        (Rule::Balls, water.pour_rule() == PourRule::One),
        (Rule::Sizes, vessels().any(|vessel| vessel.capacity != water.capacity())),
        (Rule::Locked, has(|special| matches!(special, Special::Locked { .. }))),
        (Rule::Fixed, has(|special| special == Special::Fixed)),
        (Rule::Only, has(|special| matches!(special, Special::Only { .. }))),
        (Rule::Hidden, hides_layers),
    ];
    rules.into_iter().filter_map(|(rule, holds)| holds.then_some(rule)).collect()
}

pub(crate) fn carried(water: &Water, pour: Pour) -> Option<Carried> {
    Some((*water.tube(pour.from).last()?, water.amount(pour)))
}

/// All but the top layer of each tube. A finished tube, or a won level, shows everything.
pub(crate) fn buried(water: &Water) -> Vec<usize> {
    let is_solved = water.is_solved();
    let buried = |(tube, layers): (u8, &[u8])| {
        if is_solved || water.is_complete(tube) { 0 } else { layers.len().saturating_sub(1) }
    };
    (0..).zip(water.tubes()).map(buried).collect()
}
