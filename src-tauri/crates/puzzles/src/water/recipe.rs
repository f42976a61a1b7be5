use serde::{Deserialize, Serialize};
use thiserror::Error;
use ts_rs::TS;

use super::{Finish, MAX_COLOURS, PourRule, Vessel, Water, WaterFault, WaterQuantity};

/// What a custom level should be like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Recipe {
    pub colours: usize,
    pub spare: usize,
    pub capacity: usize,
    pub min_moves: Option<usize>,
    pub max_moves: Option<usize>,
    pub finish: Finish,
    #[serde(default, skip_serializing_if = "PourRule::is_run")]
    #[ts(as = "Option<PourRule>", optional)]
    pub pour: PourRule,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            colours: 7,
            spare: 2,
            capacity: 4,
            min_moves: None,
            max_moves: None,
            finish: Finish::Strict,
            pour: PourRule::Run,
        }
    }
}

/// Why no level was made, and what to relax.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Unmet {
    #[error("the minimum par, {min}, is above the maximum, {max}: lower the first or raise the second")]
    EmptyRange { min: usize, max: usize },
    #[error("no level has a par below {shortest}: raise the maximum par")]
    ParTooLow { shortest: usize },
    #[error(
        "the longest level found has a par of {longest}: lower the minimum par, or add colours or capacity"
    )]
    ParTooHigh { longest: usize },
    #[error(transparent)]
    #[serde(untagged)]
    Invalid(#[from] WaterFault),
}

impl Recipe {
    /// The fewest and the most colours.
    pub const COLOURS: (usize, usize) = (2, MAX_COLOURS);
    /// The fewest and the most empty tubes.
    pub const SPARE: (usize, usize) = (1, 4);
    /// The fewest and the most layers that a tube holds.
    pub const CAPACITY: (usize, usize) = (2, 8);

    pub(super) fn par_range(&self) -> Result<(usize, usize), Unmet> {
        WaterQuantity::Colours.check(self.colours, Self::COLOURS.0, Self::COLOURS.1)?;
        WaterQuantity::Spare.check(self.spare, Self::SPARE.0, Self::SPARE.1)?;
        WaterQuantity::Capacity.check(self.capacity, Self::CAPACITY.0, Self::CAPACITY.1)?;
        let shortest = self.shortest_par(self.colours);
        let min = self.min_moves.unwrap_or(0);
        let max = self.max_moves.unwrap_or(usize::MAX);
        if min > max {
            return Err(Unmet::EmptyRange { min, max });
        }
        if max < shortest {
            return Err(Unmet::ParTooLow { shortest });
        }
        Ok((min.max(self.shortest_par(Self::COLOURS.0)), max))
    }

    /// The lowest par of a level with so many mixed tubes. Each must be poured from, and under the
    /// strict finish one pour comes back from a spare.
    pub(super) fn shortest_par(&self, mixed_tubes: usize) -> usize {
        mixed_tubes + usize::from(self.finish == Finish::Strict)
    }

    pub(super) fn sorted_layers(&self) -> Vec<u8> {
        (0..self.colours * self.capacity).map(|layer| (layer / self.capacity) as u8).collect()
    }

    pub(super) fn fill(&self, layers: &[u8]) -> Water {
        let full = layers.chunks(self.capacity);
        let spare = std::iter::repeat_n([].as_slice(), self.spare);
        let vessels = vec![Vessel::plain(self.capacity); self.colours + self.spare];
        Water::new(self.finish, self.pour, vessels, full.chain(spare))
    }
}
