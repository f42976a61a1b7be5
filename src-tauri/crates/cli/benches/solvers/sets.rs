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

    pub(crate) fn board(&self) -> &Slide {
        let Position::Slide(slide) = &self.position else { panic!("not a sliding board") };
        slide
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

/// Ten of each number of colours from 12 to 20.
pub(crate) fn fresh_water(spare: usize) -> Vec<Case> {
    (0..90).map(|seed| unrecorded(deal(12 + seed as usize % 9, 4, spare, seed))).collect()
}

/// Those with two spare tubes, and those with three.
pub(crate) fn hard_water(reference: &Reference) -> (Vec<Case>, Vec<Case>) {
    let has_two = |case: &Case| {
        case.water().is_some_and(|water| {
            water.tubes().len() - water.tubes().flatten().count() / water.capacity() == 2
        })
    };
    reference.cases("water/hard").into_iter().partition(has_two)
}

pub(crate) fn levels(reference: Option<&Reference>) -> Vec<Case> {
    let ours =
        || (1..=150).map(|number| unrecorded(Position::Water(campaign::level(number).water))).collect();
    reference.map_or_else(ours, |reference| reference.cases("water/levels"))
}

pub(crate) fn fresh_boards(size: Size, count: u64) -> Vec<Case> {
    let board = |seed| scramble(&Goal::blank_last(size), &mut Random::new(seed, 0));
    (0..count).map(|seed| unrecorded(Position::Slide(board(seed)))).collect()
}

/// The boards of one size in a set, or else `count` of our own.
pub(crate) fn boards(reference: Option<&Reference>, set: &str, size: Size, count: u64) -> Vec<Case> {
    let Some(reference) = reference else { return fresh_boards(size, count) };
    let mut cases = reference.cases(&format!("slide/{set}"));
    cases.retain(|case| case.board().size() == size);
    cases
}

pub(crate) fn size(width: usize, height: usize) -> Size {
    Size::new(width, height).expect("a valid size")
}
