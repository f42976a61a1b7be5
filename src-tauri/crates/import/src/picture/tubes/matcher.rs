//! Finding every copy of a shape, full or empty.

use std::ops::RangeInclusive;

use super::outline::Outline;
use super::place::Place;
use super::shapes::Shape;
use crate::picture::pixels::edges::Edges;

pub(super) const MOST_TUBES: usize = 32;
/// Leaves room for the false copies that are dropped later.
const MOST_COPIES: usize = 2 * MOST_TUBES;
/// Bounds the work on a texture that fits everywhere.
const MOST_FITS: usize = 4000;

/// Enough for a tube anywhere in the picture.
const CLEAR_FIT: f32 = 0.82;
/// Enough for a tube in the place where its row would have the next one.
const FAINT_FIT: f32 = 0.66;
/// Enough to be sure of such a tube.
const SURE_FIT: f32 = (FAINT_FIT + CLEAR_FIT) / 2.0;
/// Too little for a tube, but too much to be sure that there is none.
const TRACE_FIT: f32 = 0.52;
/// Fits closer than this are equally good.
const SAME_FIT: f32 = 0.04;
/// What the floor and each wall must reach alone. The scan asks much, to leave most places early.
const CLEAR_PART_FIT: f32 = 0.64;
const FAINT_PART_FIT: f32 = 0.25;

/// In pixels. An outline matches edges next to it too, so the scan can skip every other place.
const SCAN_STEP: i32 = 2;
/// A tube may be this many pixels off its row's line, or its row's step.
const ROW_JITTER: i32 = 2;
/// Or off the step by its width over this, if that is more.
const STEP_JITTER_DIVISOR: i32 = 12;
/// Edges are several pixels thick, so an outline fits all round its true place: up to its width over this.
const CENTRING_DIVISOR: i32 = 4;
/// Neighbours may touch, and so share up to this much of their width and height.
const SHARED_WIDTH_PERCENT: i32 = 10;
const SHARED_HEIGHT_PERCENT: i32 = 5;

/// The glass is judged by this many of the strongest copies, since the rest may not be tubes.
const GLASS_SAMPLES: usize = 5;
/// A pattern in the background can have the shape of a tube, but is this many times fainter than the glass.
const BACKGROUND_FAINTNESS: u8 = 4;

pub(super) struct Matcher<'a> {
    pub(super) edges: &'a Edges,
    outline: Outline,
    width: i32,
    height: i32,
    /// Fainter edges belong to the background.
    least_strength: u8,
}

impl<'a> Matcher<'a> {
    pub(super) fn new(edges: &'a Edges, shape: &Shape) -> Self {
        let outline = Outline::of(shape);
        Self { edges, outline, width: shape.width, height: shape.height(), least_strength: 0 }
    }

    /// Scans the whole picture, and learns from it how strong the edges of a tube are.
    pub(super) fn find_clear_copies(&mut self) -> Vec<Place> {
        let mut fits = self.clear_fits();
        let copies = self.distinct_copies(&fits);
        self.least_strength = self.glass_strength(copies) / BACKGROUND_FAINTNESS;
        fits.retain(|place| self.is_strong(place));
        self.distinct_copies(&fits)
    }

    /// Looks for faint tubes in the gaps of a row and at its ends.
    pub(super) fn add_faint_copies(&self, row: &mut Vec<Place>, spacing: i32) {
        let mut index = 0;
        while index < row.len() && row.len() <= MOST_TUBES {
            let Place { left, top, .. } = row[index];
            for neighbour_left in [left - spacing, left + spacing] {
                let Some(found) = self.new_copy_near(neighbour_left, top, row) else { continue };
                if found.fit >= FAINT_FIT {
                    row.push(Place { unsure: found.fit < SURE_FIT, ..found });
                } else if found.fit >= TRACE_FIT {
                    row[index].unsure = true;
                }
            }
            index += 1;
        }
        row.sort_by_key(|place| place.left);
    }

    pub(super) fn is_free(&self, place: &Place, taken: &[Place]) -> bool {
        !taken.iter().any(|other| self.overlap(place, other))
    }

    fn overlap(&self, a: &Place, b: &Place) -> bool {
        let across = self.width - (a.left - b.left).abs();
        let down = a.top.min(b.top) + self.height - a.mouth().max(b.mouth());
        across > self.width * SHARED_WIDTH_PERCENT / 100 && down > self.height * SHARED_HEIGHT_PERCENT / 100
    }

    pub(super) fn has_strong_floor(&self, place: &Place) -> bool {
        self.outline.floor().typical_strength(self.edges, place.left, place.top).unwrap_or(0)
            >= self.least_strength
    }

    fn place(&self, left: i32, top: i32, least_part_fit: f32) -> Place {
        Place { fit: self.outline.fit(self.edges, left, top, least_part_fit), ..Place::at(left, top) }
    }

    /// Where a tube can start and have three quarters of its width in the picture.
    fn lefts(&self) -> RangeInclusive<i32> {
        -self.width / 4..=self.edges.width - self.width * 3 / 4
    }

    /// Where a tube can start and have its floor, and all but the top tenth of its height, in the picture.
    fn tops(&self) -> RangeInclusive<i32> {
        -self.height / 10..=self.edges.height - self.height + SCAN_STEP
    }

    fn strength(&self, place: &Place) -> u8 {
        self.outline.strength(self.edges, place.left, place.top)
    }

    fn is_strong(&self, place: &Place) -> bool {
        self.strength(place) >= self.least_strength
    }

    fn glass_strength(&self, mut copies: Vec<Place>) -> u8 {
        copies.sort_by_cached_key(|place| self.strength(place));
        let strongest = copies.iter().rev().take(GLASS_SAMPLES);
        let mut strengths: Vec<u8> =
            strongest.map(|place| self.outline.glass_strength(self.edges, place.left, place.top)).collect();
        strengths.sort_unstable();
        strengths.get(strengths.len() / 2).copied().unwrap_or(0)
    }

    /// The best first.
    fn clear_fits(&self) -> Vec<Place> {
        let mut fits = Vec::new();
        for top in self.tops().step_by(SCAN_STEP as usize) {
            let could_fit = self.outline.floor().sieve(self.edges, top, CLEAR_PART_FIT);
            let lefts = self.lefts().step_by(SCAN_STEP as usize).filter(|&left| could_fit(left));
            let places = lefts.map(|left| self.place(left, top, CLEAR_PART_FIT));
            fits.extend(places.filter(|place| place.fit >= CLEAR_FIT));
        }
        fits.sort_by(|a, b| b.fit.total_cmp(&a.fit));
        fits.truncate(MOST_FITS);
        fits
    }

    /// The best of each group of overlapping fits. Stops once there are too many for a board.
    fn distinct_copies(&self, fits: &[Place]) -> Vec<Place> {
        let mut copies: Vec<Place> = Vec::new();
        for place in fits {
            if self.is_free(place, &copies) {
                copies.push(centred(*place, fits, self.width));
            }
            if copies.len() > MOST_COPIES {
                break;
            }
        }
        copies
    }

    /// The best fit near a point, unless that is outside the picture, taken, or only background.
    fn new_copy_near(&self, left: i32, top: i32, known: &[Place]) -> Option<Place> {
        if !self.lefts().contains(&left) {
            return None;
        }
        let found = self.best_near(left, top);
        let is_free = self.is_free(&Place { left, ..found }, known);
        (is_free && (found.fit >= CLEAR_FIT || self.is_strong(&found))).then_some(found)
    }

    fn best_near(&self, left: i32, top: i32) -> Place {
        let reach = (self.width / STEP_JITTER_DIVISOR).max(ROW_JITTER);
        let mut best = self.place(left, top, FAINT_PART_FIT);
        for across in -reach..=reach {
            for down in -ROW_JITTER..=ROW_JITTER {
                let place = self.place(left + across, top + down, FAINT_PART_FIT);
                if place.fit > best.fit {
                    best = place;
                }
            }
        }
        best
    }
}

/// Moves a place to the middle of those around it that fit as well. `fits` has the best first.
pub(super) fn centred(best: Place, fits: &[Place], tube_width: i32) -> Place {
    let reach = tube_width / CENTRING_DIVISOR;
    let equals: Vec<&Place> = fits
        .iter()
        .take_while(|other| other.fit >= best.fit - SAME_FIT)
        .filter(|other| (other.left - best.left).abs() <= reach && (other.top - best.top).abs() <= reach)
        .collect();
    let count = equals.len() as i32;
    let left = equals.iter().map(|place| place.left).sum::<i32>() / count;
    let top = equals.iter().map(|place| place.top).sum::<i32>() / count;
    Place { left, top, ..best }
}
