//! The tubes in a picture, as a draft.

mod paints;
mod unfilled;

use puzzles::Draft;
use puzzles::water::{
    MAX_CAPACITY, MAX_COLOURS, MAX_TUBES, PourRule, Special, Vessel, WaterDraft, WaterFault, WaterQuantity,
};

use crate::picture::SeenTubes;
use crate::{ImportError, Note, Reading};

/// `how` is the note that says how they were read.
pub(super) fn reading(seen: SeenTubes, how: Note) -> Result<Reading, ImportError> {
    WaterQuantity::Colours.check(seen.palette.len(), 0, MAX_COLOURS)?;
    let draft = draft(&seen);
    let doubtful = if seen.doubtful.is_empty() { unfilled::doubts(&draft) } else { seen.doubtful };
    let draft = Draft::Water(draft);
    draft.check_limits()?;
    let mut notes = vec![how];
    if seen.one_piece {
        notes.push(Note::OnePiece);
    }
    if !seen.covered.is_empty() {
        notes.push(Note::Covered { tubes: seen.covered.iter().map(|tube| tube + 1).collect() });
    }
    Ok(Reading { doubtful, area: Some(seen.area), rows: seen.rows, ..Reading::new(draft, notes) })
}

pub(super) fn check_counts(tubes_in_rows: &[usize], layers: usize) -> Result<(), WaterFault> {
    WaterQuantity::Capacity.check(layers, 1, MAX_CAPACITY)?;
    for &tubes in tubes_in_rows {
        WaterQuantity::Tubes.check(tubes, 1, MAX_TUBES)?;
    }
    WaterQuantity::Tubes.check(tubes_in_rows.iter().sum(), 1, MAX_TUBES)
}

fn draft(seen: &SeenTubes) -> WaterDraft {
    let (places, paints) = paints::painted(&seen.palette);
    let place_of = |layer: &Option<u8>| *places.get(usize::from((*layer)?))?;
    let mut draft = WaterDraft::empty(0, seen.capacity);
    draft.tubes = seen.tubes.iter().map(|tube| tube.iter().map(place_of).collect()).collect();
    draft.set_vessels(vessels(seen));
    draft.pour = if seen.one_piece { PourRule::One } else { PourRule::Run };
    draft.paints = paints;
    draft.columns = u8::try_from(seen.columns).ok();
    draft
}

fn vessels(seen: &SeenTubes) -> Vec<Vessel> {
    let vessel = |(tube, &capacity): (usize, &usize)| {
        let mut vessel = Vessel::plain(capacity);
        vessel.special = seen.covered.contains(&tube).then_some(Special::Covered);
        vessel
    };
    seen.capacities.iter().enumerate().map(vessel).collect()
}
