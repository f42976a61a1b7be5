//! Painting tubes.

use std::ops::RangeBounds;

use import::Note;
use puzzles::water::{Finish, MAX_CAPACITY, PourRule, Recipe, Special, Vessel, WaterDraft};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::contract::{Annotations, OtherGame, Tally};

/// As many as a first level of most games has.
const BLANK_TUBES: usize = 7;

/// Tubes and layers are counted from 0.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum WaterEdit {
    /// `None` is an unknown layer. Painting air adds a layer on top.
    Paint {
        tube: usize,
        layer: usize,
        colour: Option<u8>,
    },
    Erase {
        tube: usize,
        layer: usize,
    },
    AddTube,
    /// The last empty tube goes, or else the last.
    RemoveTube,
    /// Turns every tube's layers over, as if the text had been read the other way.
    Flip,
    /// Makes every tube this size.
    Capacity {
        capacity: usize,
    },
    TubeCapacity {
        tube: usize,
        capacity: usize,
    },
    /// `None` makes it an ordinary tube.
    Special {
        tube: usize,
        special: Option<Special>,
    },
    PourRule {
        pour: PourRule,
    },
    Finish {
        finish: Finish,
    },
    /// Names an unknown layer that has come to light.
    Reveal {
        tube: usize,
        layer: usize,
        colour: u8,
    },
}

/// The least and the most of each.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub(crate) struct WaterRanges {
    pub colours: (usize, usize),
    pub spare: (usize, usize),
    pub capacity: (usize, usize),
    pub draft_capacity: (usize, usize),
}

pub(crate) const RANGES: WaterRanges = WaterRanges {
    colours: Recipe::COLOURS,
    spare: Recipe::SPARE,
    capacity: Recipe::CAPACITY,
    draft_capacity: (1, MAX_CAPACITY),
};

pub(crate) fn blank_draft() -> WaterDraft {
    WaterDraft::empty(BLANK_TUBES, Recipe::default().capacity)
}

/// The tubes keep their sizes, and lose their layers and special rules.
pub(crate) fn cleared(draft: &WaterDraft) -> WaterDraft {
    let mut cleared = WaterDraft { pour: draft.pour, ..WaterDraft::empty(draft.tubes.len(), draft.capacity) };
    cleared.set_vessels(draft.vessels.iter().map(|vessel| Vessel::plain(vessel.capacity)).collect());
    cleared
}

impl WaterEdit {
    /// Whether it names an unknown layer, or says what a covered tube has turned out to be.
    /// No pour has touched either, so those made in the other game still hold.
    pub(crate) fn is_discovery(self, draft: &WaterDraft, other: &OtherGame) -> bool {
        match self {
            Self::Reveal { tube, layer, .. } => {
                draft.tubes.get(tube).and_then(|layers| layers.get(layer)) == Some(&None)
            }
            Self::Special { tube, special } => {
                draft.vessel(tube).is_covered() && special != Some(Special::Covered) && !other.made.is_empty()
            }
            _ => false,
        }
    }

    pub(crate) fn apply(self, draft: &mut WaterDraft, other: &OtherGame, annotations: Annotations) {
        let is_discovery = self.is_discovery(draft, other);
        match self {
            Self::Paint { tube, layer, colour } => {
                paint(draft, tube, layer, colour);
                annotations.doubtful.retain(|&spot| spot != (tube, layer));
            }
            Self::Erase { tube, layer } => {
                annotations.doubtful.retain(|&spot| spot != (tube, layer));
                erase(draft, tube, layer, annotations);
            }
            Self::AddTube => {
                add_tube(draft);
                annotations.notes.retain(|note| !counts_tubes(note));
            }
            Self::RemoveTube => remove_tube(draft, annotations),
            Self::Flip => flip(draft, annotations),
            Self::Capacity { capacity } => change_vessels(draft, .., |vessel| vessel.capacity = capacity),
            Self::TubeCapacity { tube, capacity } => {
                change_vessels(draft, tube..=tube, |vessel| vessel.capacity = capacity)
            }
            Self::Special { tube, special } => {
                set_special(draft, tube, special, annotations);
                if is_discovery && special.is_none() {
                    draft.discoveries.opened.insert(tube);
                }
            }
            Self::PourRule { pour } => {
                draft.pour = pour;
                annotations.notes.retain(|note| *note != Note::OnePiece || pour == PourRule::One);
            }
            Self::Finish { finish } => draft.finish = finish,
            Self::Reveal { tube, layer, colour } if is_discovery => {
                draft.tubes[tube][layer] = Some(colour);
                draft.discoveries.named.insert((tube, layer));
            }
            Self::Reveal { .. } => {}
        }
    }
}

fn paint(draft: &mut WaterDraft, tube: usize, layer: usize, colour: Option<u8>) {
    let Some(layers) = draft.tubes.get_mut(tube) else { return };
    match layers.get_mut(layer) {
        Some(painted) => {
            // Once the guide is in use, an unknown layer is known to be one that the other game hides.
            if painted.is_none() && !draft.discoveries.is_empty() {
                draft.discoveries.named_earlier.insert((tube, layer));
            }
            *painted = colour;
        }
        None => layers.push(colour),
    }
}

/// The layers above it sink, and their doubts with them.
fn erase(draft: &mut WaterDraft, tube: usize, layer: usize, annotations: Annotations) {
    let Some(layers) = draft.tubes.get_mut(tube).filter(|layers| !layers.is_empty()) else { return };
    let gone = layer.min(layers.len() - 1);
    layers.remove(gone);
    draft.discoveries.move_layers(|spot| {
        let sinks = spot.0 == tube && spot.1 > gone;
        (spot != (tube, gone)).then_some((spot.0, spot.1 - usize::from(sinks)))
    });
    for (_, above) in annotations.doubtful.iter_mut().filter(|spot| spot.0 == tube && spot.1 > layer) {
        *above -= 1;
    }
}

fn change_vessels(draft: &mut WaterDraft, tubes: impl RangeBounds<usize>, change: impl Fn(&mut Vessel)) {
    let mut vessels = draft.all_vessels();
    for (_, vessel) in vessels.iter_mut().enumerate().filter(|(tube, _)| tubes.contains(tube)) {
        change(vessel);
    }
    draft.set_vessels(vessels);
}

fn set_special(draft: &mut WaterDraft, tube: usize, special: Option<Special>, annotations: Annotations) {
    change_vessels(draft, tube..=tube, |vessel| vessel.special = special);
    if special != Some(Special::Covered) {
        change_covered_note(annotations.notes, |tubes| {
            tubes.retain(|&number| number != tube.saturating_add(1))
        });
    }
}

fn counts_tubes(note: &Note) -> bool {
    matches!(note, Note::SparesAdded | Note::TubeCount { .. })
}

/// It is of the size of the last that is not covered.
fn add_tube(draft: &mut WaterDraft) {
    let mut vessels = draft.all_vessels();
    let model = vessels.iter().rfind(|vessel| !vessel.is_covered());
    vessels.push(Vessel::plain(model.map_or(draft.capacity, |model| model.capacity)));
    draft.tubes.push(Vec::new());
    draft.set_vessels(vessels);
}

fn remove_tube(draft: &mut WaterDraft, annotations: Annotations) {
    let last = draft.tubes.len().checked_sub(1);
    let Some(gone) = draft.tubes.iter().rposition(Vec::is_empty).or(last) else { return };
    let mut vessels = draft.all_vessels();
    vessels.remove(gone);
    draft.tubes.remove(gone);
    draft.discoveries.remove_tube(gone);
    draft.set_vessels(vessels);
    annotations.notes.retain(|note| !counts_tubes(note));
    annotations.doubtful.retain(|&(tube, _)| tube != gone);
    for (tube, _) in annotations.doubtful.iter_mut().filter(|(tube, _)| *tube > gone) {
        *tube -= 1;
    }
    change_covered_note(annotations.notes, |tubes| {
        tubes.retain(|&number| number != gone + 1);
        tubes.iter_mut().filter(|number| **number > gone + 1).for_each(|number| *number -= 1);
    });
}

/// The note counts its tubes from 1, and goes with the last of them.
fn change_covered_note(notes: &mut Vec<Note>, change: impl Fn(&mut Vec<usize>)) {
    notes.retain_mut(|note| {
        let Note::Covered { tubes } = note else { return true };
        change(tubes);
        !tubes.is_empty()
    });
}

fn flip(draft: &mut WaterDraft, annotations: Annotations) {
    draft.tubes.iter_mut().for_each(|layers| layers.reverse());
    draft.discoveries.move_layers(|(tube, layer)| {
        let top = draft.tubes.get(tube)?.len().checked_sub(1)?;
        Some((tube, top.checked_sub(layer)?))
    });
    for (tube, layer) in annotations.doubtful {
        let top = draft.tubes.get(*tube).map_or(0, |layers| layers.len().saturating_sub(1));
        *layer = top.saturating_sub(*layer);
    }
    for note in annotations.notes {
        match note {
            Note::BottomFirst => *note = Note::TopFirst,
            Note::TopFirst => *note = Note::BottomFirst,
            _ => {}
        }
    }
}

pub(crate) fn tally(draft: &WaterDraft) -> Tally {
    let used = (0..).zip(draft.counts()).filter(|&(_, layers)| layers > 0);
    Tally {
        counts: used.map(|(colour, layers)| (colour, layers, draft.needed(layers))).collect(),
        unknowns: draft.clone().deduced().unknowns(),
    }
}
