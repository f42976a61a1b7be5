use serde::{Deserialize, Serialize};

use super::WaterFault;
use super::{Finish, Water, WaterDraft};

/// An unchecked description of a position with plain tubes and whole runs. A [`WaterDraft`] can hold any.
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
    type Error = WaterFault;

    fn try_from(Setup { capacity, tubes, finish }: Setup) -> Result<Self, WaterFault> {
        let tubes: Vec<_> = tubes.into_iter().map(|tube| tube.into_iter().map(Some).collect()).collect();
        WaterDraft::numbered(capacity, &tubes, finish)?.position()
    }
}

impl From<Water> for Setup {
    fn from(water: Water) -> Self {
        let tubes = water.tubes().map(|tube| tube.iter().map(|&colour| colour.into()).collect()).collect();
        Self { capacity: water.capacity(), tubes, finish: water.finish() }
    }
}
