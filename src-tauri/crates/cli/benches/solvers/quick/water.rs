use puzzles::search::Budget;
use puzzles::water::quick::{self, Hardness, Order, Rated, Rules};
use puzzles::water::{Pour, Water, WaterDraft};
use puzzles::{Puzzle, Random};

use super::player::Table;
use super::pool::Dealt;
use crate::limits::milliseconds;

const RULE_SETS: usize = 64;

/// Depth and slips, from the weakest to the strongest.
pub(super) const PLAYERS: [(usize, usize); 7] = [(1, 45), (1, 15), (2, 2), (3, 1), (5, 0), (7, 0), (10, 0)];

#[derive(Clone)]
pub(super) struct Tubes {
    water: Water,
    /// How many layers at the bottom of each tube have yet to be seen.
    hidden: Vec<usize>,
}

impl Table for Tubes {
    type Position = Water;

    fn position(&self) -> &Water {
        &self.water
    }

    fn play(&mut self, pour: Pour) {
        self.water.play(pour);
        let hidden = &mut self.hidden[usize::from(pour.from)];
        *hidden = self.water.tube(pour.from).len().saturating_sub(1).min(*hidden);
    }

    /// The player knows which colours are missing, but not where they lie.
    fn guess(&self, random: &mut Random) -> Water {
        let mut draft = WaterDraft::of(&self.water);
        let unseen = draft.tubes.iter_mut().zip(&self.hidden).flat_map(|(tube, &hidden)| &mut tube[..hidden]);
        let unseen: Vec<_> = unseen.collect();
        let mut colours: Vec<_> = unseen.iter().map(|layer| **layer).collect();
        random.shuffle(&mut colours);
        unseen.into_iter().zip(colours).for_each(|(layer, colour)| *layer = colour);
        // A guess that locks a key away is no position, and the player thinks again.
        draft.position().unwrap_or_else(|_| self.guess(random))
    }

    fn clutter(water: &Water) -> usize {
        water.tubes().map(|tube| tube.chunk_by(|a, b| a == b).count()).sum()
    }
}

pub(super) fn deal(rating: u16, last: Option<&Tubes>, random: &mut Random) -> Dealt<Tubes> {
    deal_under(Rules::ALL, rating, last, random)
}

/// For a player who has yet to meet any rule.
pub(super) fn deal_plain(rating: u16, last: Option<&Tubes>, random: &mut Random) -> Dealt<Tubes> {
    deal_under(Rules::default(), rating, last, random)
}

fn deal_under(allowed: Rules, rating: u16, last: Option<&Tubes>, random: &mut Random) -> Dealt<Tubes> {
    let order = Order { rating, allowed, wanted: None, unlike: last.map(|last| last.water.clone()) };
    let Rated { water, hidden, par, rating } = quick::deal(&order, random, &Budget::untimed());
    let look = format!("{} {hidden}", look(&water));
    let hidden = water.tubes().map(|tube| if hidden { tube.len().saturating_sub(1) } else { 0 }).collect();
    Dealt { table: Tubes { water, hidden }, par: par.moves, rating, look }
}

/// The counts of tubes and of empty ones, their height, and which rules there are.
fn look(water: &Water) -> String {
    let tubes = water.tubes().len();
    let empty = water.tubes().filter(|tube| tube.is_empty()).count();
    format!("{tubes} {empty} {} {:?}", water.capacity(), Rules::of(water))
}

/// Times Free play under every set of rules.
pub(super) fn report_free_play() {
    for hardness in [Hardness::Easy, Hardness::Medium, Hardness::Hard] {
        let mut slowest: f64 = 0.0;
        let (mut pars, mut ratings) = (0, 0);
        for set in 0..RULE_SETS {
            let chosen = Rules::ALL.iter().enumerate().filter(|(bit, _)| (set >> bit) & 1 == 1);
            let rules = chosen.map(|(_, rule)| rule).collect();
            slowest = slowest.max(milliseconds(|| {
                let rated = quick::free(hardness, rules, &mut Random::new(set as u64, 0), &Budget::untimed());
                pars += rated.par.moves;
                ratings += usize::from(rated.rating);
            }));
        }
        let (par, rating) = (pars / RULE_SETS, ratings / RULE_SETS);
        println!("free play, {hardness:?}: mean par {par}, mean rating {rating}, slowest {slowest:.0} ms");
    }
}
