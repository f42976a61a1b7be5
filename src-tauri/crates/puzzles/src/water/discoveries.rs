//! What a player has found out by pouring in another game, and that game's first board doesn't show.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// A tube and a layer, counted from 0.
pub type Spot = (usize, usize);

/// Every layer of these tubes.
pub(super) fn spots<T>(tubes: &[Vec<T>]) -> impl Iterator<Item = Spot> {
    let spots_of = |tube: usize| (0..tubes[tube].len()).map(move |layer| (tube, layer));
    (0..tubes.len()).flat_map(spots_of)
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Discoveries {
    /// The hidden layers that were named since the player last went back to the first board.
    pub named: BTreeSet<Spot>,
    /// Those that were named before that. Some games hide them again, and some don't.
    pub named_earlier: BTreeSet<Spot>,
    /// The covered tubes that opened after some pours, and so are covered on the first board.
    pub opened: BTreeSet<usize>,
}

impl Discoveries {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Follows the named layers to their new places. `None` is for a layer that is gone.
    pub fn move_layers(&mut self, new_place: impl Fn(Spot) -> Option<Spot>) {
        for spots in [&mut self.named, &mut self.named_earlier] {
            *spots = spots.iter().copied().filter_map(&new_place).collect();
        }
    }

    pub fn remove_tube(&mut self, gone: usize) {
        let renumbered = |tube: usize| (tube != gone).then(|| tube - usize::from(tube > gone));
        self.move_layers(|(tube, layer)| Some((renumbered(tube)?, layer)));
        self.opened = self.opened.iter().copied().filter_map(renumbered).collect();
    }
}
