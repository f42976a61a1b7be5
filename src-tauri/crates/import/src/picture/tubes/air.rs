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

/// For each cell, how far its colour is from any that air could have there.
pub(super) fn contrasts(
    picture: &Picture,
    layout: &Layout,
    profiles: &[Profile],
    layering: &Layering,
    cells: &[Vec<Cell>],
) -> Vec<Vec<f32>> {
    let backdrop = backdrop_colour(picture, layout);
    // Tinted glass makes air differ from the backdrop, and shows above the highest layer.
    let neck = neck_colour(profiles, layering);
    let gap = layout.width / BESIDE_DIVISOR;
    let contrast = |place: &Place, layer: usize, cell: &Cell| {
        let y = place.top + layering.middle_of(layer) as i32;
        let samples = [place.left - gap, place.left + layout.width + gap].map(|x| picture.at(x, y));
        let beside = samples.into_iter().filter(|&sample| distance(sample, backdrop) < BACKDROP_DRIFT);
        let air_colours = beside.chain(neck).chain([backdrop]);
        air_colours.map(|air| distance(air, cell.colour)).fold(f32::MAX, f32::min)
    };
    let of_tube = |(place, tube): (&Place, &Vec<Cell>)| {
        tube.iter().enumerate().map(|(layer, cell)| contrast(place, layer, cell)).collect()
    };
    layout.places.iter().zip(cells).map(of_tube).collect()
}

fn backdrop_colour(picture: &Picture, Layout { width, places, .. }: &Layout) -> Colour {
    median(places.iter().map(|place| picture.at(place.left + width / 2, place.top - width / ABOVE_DIVISOR)))
}

fn neck_colour(profiles: &[Profile], layering: &Layering) -> Option<Colour> {
    let has_neck = layering.brim() > SHORTEST_NECK * layering.pitch;
    has_neck.then(|| median(profiles.iter().map(|tube| tube.colour_at(layering.brim() * NECK_SAMPLE))))
}
