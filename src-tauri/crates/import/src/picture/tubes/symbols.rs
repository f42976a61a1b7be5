//! Parting two liquids of nearly one colour by the symbols that they bear.

use super::board::{Liquid, MOST_COLOURS, Spot};
use super::candidate::Candidate;
use crate::picture::pixels::Picture;
use crate::picture::pixels::colour::{Colour, distance};

/// A symbol reaches about a tube's width over this from the centre of its layer.
const SYMBOL_RADIUS_DIVISOR: i32 = 4;
/// Samples from the centre of a layer to each side of its symbol.
const SAMPLES_PER_SIDE: i32 = 6;
/// A tube's place is only known to this many pixels.
const JITTER: i32 = 2;
/// Below this, noise alone could make one half differ from the other.
const LEAST_CLARITY: f32 = 1.4;

/// A liquid's layers, in order of likeness to one of them.
struct Split {
    spots: Vec<Spot>,
    /// How many times less like it the second half is.
    clarity: f32,
}

/// Returns the layers that it sorted this way, since that is less sure than sorting by colour.
pub(super) fn split_by_symbol(picture: &Picture, candidate: &mut Candidate) -> Vec<Spot> {
    let mut sorted = Vec::new();
    for index in 0..candidate.board.liquids.len() {
        let liquid = &candidate.board.liquids[index];
        if !may_be_two(candidate, liquid) {
            continue;
        }
        let Some(Split { spots, .. }) = clearest_split(picture, candidate, &liquid.spots) else { continue };
        let (first_half, second_half) = spots.split_at(candidate.board.capacity);
        let twin = Liquid { colour: liquid.colour, spots: second_half.to_vec() };
        candidate.board.liquids[index].spots = first_half.to_vec();
        candidate.board.liquids.push(twin);
        sorted.extend(spots);
    }
    sorted
}

fn may_be_two(Candidate { board, cells, .. }: &Candidate, liquid: &Liquid) -> bool {
    let fills_two_tubes = liquid.spots.len() == 2 * board.capacity;
    let is_all_marked = liquid.spots.iter().all(|&(tube, layer)| cells[tube][layer].marked);
    fills_two_tubes && is_all_marked && board.liquids.len() < MOST_COLOURS
}

fn clearest_split(picture: &Picture, candidate: &Candidate, spots: &[Spot]) -> Option<Split> {
    spots
        .iter()
        .map(|&model| split_by_likeness(picture, candidate, model, spots))
        .filter(|split| split.clarity > LEAST_CLARITY)
        .max_by(|a, b| a.clarity.total_cmp(&b.clarity))
}

fn split_by_likeness(picture: &Picture, candidate: &Candidate, model: Spot, spots: &[Spot]) -> Split {
    let (x, y) = centre_of(candidate, model);
    let model = patch(picture, x, y, candidate.layout.width);
    let mut ranked: Vec<(f32, Spot)> =
        spots.iter().map(|&spot| (least_difference(picture, candidate, spot, &model), spot)).collect();
    ranked.sort_by(|(a, _), (b, _)| a.total_cmp(b));
    let half = ranked.len() / 2;
    let (worst_of_first_half, _) = ranked[half - 1];
    let (best_of_second_half, _) = ranked[half];
    Split {
        spots: ranked.into_iter().map(|(_, spot)| spot).collect(),
        clarity: best_of_second_half / worst_of_first_half.max(1.0),
    }
}

/// How unlike `model` a layer's symbol is, where the two line up best.
fn least_difference(picture: &Picture, candidate: &Candidate, spot: Spot, model: &[Colour]) -> f32 {
    let (x, y) = centre_of(candidate, spot);
    let mut least = f32::MAX;
    for across in -JITTER..=JITTER {
        for down in -JITTER..=JITTER {
            let patch = patch(picture, x + across, y + down, candidate.layout.width);
            let difference = patch.iter().zip(model).map(|(&a, &b)| distance(a, b).powi(2)).sum();
            least = least.min(difference);
        }
    }
    least
}

fn centre_of(Candidate { layout, layering, .. }: &Candidate, (tube, layer): Spot) -> (i32, i32) {
    let place = layout.places[tube];
    (place.left + layout.width / 2, place.top + layering.middle_of(layer) as i32)
}

/// A square of samples around a point, as large as a symbol.
fn patch(picture: &Picture, x: i32, y: i32, tube_width: i32) -> Vec<Colour> {
    let steps = -SAMPLES_PER_SIDE..=SAMPLES_PER_SIDE;
    let offsets = steps.map(|step| step * tube_width / (SYMBOL_RADIUS_DIVISOR * SAMPLES_PER_SIDE));
    let mut samples = Vec::new();
    for down in offsets.clone() {
        samples.extend(offsets.clone().map(|across| picture.at(x + across, y + down)));
    }
    samples
}
