//! Pieces that the picture shows and a reading leaves out, whose loss the counts may not reveal.

use std::ops::Range;

use super::board::Spot;
use super::candidate::Candidate;
use super::spill::{SAME_LIQUID, colour_at};
use crate::picture::pixels::Picture;
use crate::picture::pixels::colour::{Colour, distance};

/// In layers. A reading that has lost a piece has thicker layers than the picture.
const THINNEST_PIECE: f32 = 0.4;
/// In layers, how far under the floor a lost piece is looked for.
const DEPTH: f32 = 1.0;

/// Rows of pixels, one after another, in one of the board's colours.
struct Stripe {
    colour: Colour,
    rows: Range<f32>,
}

/// The layer nearest to each stripe that is none of its tube's layers.
pub(super) fn beside_unread_pieces(picture: &Picture, candidate: &Candidate) -> Vec<Spot> {
    let Candidate { board, layering, .. } = candidate;
    let filled: Vec<usize> = (0..board.levels.len()).filter(|&tube| board.levels[tube] > 0).collect();
    let mut unread = Vec::new();
    for &tube in &filled {
        let stripes = stripes(picture, candidate, tube).into_iter();
        unread
            .extend(stripes.filter(|stripe| !is_read(candidate, tube, stripe)).map(|stripe| (tube, stripe)));
    }
    // What every tube shows is a foot that happens to have a liquid's colour.
    let is_foot = |colour: Colour| {
        filled.iter().all(|&tube| unread.iter().any(|(at, stripe)| *at == tube && stripe.colour == colour))
    };
    let nearest_layer = |(tube, stripe): &(usize, Stripe)| {
        let layer = (layering.floor - stripe.rows.start.midpoint(stripe.rows.end)) / layering.pitch;
        (*tube, (layer as usize).min(board.levels[*tube] - 1))
    };
    unread.iter().filter(|(_, stripe)| !is_foot(stripe.colour)).map(nearest_layer).collect()
}

/// From the top of what the tube holds to below its floor.
fn stripes(
    picture: &Picture,
    Candidate { board, layering, layout, .. }: &Candidate,
    tube: usize,
) -> Vec<Stripe> {
    let palette = board.palette();
    let top = layering.floor - board.levels[tube] as f32 * layering.pitch;
    let bottom = layering.floor + DEPTH * layering.pitch;
    let mut stripes: Vec<Stripe> = Vec::new();
    for y in (top as i32..bottom as i32).map(|y| y as f32) {
        let seen = colour_at(picture, &layout.places[tube], layout.width, y);
        let Some(&colour) = palette.iter().find(|&&colour| distance(colour, seen) < SAME_LIQUID) else {
            continue;
        };
        match stripes.last_mut() {
            Some(last) if last.colour == colour && last.rows.end == y => last.rows.end += 1.0,
            _ => stripes.push(Stripe { colour, rows: y..y + 1.0 }),
        }
    }
    stripes.retain(|stripe| stripe.rows.end - stripe.rows.start >= THINNEST_PIECE * layering.pitch);
    stripes
}

/// Whether the stripe lies on a layer of its colour, or on a hidden one.
fn is_read(Candidate { board, layering, .. }: &Candidate, tube: usize, stripe: &Stripe) -> bool {
    let alike =
        board.liquids.iter().filter(|liquid| distance(liquid.colour, stripe.colour) < 2.0 * SAME_LIQUID);
    let mut spots = alike.flat_map(|liquid| &liquid.spots).chain(&board.hidden);
    let reach = stripe.rows.start - layering.pitch / 2.0..stripe.rows.end + layering.pitch / 2.0;
    spots.any(|&(at, layer)| at == tube && reach.contains(&layering.middle_of(layer)))
}
