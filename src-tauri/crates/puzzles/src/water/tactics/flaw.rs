//! What a bad pour spoils, beside a better one.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::sight::{Mark, Sight};
use super::tactic::Tactic;
use crate::Puzzle;
use crate::water::{Pour, PourRule, Special, Water};

/// A dead end with more ways to wander than this is not followed to its end.
const MOST_POSITIONS: usize = 3000;

/// Tubes are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Flaw {
    /// It only moves a tube's contents to another that is just like it.
    Idle,
    /// Only a part of the run fits.
    Splits { colour: u8, tube: u8 },
    /// The tube is fixed, so the colour stays there.
    Sinks { colour: u8, tube: u8 },
    /// The better pour would have emptied the tube, and now it can't.
    MissesFreeing { tube: u8 },
    /// The whole of `partner`'s top run fitted in the tube, and now it doesn't.
    TakesRoom { tube: u8, partner: u8 },
    /// It adds to what lies on `under`, or with `None` on hidden layers.
    Buries {
        colour: u8,
        under: Option<u8>,
        tube: u8,
        /// No pours can ever uncover that again.
        for_good: bool,
        /// The better pour goes between the same two tubes.
        wrong_way: bool,
    },
    /// It starts the colour in an empty tube of another size than the colour's.
    Misfits { colour: u8, tube: u8 },
    /// It gives an empty tube to the colour, and the better pour gives one to `wanted`.
    Favours { colour: u8, wanted: u8 },
    /// The better pour takes the same colour off another tube, and so gets at `under`.
    LeavesCovered { under: u8, tube: u8 },
    /// It uses an empty tube, and the better pour uses none.
    SpendsSpare { colour: u8, is_last: bool },
}

/// Of the `good` pours, the one that is best compared with the pour played, and how that falls short of it.
pub fn contrast(sight: Sight, played: Pour, good: &[Pour]) -> Option<(Pour, Option<Flaw>)> {
    let after = sight.water.after(&[played])?;
    let colour = sight.top(played.from)?.colour;
    let mut nearest_first = good.to_vec();
    nearest_first.sort_by_key(|&better| std::cmp::Reverse(likeness(played, better)));
    let flaw_beside = |better| Pair { sight, played, better, colour, after: &after }.flaw();
    let explained = nearest_first.iter().find_map(|&better| Some((better, Some(flaw_beside(better)?))));
    explained.or(nearest_first.first().map(|&better| (better, None)))
}

/// The more two pours share, the easier it is to see what sets them apart.
fn likeness(played: Pour, better: Pour) -> [bool; 4] {
    let draws_on_target = better.from == played.to;
    [
        draws_on_target && better.to == played.from,
        better.from == played.from,
        draws_on_target,
        better.to == played.to,
    ]
}

struct Pair<'a> {
    sight: Sight<'a>,
    played: Pour,
    better: Pour,
    colour: u8,
    /// After the pour played. It has the hidden layers too.
    after: &'a Water,
}

impl Pair<'_> {
    fn flaw(&self) -> Option<Flaw> {
        let Self { sight, played, colour, .. } = *self;
        let (source, target) = (sight.water.vessel(played.from), sight.water.vessel(played.to));
        if sight.frees_tube(played) && sight.is_empty(played.to) && source == target {
            Some(Flaw::Idle)
        } else if sight.water.pour_rule() == PourRule::Run && !sight.takes_whole_run(played) {
            Some(Flaw::Splits { colour, tube: played.to })
        } else if target.special == Some(Special::Fixed) && self.better.to != played.to {
            Some(Flaw::Sinks { colour, tube: played.to })
        } else if sight.is_empty(played.to) {
            self.use_of_spare()
        } else {
            self.missed_freeing().or_else(|| self.taken_room()).or_else(|| self.burial())
        }
        .or_else(|| self.left_covered())
    }

    fn use_of_spare(&self) -> Option<Flaw> {
        let Self { sight, played, better, colour, .. } = *self;
        let water = sight.water;
        let layers = water.tubes().flatten().filter(|&&layer| layer == colour).count();
        let could_fill = |tube| water.vessel(tube).capacity == layers;
        let wanted = sight.top(better.from)?.colour;
        if sight.sees_all() && wanted == colour && could_fill(better.to) && !could_fill(played.to) {
            Some(Flaw::Misfits { colour, tube: played.to })
        } else if sight.is_empty(better.to) {
            (wanted != colour).then_some(Flaw::Favours { colour, wanted })
        } else if sight.takes_all(played) {
            // Its own tube may be empty in return.
            None
        } else {
            let is_last = water.indices().all(|tube| tube == played.to || !sight.is_empty(tube));
            Some(Flaw::SpendsSpare { colour, is_last })
        }
    }

    fn missed_freeing(&self) -> Option<Flaw> {
        let Self { sight, played, better, .. } = *self;
        let is_missed = sight.frees_tube(better) && self.blocks_better() && !sight.frees_tube(played);
        is_missed.then_some(Flaw::MissesFreeing { tube: better.from })
    }

    fn taken_room(&self) -> Option<Flaw> {
        let Self { sight, played, better, .. } = *self;
        let is_rival = better.to == played.to && sight.has_room_for(better);
        let is_taken = is_rival && !sight.later(self.after).has_room_for(better);
        is_taken.then_some(Flaw::TakesRoom { tube: played.to, partner: better.from })
    }

    /// Whether the better pour's tube would keep some of its top run, if it were made next.
    fn blocks_better(&self) -> bool {
        let run = self.after.tube(self.better.from).chunk_by(|a, b| a == b).next_back();
        run.is_some_and(|run| self.after.amount(self.better) < run.len())
    }

    fn burial(&self) -> Option<Flaw> {
        let Self { sight, played, better, colour, .. } = *self;
        let tube = played.to;
        let under = sight.second(tube);
        if better.to == tube || (under.is_none() && sight.hidden_in(tube) == 0) {
            return None;
        }
        let is_trapped = |height| sight.sees_all() && stays_above(self.after, tube, height);
        Some(Flaw::Buries {
            colour,
            tube,
            for_good: under.as_ref().is_some_and(|under| is_trapped(under.layers.end)),
            under: under.map(|under| under.colour),
            wrong_way: better == Pour { from: played.to, to: played.from },
        })
    }

    fn left_covered(&self) -> Option<Flaw> {
        let Self { sight, played, better, colour, .. } = *self;
        let tube = better.from;
        let is_rival = tube != played.from && sight.top(tube)?.colour == colour;
        is_rival.then_some(Flaw::LeavesCovered { under: sight.second(tube)?.colour, tube })
    }
}

/// Whether it is proven that no pours bring a tube down to a height.
fn stays_above(start: &Water, tube: u8, height: usize) -> bool {
    let mut seen = FxHashSet::from_iter([start.clone()]);
    let mut open = vec![start.clone()];
    while let Some(water) = open.pop() {
        if water.tube(tube).len() <= height || seen.len() > MOST_POSITIONS {
            return false;
        }
        let children = water.moves().into_iter().filter_map(|pour| water.after(&[pour]));
        open.extend(children.filter(|child| seen.insert(child.clone())));
    }
    true
}

impl Flaw {
    /// The habit that would have avoided it.
    pub fn tactic(self) -> Option<Tactic> {
        match self {
            Self::Idle => None,
            Self::SpendsSpare { .. } => Some(Tactic::KeepSpare),
            Self::MissesFreeing { .. } => Some(Tactic::FreeTube),
            Self::Buries { wrong_way: true, .. } | Self::LeavesCovered { .. } => Some(Tactic::Direction),
            Self::Favours { .. } => Some(Tactic::ChooseColour),
            Self::Splits { .. } => Some(Tactic::WholeRun),
            Self::Buries { .. } | Self::Sinks { .. } | Self::Misfits { .. } => Some(Tactic::ChooseTarget),
            Self::TakesRoom { .. } => Some(Tactic::SaveRoom),
        }
    }

    /// What it speaks of, on the board before the pour played.
    pub fn marks(self, sight: Sight, played: Pour, better: Pour) -> Vec<Mark> {
        match self {
            Self::Idle => Vec::new(),
            Self::Splits { .. } => vec![sight.mark_top(played.from)],
            Self::Sinks { tube, .. } | Self::Misfits { tube, .. } | Self::MissesFreeing { tube } => {
                vec![Mark::of_tube(tube)]
            }
            Self::TakesRoom { partner, .. } => vec![sight.mark_top(partner)],
            Self::Buries { tube, .. } | Self::LeavesCovered { tube, .. } => vec![sight.mark_second(tube)],
            Self::Favours { .. } => vec![sight.mark_top(better.from)],
            Self::SpendsSpare { .. } => vec![Mark::of_tube(played.to)],
        }
    }
}
