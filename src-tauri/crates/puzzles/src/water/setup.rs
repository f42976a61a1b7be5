use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Finish, MAX_CAPACITY, MAX_COLOURS, MAX_TUBES, Water};
use crate::{Invalid, Quantity};

/// An unchecked description of a position, and its JSON form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub capacity: usize,
    /// Colours, bottom first.
    pub tubes: Vec<Vec<u32>>,
    #[serde(default, skip_serializing_if = "is_strict")]
    pub finish: Finish,
}

fn is_strict(finish: &Finish) -> bool {
    *finish == Finish::Strict
}

impl Setup {
    pub fn new(capacity: usize, tubes: Vec<Vec<u32>>) -> Self {
        Self { capacity, tubes, finish: Finish::Strict }
    }
}

impl TryFrom<Setup> for Water {
    type Error = Invalid;

    fn try_from(Setup { capacity, tubes, finish }: Setup) -> Result<Self, Invalid> {
        Quantity::Capacity.check(capacity, 1, MAX_CAPACITY)?;
        Quantity::Tubes.check(tubes.len(), 1, MAX_TUBES)?;
        if let Some(index) = tubes.iter().position(|tube| tube.len() > capacity) {
            return Err(Invalid::OverfullTube { tube: index + 1, layers: tubes[index].len(), capacity });
        }
        let mut counts = BTreeMap::<u32, usize>::new();
        for &colour in tubes.iter().flatten() {
            *counts.entry(colour).or_default() += 1;
        }
        Quantity::Colours.check(counts.len(), 0, MAX_COLOURS)?;
        if finish == Finish::Strict
            && let Some((colour, &layers)) = counts.iter().find(|(_, layers)| **layers % capacity != 0)
        {
            return Err(Invalid::UnevenColour { colour: colour.to_string(), layers, capacity });
        }
        // Colours keep their numbers, unless one is too large for the palette.
        let fits = counts.keys().all(|&colour| colour < MAX_COLOURS as u32);
        let number = |&colour: &u32| if fits { colour as u8 } else { counts.range(..colour).count() as u8 };
        Ok(Self::from_tubes(
            capacity,
            finish,
            tubes.iter().map(|tube| tube.iter().map(number).collect::<Vec<_>>()),
        ))
    }
}

impl From<Water> for Setup {
    fn from(water: Water) -> Self {
        let tubes = water.tubes().map(|tube| tube.iter().map(|&colour| colour.into()).collect()).collect();
        Self { capacity: water.capacity(), tubes, finish: water.finish() }
    }
}
