//! How hard a level is. The campaign is chosen by these figures, so they must never change.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Water;
use super::stacks::{EMPTY, NO_COLOUR, StackId, Stacks};
use crate::Random;
use crate::bits::ones;

const TRIALS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Difficulty {
    /// In how many of 100 games a sensible player without lookahead gets stuck.
    pub stuck: u8,
    /// From 10 to 100, shown in tenths.
    pub rating: u8,
}

impl Difficulty {
    pub fn measure(water: &Water, par: usize) -> Self {
        let stacks = Stacks::new(water);
        let mut random = Random::new(0, 0);
        let stuck = (0..TRIALS).filter(|_| !plays_through(&stacks, &mut random)).count();
        Self { stuck: stuck as u8, rating: (5 + par + stuck * 45 / TRIALS).clamp(10, 100) as u8 }
    }
}

/// Plays the most appealing pour, at random among equals, until there is none.
fn plays_through(stacks: &Stacks, random: &mut Random) -> bool {
    let mut tubes = stacks.start.clone();
    let mut choices = Vec::new();
    loop {
        let mut by_top = [0u32; NO_COLOUR as usize + 1];
        for (tube, &id) in tubes.iter().enumerate() {
            by_top[usize::from(stacks[id].top)] |= 1 << tube;
        }
        let spare = tubes.iter().position(|&id| id == EMPTY);
        let mut best = 1;
        choices.clear();
        for (from, &source) in tubes.iter().enumerate().filter(|(_, id)| **id != EMPTY) {
            let alike = by_top[usize::from(stacks[source].top)] & !(1 << from);
            for to in ones(alike).chain(spare) {
                let appeal = appeal(stacks, source, tubes[to], alike != 0);
                if appeal > best {
                    best = appeal;
                    choices.clear();
                }
                if appeal == best {
                    choices.push((from, to));
                }
            }
        }
        let Some((from, to)) = random.pick(&choices) else {
            return tubes.iter().all(|&id| stacks[id].borders == 0);
        };
        (tubes[from], tubes[to]) = stacks.pour(tubes[from], tubes[to]);
    }
}

/// 0 for a pour that gains nothing. Every other removes a border or frees a tube, so play ends.
fn appeal(stacks: &Stacks, source: StackId, target: StackId, has_match: bool) -> u8 {
    let plain = |id: StackId| stacks[id].below == EMPTY;
    match target {
        _ if stacks[source].run > stacks[target].room => 0,
        EMPTY if plain(source) => 0,
        EMPTY if has_match => 2,
        EMPTY => 1,
        _ if plain(source) || plain(target) => 4,
        _ => 3,
    }
}
