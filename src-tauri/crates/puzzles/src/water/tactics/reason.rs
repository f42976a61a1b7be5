//! What a good pour achieves.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::sight::{Mark, Sight};
use crate::Puzzle;
use crate::water::{Pour, Water};

/// Tubes are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Reason {
    Unlocks {
        tube: u8,
    },
    /// All of the colour then lies in tubes that are full of it.
    Finishes {
        colour: u8,
    },
    /// There are other pours, and each leaves no solution.
    OnlyPour,
    /// Other tubes can be poured, and each such pour leaves no solution.
    OnlySource {
        tube: u8,
    },
    /// The tube is then full of the colour.
    Fills {
        colour: u8,
        tube: u8,
    },
    Frees {
        tube: u8,
    },
    /// A hidden layer of the tube comes to light.
    Reveals {
        tube: u8,
    },
    /// It uncovers the colour, which can then be poured onto `partner`.
    Supplies {
        colour: u8,
        tube: u8,
        partner: u8,
    },
    /// It uncovers the colour, and `partner` can then be poured onto that.
    Receives {
        colour: u8,
        tube: u8,
        partner: u8,
    },
    /// It goes into an empty tube, and `partner` can follow it there.
    Leads {
        colour: u8,
        partner: u8,
    },
    Uncovers {
        colour: u8,
        tube: u8,
    },
    /// It takes some of what lies on the colour.
    Digs {
        colour: u8,
        tube: u8,
    },
    /// It adds to the colour at the top of the tube.
    Gathers {
        colour: u8,
        tube: u8,
    },
}

/// The most telling reason for the first pour of a solution. The rest only chooses among true ones.
/// `loses` says whether another pour is proven to leave no solution.
pub fn reason(sight: Sight, solution: &[Pour], loses: impl Fn(Pour) -> bool) -> Option<Reason> {
    let (&pour, later) = solution.split_first()?;
    let after = sight.water.after(&[pour])?;
    let step = Step { sight, pour, colour: sight.top(pour.from)?.colour, after, later };
    step.milestone()
        .or_else(|| step.only_way(loses))
        .or_else(|| step.whole_tube())
        .or_else(|| step.next_pour())
        .or_else(|| step.small_gain())
}

struct Step<'a> {
    sight: Sight<'a>,
    pour: Pour,
    colour: u8,
    /// It has the hidden layers too.
    after: Water,
    later: &'a [Pour],
}

impl Step<'_> {
    /// More of the colour might be hidden, so these wait until nothing is.
    fn milestone(&self) -> Option<Reason> {
        let (before, after) = (self.sight.water, &self.after);
        if !self.sight.sees_all() {
            return None;
        }
        let is_opened = |&tube: &u8| before.vessel(tube).special != after.vessel(tube).special;
        if let Some(tube) = before.indices().find(is_opened) {
            return Some(Reason::Unlocks { tube });
        }
        let is_finished_now = after.is_finished(self.colour) && !before.is_finished(self.colour);
        is_finished_now.then_some(Reason::Finishes { colour: self.colour })
    }

    /// What loses depends on the hidden layers, so this waits too.
    fn only_way(&self, loses: impl Fn(Pour) -> bool) -> Option<Reason> {
        let all_lose = |pours: &[Pour]| pours.iter().copied().all(&loses);
        let others = self.sight.water.moves().into_iter().filter(|&other| other != self.pour);
        let (same_source, other_sources): (Vec<_>, Vec<_>) =
            others.partition(|other| other.from == self.pour.from);
        if !self.sight.sees_all() || !all_lose(&other_sources) {
            None
        } else if all_lose(&same_source) {
            (same_source.len() + other_sources.len() > 0).then_some(Reason::OnlyPour)
        } else {
            (!other_sources.is_empty()).then_some(Reason::OnlySource { tube: self.pour.from })
        }
    }

    fn whole_tube(&self) -> Option<Reason> {
        let Self { sight, pour, colour, .. } = *self;
        if sight.takes_all(pour) && sight.hidden_in(pour.from) > 0 {
            Some(Reason::Reveals { tube: pour.from })
        } else if sight.hidden_in(pour.to) == 0 && self.after.is_complete(pour.to) {
            Some(Reason::Fills { colour, tube: pour.to })
        } else {
            sight.frees_tube(pour).then_some(Reason::Frees { tube: pour.from })
        }
    }

    /// A pour that this one makes possible, and that the solution makes. With no solution to go by, or one that
    /// hangs on hidden layers, any will do that has room for its whole run.
    fn next_pour(&self) -> Option<Reason> {
        if self.sight.sees_all() && !self.later.is_empty() {
            return self.later.iter().find_map(|&next| self.making_way_for(next));
        }
        let has_room = |&next: &Pour| self.sight.later(&self.after).has_room_for(next);
        Pour::all(self.after.tubes().len()).filter(has_room).find_map(|next| self.making_way_for(next))
    }

    fn making_way_for(&self, next: Pour) -> Option<Reason> {
        let Pour { from: tube, to: target } = self.pour;
        let colour = *self.after.tube(next.from).last()?;
        // Whether a lock has just opened may depend on hidden layers, so the tubes are taken as they were.
        let vessel = |tube| self.sight.water.vessel(tube);
        let is_allowed = vessel(next.from).gives() && vessel(next.to).takes(colour);
        if !is_allowed || self.after.run_that_fits(next) == 0 || self.after.tube(next.to).is_empty() {
            return None;
        }
        let uncovers = self.sight.takes_whole_run(self.pour);
        if uncovers && next.from == tube {
            Some(Reason::Supplies { colour, tube, partner: next.to })
        } else if uncovers && next.to == tube {
            Some(Reason::Receives { colour, tube, partner: next.from })
        } else {
            let follows = self.sight.is_empty(target) && next.to == target && next.from != tube;
            follows.then_some(Reason::Leads { colour, partner: next.from })
        }
    }

    fn small_gain(&self) -> Option<Reason> {
        let Self { sight, pour, colour, .. } = *self;
        let tube = pour.from;
        match sight.second(tube) {
            Some(under) if sight.takes_whole_run(pour) => {
                Some(Reason::Uncovers { colour: under.colour, tube })
            }
            Some(under) => Some(Reason::Digs { colour: under.colour, tube }),
            None => (!sight.is_empty(pour.to)).then_some(Reason::Gathers { colour, tube: pour.to }),
        }
    }
}

impl Reason {
    /// What it speaks of, on the board before the pour.
    pub fn marks(self, sight: Sight, pour: Pour) -> Vec<Mark> {
        match self {
            Self::OnlyPour | Self::OnlySource { .. } => Vec::new(),
            Self::Unlocks { tube } | Self::Frees { tube } | Self::Reveals { tube } => {
                vec![Mark::of_tube(tube)]
            }
            Self::Finishes { .. } | Self::Fills { .. } | Self::Gathers { .. } => {
                vec![sight.mark_top(pour.from), sight.mark_top(pour.to)]
            }
            Self::Supplies { tube, partner, .. } | Self::Receives { tube, partner, .. } => {
                vec![sight.mark_second(tube), sight.mark_top(partner)]
            }
            Self::Leads { partner, .. } => vec![sight.mark_top(pour.from), sight.mark_top(partner)],
            Self::Uncovers { tube, .. } | Self::Digs { tube, .. } => vec![sight.mark_second(tube)],
        }
    }
}
