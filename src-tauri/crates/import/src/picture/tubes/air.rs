//! Telling the empty part of a tube from the liquid.

use super::layering::Layering;
use super::layout::Layout;
use super::place::Place;
use super::profile::{Cell, Profile};
use crate::picture::pixels::Picture;
use crate::picture::pixels::colour::{Colour, distance, median};

/// The backdrop is sampled a tube's width over this above each tube, which clears its lip.
const ABOVE_DIVISOR: i32 = 3;
/// And a width over this beside each layer, which stays short of the next tube.
const BESIDE_DIVISOR: i32 = 8;
/// A sample from beside a tube that differs more than this from the backdrop has hit a wall or a neighbour.
const BACKDROP_DRIFT: f32 = 70.0;
/// In layers. A shorter neck is all lip, and shows no air.
const SHORTEST_NECK: f32 = 0.2;
/// How far down the neck it is sampled: below the lip, and above the liquid.
const NECK_SAMPLE: f32 = 0.6;

/// The colours that air could have.
struct Air<'a> {
    picture: &'a Picture,
    tube_width: i32,
    backdrop: Colour,
    /// Tinted glass makes air differ from the backdrop, and shows above the highest layer.
    neck: Option<Colour>,
}

impl Air<'_> {
    /// How far a colour, seen `y` pixels down a tube, is from any that air could have there.
    fn contrast(&self, place: &Place, y: i32, colour: Colour) -> f32 {
        let gap = self.tube_width / BESIDE_DIVISOR;
        let sides = [place.left - gap, place.left + self.tube_width + gap];
        let samples = sides.map(|x| self.picture.at(x, place.top + y));
        let beside = samples.into_iter().filter(|&sample| distance(sample, self.backdrop) < BACKDROP_DRIFT);
        let air_colours = beside.chain(self.neck).chain([self.backdrop]);
        air_colours.map(|air| distance(air, colour)).fold(f32::MAX, f32::min)
    }

    fn contrasts(&self, place: &Place, layering: &Layering, tube: &[Cell]) -> Vec<f32> {
        let layers = tube.iter().enumerate();
        layers
            .map(|(layer, cell)| self.contrast(place, layering.middle_of(layer) as i32, cell.colour))
            .collect()
    }
}

/// For each cell, how far its colour is from any that air could have there.
pub(super) fn contrasts(
    picture: &Picture,
    layout: &Layout,
    profiles: &[Profile],
    layering: &Layering,
    cells: &[Vec<Cell>],
) -> Vec<Vec<f32>> {
    let backdrop = backdrop_colour(picture, layout);
    let air = Air { picture, tube_width: layout.width, backdrop, neck: neck_colour(profiles, layering) };
    layout.places.iter().zip(cells).map(|(place, tube)| air.contrasts(place, layering, tube)).collect()
}

fn backdrop_colour(picture: &Picture, Layout { width, places, .. }: &Layout) -> Colour {
    median(places.iter().map(|place| picture.at(place.left + width / 2, place.top - width / ABOVE_DIVISOR)))
}

fn neck_colour(profiles: &[Profile], layering: &Layering) -> Option<Colour> {
    let has_neck = layering.brim() > SHORTEST_NECK * layering.pitch;
    has_neck.then(|| median(profiles.iter().map(|tube| tube.colour_at(layering.brim() * NECK_SAMPLE))))
}
