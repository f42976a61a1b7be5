//! What each cell of a tiling shows, taken by itself.

use euclid::default::Point2D;

use super::numbers::{Number, VALUES};
use super::tiling::Tiling;
use crate::picture::pixels::Picture;
use crate::picture::pixels::colour::{self, Colour};

/// A number this far from its place, as a share of the pitch, counts half.
const HALF_OFFSET: f32 = 0.17;
/// So does one whose height is this much off, as a logarithm.
const HALF_SIZE_ERROR: f32 = 0.42;
/// A cell is blank if it varies less than this share of what the cells do on average.
const BLANK_VARIATION: f32 = 0.3;
/// The samples taken along each side of a number's place.
const SAMPLES: i32 = 16;

pub(super) struct Cell {
    /// The chance that it shows each value. What they leave of 1 is the chance that it shows none.
    pub(super) values: [f32; VALUES],
    /// Nothing is drawn where its number would be.
    pub(super) is_blank: bool,
}

impl Cell {
    pub(super) fn chance_of_no_number(&self) -> f32 {
        (1.0 - self.values.iter().sum::<f32>()).max(0.0)
    }
}

pub(super) fn read(picture: &Picture, tiling: &Tiling, numbers: &[Number]) -> Vec<Cell> {
    let variations: Vec<f32> = tiling.anchors().map(|anchor| variation(picture, tiling, anchor)).collect();
    let mean = variations.iter().sum::<f32>() / variations.len() as f32;
    let cell = |(anchor, variation)| Cell {
        values: values(tiling, anchor, numbers),
        is_blank: variation < BLANK_VARIATION * mean,
    };
    tiling.anchors().zip(variations).map(cell).collect()
}

/// The numbers at the place vote, each by how clear it is and how well it fits.
fn values(tiling: &Tiling, anchor: Point2D<f32>, numbers: &[Number]) -> [f32; VALUES] {
    let mut votes = [0.0; VALUES];
    let mut total = f32::MIN_POSITIVE;
    let mut chance_of_number = 0.0f32;
    for number in numbers {
        let offset = (number.anchor(tiling.alignment) - anchor).component_div(tiling.pitch()).length();
        if offset > 2.0 * HALF_OFFSET {
            continue;
        }
        let size_error = (number.bounds.height() / tiling.number_height).ln();
        let chance = number.chance * falloff(offset / HALF_OFFSET) * falloff(size_error / HALF_SIZE_ERROR);
        // Squared, so that the faint fringes of a clear number have next to no say.
        let weight = (chance * number.levels).powi(2);
        for (vote, value) in votes.iter_mut().zip(number.values) {
            *vote += weight * value;
        }
        total += weight;
        chance_of_number = chance_of_number.max(chance);
    }
    votes.map(|vote| vote / total * chance_of_number)
}

/// Nearly 1 for a small error, a half at 1, and soon nothing.
fn falloff(error: f32) -> f32 {
    (-error.powi(4)).exp2()
}

/// How far the colours at a number's place lie from their median, on average.
fn variation(picture: &Picture, tiling: &Tiling, anchor: Point2D<f32>) -> f32 {
    let side = tiling.number_height;
    let left = anchor.x - tiling.alignment * side;
    let top = anchor.y - side / 2.0;
    let along = |start: f32, sample: i32| (start + side * (sample as f32 + 0.5) / SAMPLES as f32) as i32;
    let colour_at = |sample| picture.at(along(left, sample % SAMPLES), along(top, sample / SAMPLES));
    let colours: Vec<Colour> = (0..SAMPLES * SAMPLES).map(colour_at).collect();
    let median = colour::median(colours.iter().copied());
    colours.iter().map(|&colour| colour::distance(colour, median)).sum::<f32>() / colours.len() as f32
}
