//! The likely layerings, from the rhythm of the tubes' changes of colour.

use std::f32::consts::TAU;
use std::ops::RangeInclusive;

use super::layering::Layering;
use super::layout::Layout;
use super::profile::Profile;
use crate::picture::pixels::colour::distance;

pub(super) const CAPACITIES: RangeInclusive<usize> = 2..=16;

/// A layer's height in pixels: any less is all edge.
const FEWEST_PIXELS: f32 = 5.0;
/// The flattest and the tallest layer, in tube widths.
const FLATTEST_LAYER: f32 = 0.2;
const TALLEST_LAYER: f32 = 2.2;
/// Of a tube's height, since it holds two layers at least.
const LARGEST_LAYER_SHARE: f32 = 0.55;
/// From one pitch tried to the next: across the most layers, the error stays a small part of one.
const PITCH_STEP: f32 = 1.015;
/// Each gives many layerings, and each layering is read in full.
const MOST_PEAKS: usize = 5;
/// Lips and feet pull a peak a little off the true pitch.
const STRETCHES: [f32; 3] = [1.0, 0.95, 1.05];

/// Colours are compared this many pixels above and below a row, to span a blurred boundary.
const BOUNDARY_REACH: f32 = 2.0;
/// One sharp boundary must not outweigh several faint ones.
const MOST_CHANGE: f32 = 80.0;
/// A mark spans many rows and a boundary few, so each of its rows counts for less.
const MARK_WEIGHT: f32 = 12.0;

/// The floor lies at least this share of the way down a tube, which leaves room for a foot.
const HIGHEST_FLOOR: f32 = 0.72;
/// The brim lies at most this share of the way down, which leaves room for a neck.
const LOWEST_BRIM: f32 = 0.42;
/// In layers, how far a layering may overhang the shape, which may be only the inside of a tube.
const FLOOR_OVERHANG: f32 = 0.4;
const BRIM_OVERHANG: f32 = 0.3;

/// How much more the colour changes at one height than on average.
struct Change {
    y: f32,
    amount: f32,
}

#[derive(Clone, Copy)]
struct Rhythm {
    pitch: f32,
    /// Any one boundary between layers.
    boundary: f32,
    strength: f32,
}

pub(super) fn likely_layerings(layout: &Layout, profiles: &[Profile]) -> Vec<Layering> {
    let changes = changes(layout, profiles);
    let spectrum: Vec<Rhythm> = pitches(layout).map(|pitch| Rhythm::of(&changes, pitch)).collect();
    let mut layerings = Vec::new();
    for peak in highest_peaks(&spectrum) {
        for stretch in STRETCHES {
            let rhythm = Rhythm::of(&changes, peak.pitch * stretch);
            layerings.extend(rhythm.layerings(layout.height as f32));
        }
    }
    layerings
}

fn pitches(layout: &Layout) -> impl Iterator<Item = f32> {
    let width = layout.width as f32;
    let shortest = (FLATTEST_LAYER * width).max(FEWEST_PIXELS);
    let longest = (TALLEST_LAYER * width).min(LARGEST_LAYER_SHARE * layout.height as f32);
    let rising = std::iter::successors(Some(shortest), |pitch| Some(pitch * PITCH_STEP));
    rising.take_while(move |&pitch| pitch < longest)
}

fn highest_peaks(spectrum: &[Rhythm]) -> Vec<Rhythm> {
    let mut peaks = Vec::new();
    for &[before, rhythm, after] in spectrum.array_windows() {
        if rhythm.strength > before.strength.max(after.strength) {
            peaks.push(rhythm);
        }
    }
    peaks.sort_by(|a, b| b.likelihood().total_cmp(&a.likelihood()));
    peaks.truncate(MOST_PEAKS);
    peaks
}

fn changes(layout: &Layout, profiles: &[Profile]) -> Vec<Change> {
    let below_lip = layout.height / 8;
    let above_foot = layout.height * 9 / 10;
    let mut changes = Vec::new();
    for y in (below_lip..above_foot).map(|y| y as f32) {
        let amount = profiles.iter().map(|tube| change_at(tube, y)).sum();
        changes.push(Change { y, amount });
    }
    let mean = changes.iter().map(|change| change.amount).sum::<f32>() / changes.len() as f32;
    for change in &mut changes {
        change.amount -= mean;
    }
    changes
}

fn change_at(tube: &Profile, y: f32) -> f32 {
    let above = tube.colour_at(y - BOUNDARY_REACH);
    let below = tube.colour_at(y + BOUNDARY_REACH);
    let change = distance(above, below).min(MOST_CHANGE);
    // Hidden layers may have no line between them, but each has a mark at its middle.
    if tube.is_marked_at(y) { change - MARK_WEIGHT } else { change }
}

impl Rhythm {
    /// One term of the Fourier transform.
    fn of(changes: &[Change], pitch: f32) -> Self {
        let mut sines = 0.0;
        let mut cosines = 0.0;
        for Change { y, amount } in changes {
            let (sine, cosine) = (TAU * y / pitch).sin_cos();
            sines += amount * sine;
            cosines += amount * cosine;
        }
        let phase = f32::atan2(sines, cosines) / TAU;
        Self { pitch, boundary: phase * pitch, strength: f32::hypot(sines, cosines) }
    }

    /// Sharp boundaries ring as loudly at a half and a third of the true pitch, so longer ones go first.
    fn likelihood(&self) -> f32 {
        self.strength * self.pitch.sqrt()
    }

    /// Every layering with these boundaries that fits a tube of some height.
    fn layerings(self, height: f32) -> impl Iterator<Item = Layering> {
        let Self { pitch, boundary, .. } = self;
        let brims = -BRIM_OVERHANG * pitch..LOWEST_BRIM * height;
        let floors = (0..)
            .map(move |step| boundary + step as f32 * pitch)
            .skip_while(move |&floor| floor < HIGHEST_FLOOR * height)
            .take_while(move |&floor| floor < height + FLOOR_OVERHANG * pitch);
        floors
            .flat_map(move |floor| CAPACITIES.map(move |capacity| Layering { capacity, floor, pitch }))
            .filter(move |layering| brims.contains(&layering.brim()))
    }
}
