//! Telling which layers a game hides. Those share one colour, the *cover*, and most bear a mark.

use super::board::{Board, Spot};
use super::profile::Cell;
use crate::picture::pixels::colour::{Colour, distance, is_greyish, median, unlikeness};

/// Allows for the shading down a tube.
const SAME_COVER: f32 = 45.0;
/// Tight, since a cover may be close to a grey liquid.
const SAME_LOOK: f32 = 20.0;
/// Tighter still: this is a cover whose mark was missed.
const SURELY_COVER: f32 = 8.0;
/// Loose, since a thin stroke takes on some of the cover.
const SAME_INK: f32 = 60.0;

/// The layers that look hidden, if any do.
pub(super) fn find(cells: &[Vec<Cell>], board: &Board) -> Vec<Spot> {
    let cell = |(tube, layer): Spot| &cells[tube][layer];
    let apart = |a: Spot, b: Spot| distance(cell(a).colour, cell(b).colour);
    let (tops, below): (Vec<Spot>, Vec<Spot>) = board.spots().partition(|&spot| board.top_of(spot.0) == spot);
    // A top layer is never hidden, so whatever looks like one is a liquid with gloss or a symbol.
    let is_like_top = |spot: Spot| {
        tops.iter().any(|&top| apart(top, spot) < SAME_LOOK && cell(top).marked >= cell(spot).marked)
    };
    let suspects = below.into_iter().filter(|&spot| !is_like_top(spot));
    let (marked, blank): (Vec<Spot>, Vec<Spot>) = suspects.partition(|&spot| cell(spot).marked);
    let commonest = |spots: &[Spot]| {
        let company = |&model: &Spot| spots.iter().filter(|&&spot| apart(spot, model) < SAME_LOOK).count();
        let model = spots.iter().copied().max_by_key(company)?;
        let alike: Vec<Spot> =
            spots.iter().copied().filter(|&spot| apart(spot, model) < SAME_COVER).collect();
        Some((model, alike))
    };

    let is_decorated = 2 * tops.iter().filter(|&&top| cell(top).marked).count() > tops.len();
    if let Some((model, mut hidden)) = commonest(&marked)
        && (!is_decorated || is_greyish(cell(model).colour) || hidden.len() > board.capacity)
        && have_one_ink(&hidden.iter().map(|&spot| cell(spot).ink).collect::<Vec<_>>())
    {
        let missed: Vec<Spot> =
            blank.iter().copied().filter(|&spot| apart(spot, model) < SURELY_COVER).collect();
        if missed.len() < hidden.len() {
            hidden.extend(missed);
            return hidden;
        }
    }
    match commonest(&blank) {
        Some((model, hidden)) if is_greyish(cell(model).colour) && is_blank_cover(&hidden, board) => hidden,
        _ => Vec::new(),
    }
}

/// With no mark, a cover is too plentiful for a liquid. And unlike the gaps between balls, it lies under the rest.
fn is_blank_cover(spots: &[Spot], board: &Board) -> bool {
    let rests_on_cover = |&(tube, layer): &Spot| layer == 0 || spots.contains(&(tube, layer - 1));
    spots.len() > board.capacity && spots.iter().all(rests_on_cover)
}

/// The gaps between balls are marked too, but by balls of every colour.
fn have_one_ink(inks: &[Colour]) -> bool {
    let median_ink = median(inks.iter().copied());
    4 * inks.iter().filter(|&&ink| unlikeness(ink, median_ink) < SAME_INK).count() > 3 * inks.len()
}

/// Whether the hidden layers are grey and alone in bearing a mark, so that gloss can't explain them.
pub(super) fn are_evident(cells: &[Vec<Cell>], board: &Board) -> bool {
    let looks_right = |(tube, layer): Spot| {
        let cell = cells[tube][layer];
        if board.hidden.contains(&(tube, layer)) { is_greyish(cell.colour) } else { !cell.marked }
    };
    !board.hidden.is_empty() && board.spots().all(looks_right)
}
