//! Finding what stands in a row without a tube's outline: a curtain, a box or a plain pane.

use super::place::Place;
use crate::picture::pixels::Picture;
use crate::picture::pixels::colour::{Colour, distance, median, unlikeness};

/// Where a curtain is looked for, in tube heights and widths from a tube's top left.
const DOWN: [f32; 7] = [0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8];
const ACROSS: [f32; 4] = [0.15, 0.35, 0.65, 0.85];
/// It has ended this far above and below the tube, unlike the frame of a window or a phone.
const BEYOND: [f32; 2] = [-0.16, 1.16];
/// In widths, where the backdrop is sampled to each side of a tube.
const BESIDE: [f32; 2] = [-0.15, 1.15];
const LEAST_CONTRAST: f32 = 45.0;
/// The share of the samples that must differ from the backdrop, which allows for folds and an emblem.
const LEAST_SOLID: f32 = 0.85;
/// In widths, just outside and just inside each wall.
const ACROSS_WALLS: [[f32; 2]; 2] = [[-0.09, 0.15], [1.09, 0.85]];
/// The share of those pairs that must show the same cloth.
const LEAST_DRAPED: f32 = 0.7;
/// More than the noise of a JPEG.
const FAINTEST_PANE: f32 = 12.0;
/// In widths. Panes may stand close together.
const PANE_SIDES: [f32; 2] = [-0.08, 1.08];

fn sample(picture: &Picture, place: &Place, [width, height]: [i32; 2], across: f32, down: f32) -> Colour {
    picture.at(place.left + (across * width as f32) as i32, place.top + (down * height as f32) as i32)
}

/// Whether cloth hangs over both walls of what has passed for a tube.
pub(super) fn is_draped(picture: &Picture, place: &Place, width: i32, height: i32) -> bool {
    let at = |across: f32, down: f32| sample(picture, place, [width, height], across, down);
    let ends = BEYOND.map(|down| median(ACROSS.map(|across| at(across, down))));
    let is_cloth = |colour: Colour| ends.iter().all(|&air| distance(colour, air) > LEAST_CONTRAST);
    let pairs = DOWN.iter().flat_map(|&down| ACROSS_WALLS.map(|pair| pair.map(|across| at(across, down))));
    let draped =
        pairs.filter(|&[a, b]| is_cloth(a) && is_cloth(b) && unlikeness(a, b) < LEAST_CONTRAST).count();
    draped as f32 >= LEAST_DRAPED * (DOWN.len() * ACROSS_WALLS.len()) as f32
}

/// Whether something as large as a tube fills a free slot of a row.
pub(super) fn is_curtain(picture: &Picture, place: &Place, row: &[Place], width: i32, height: i32) -> bool {
    let at = |place: &Place, across: f32, down: f32| sample(picture, place, [width, height], across, down);
    let tubes = || row.iter().filter(|tube| !tube.curtained);
    let backdrop = |down: f32| median(tubes().flat_map(|tube| BESIDE.map(|across| at(tube, across, down))));
    let differs = |a: Colour, b: Colour| distance(a, b) > LEAST_CONTRAST;
    let ends = BEYOND.map(|down| median(ACROSS.map(|across| at(place, across, down))));
    let solid_in_row = |down: f32| {
        let airs = [backdrop(down), ends[0], ends[1]];
        let is_solid = |&&across: &&f32| airs.iter().all(|&air| differs(at(place, across, down), air));
        ACROSS.iter().filter(is_solid).count()
    };
    let solid: usize = DOWN.into_iter().map(solid_in_row).sum();
    solid as f32 >= LEAST_SOLID * (DOWN.len() * ACROSS.len()) as f32
}

/// Whether a free slot is a shade off the backdrop, all the way down: an empty tube with next to no outline.
pub(super) fn is_pane(picture: &Picture, place: &Place, width: i32, height: i32) -> bool {
    let at = |across: f32, down: f32| sample(picture, place, [width, height], across, down);
    let has_top = distance(at(0.5, BEYOND[0]), at(0.5, 0.5)) > FAINTEST_PANE;
    has_top
        && DOWN.into_iter().all(|down| {
            let inside = median(ACROSS.map(|across| at(across, down)));
            let is_off =
                |across: f32| (FAINTEST_PANE..LEAST_CONTRAST).contains(&distance(inside, at(across, down)));
            distance(inside, at(0.5, 0.5)) < FAINTEST_PANE && is_off(PANE_SIDES[0]) && is_off(PANE_SIDES[1])
        })
}
