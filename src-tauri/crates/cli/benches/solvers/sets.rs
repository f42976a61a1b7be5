//! What is solved: the reference sets, or else seeded deals of the same kinds.

use puzzles::slide::{Goal, Size, Slide, scramble};
use puzzles::water::{Water, WaterDraft, campaign};
use puzzles::{Position, Random};

use crate::reference::Reference;

pub(crate) struct Case {
    pub position: Position,
    /// The length that the set records, if any.
    pub recorded: Option<usize>,
}

impl Case {
    pub(crate) fn water(&self) -> Option<&Water> {
        if let Position::Water(water) = &self.position { Some(water) } else { None }
    }

    pub(crate) fn slide(&self) -> Option<&Slide> {
        if let Position::Slide(slide) = &self.position { Some(slide) } else { None }
    }
}

fn unrecorded(position: Position) -> Case {
    Case { position, recorded: None }
}

pub(crate) fn deal(colours: usize, capacity: usize, spare: usize, seed: u64) -> Position {
    let mut layers: Vec<_> = (0..colours * capacity).map(|layer| Some((layer / capacity) as u8)).collect();
    Random::new(seed, 0).shuffle(&mut layers);
    let tubes = layers.chunks(capacity).map(<[_]>::to_vec).chain(vec![Vec::new(); spare]);
    let draft = WaterDraft { tubes: tubes.collect(), ..WaterDraft::empty(0, capacity) };
    Position::Water(draft.position().expect("a valid deal"))
}

/// Those with two spare tubes, and those with three.
pub(crate) fn hard_water(reference: Option<&Reference>) -> (Vec<Case>, Vec<Case>) {
    let dealt = || {
        (0..100)
            .map(|seed| unrecorded(deal(12 + seed as usize % 9, 4, 2 + seed as usize % 2, seed)))
            .collect()
    };
    let has_two = |case: &Case| {
        case.water().is_some_and(|water| {
            water.tubes().len() - water.tubes().flatten().count() / water.capacity() == 2
        })
    };
    reference.map_or_else(dealt, |reference| reference.cases("water/hard")).into_iter().partition(has_two)
}

pub(crate) fn levels(reference: Option<&Reference>) -> Vec<Case> {
    let ours =
        || (1..=150).map(|number| unrecorded(Position::Water(campaign::level(number).water))).collect();
    reference.map_or_else(ours, |reference| reference.cases("water/levels"))
}

/// The boards of one size in a set, or else `count` of our own.
pub(crate) fn boards(reference: Option<&Reference>, set: &str, size: Size, count: u64) -> Vec<Case> {
    let ours = || {
        (0..count)
            .map(|seed| {
                unrecorded(Position::Slide(scramble(&Goal::blank_last(size), &mut Random::new(seed, 0))))
            })
            .collect()
    };
    let mut cases = reference.map_or_else(ours, |reference| reference.cases(&format!("slide/{set}")));
    cases.retain(|case| case.slide().is_some_and(|slide| slide.size() == size));
    cases
}
