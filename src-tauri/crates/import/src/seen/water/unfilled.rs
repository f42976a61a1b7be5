//! A reading whose colours can't fill its tubes has a mistake in it, however sure the reader was.

use std::cmp::Reverse;

use puzzles::water::WaterDraft;

/// The layers to check. There is at least one, unless the colours can fill the tubes.
pub(super) fn doubts(draft: &WaterDraft) -> Vec<(usize, usize)> {
    // Unknown layers may complete any colour.
    let suspects = if draft.unknowns() == 0 { colours_without_tubes(draft) } else { Vec::new() };
    if suspects.is_empty() && draft.check().is_ok() {
        return Vec::new();
    }
    let tubes = draft.tubes.iter().enumerate();
    if suspects.is_empty() {
        return tubes.map(|(tube, layers)| (tube, layers.len().saturating_sub(1))).collect();
    }
    let is_suspect = |layer: Option<u8>| layer.is_some_and(|colour| suspects.contains(&usize::from(colour)));
    let spots = tubes.flat_map(|(tube, layers)| (0..layers.len()).map(move |layer| (tube, layer)));
    spots.filter(|&(tube, layer)| is_suspect(draft.tubes[tube][layer])).collect()
}

/// Those left over when each colour in turn, the commonest first, takes the largest tubes that it can fill.
fn colours_without_tubes(draft: &WaterDraft) -> Vec<usize> {
    let mut free: Vec<usize> = draft.all_vessels().iter().map(|vessel| vessel.capacity).collect();
    free.sort_by_key(|&capacity| Reverse(capacity));
    let mut colours: Vec<_> = draft.counts().into_iter().enumerate().collect();
    colours.sort_by_key(|&(_, layers)| Reverse(layers));
    let mut left_over = Vec::new();
    for (colour, mut layers) in colours {
        let mut rest = Vec::new();
        for &capacity in &free {
            match layers.checked_sub(capacity) {
                Some(remaining) => layers = remaining,
                None => rest.push(capacity),
            }
        }
        if layers == 0 { free = rest } else { left_over.push(colour) }
    }
    left_over
}

#[cfg(test)]
mod tests {
    use puzzles::water::Vessel;

    use super::*;

    fn doubts_of(tubes: &str, capacities: &[usize]) -> Vec<(usize, usize)> {
        let mut draft = WaterDraft::empty(0, 1);
        let layer = |letter: u8| letter.checked_sub(b'a');
        draft.tubes = tubes.split('/').map(|tube| tube.bytes().map(layer).collect()).collect();
        draft.set_vessels(capacities.iter().copied().map(Vessel::plain).collect());
        doubts(&draft)
    }

    #[test]
    fn colours_that_fill_the_tubes_raise_no_doubt() {
        assert_eq!(doubts_of("aba/bab/", &[3, 3, 3]), []);
        assert_eq!(doubts_of("aba/ab/", &[3, 2, 1]), []);
        assert_eq!(doubts_of("??a/??b/", &[3, 3, 3]), []);
    }

    #[test]
    fn a_colour_that_is_short_or_whose_tube_is_taken_is_doubted() {
        assert_eq!(doubts_of("aba/ab/", &[3, 3, 3]), [(0, 1), (1, 1)]);
        assert_eq!(doubts_of("aba/b/", &[3, 3, 2]), [(0, 1), (1, 0)]);
    }

    #[test]
    fn too_few_unknown_layers_put_every_tube_in_doubt() {
        assert_eq!(doubts_of("?ab/bca/", &[3, 3, 3]), [(0, 2), (1, 2), (2, 0)]);
        assert_eq!(doubts_of("?ab/ba/", &[3, 3, 3]), [(0, 2), (1, 1), (2, 0)]);
    }
}
