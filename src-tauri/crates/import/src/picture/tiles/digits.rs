//! The marks that may be digits.

use super::marks::{self, Mark};
use super::model::{self, DIGITS};
use super::shape::{Bounds, Shape, mismatch};
use crate::picture::pixels::Picture;
use crate::picture::pixels::colour::{self, Colour};

/// A mark with less chance of being a digit is dropped.
const LEAST_CHANCE: f32 = 0.1;
/// A mark is given no second look when the first gives it less chance than this.
const HOPELESS: f32 = 0.01;
/// Where two digits that touch may meet, as shares of their width. A 1 is narrow.
const CUTS: [f32; 9] = [0.26, 0.32, 0.38, 0.44, 0.48, 0.52, 0.56, 0.62, 0.7];
/// Sightings whose sides agree to this share of their height are of one digit.
const SAME_PLACE: f32 = 0.13;

pub(super) struct Digit {
    pub(super) bounds: Bounds,
    /// What they leave of 1 is the chance that it is no digit.
    pub(super) chances: [f32; DIGITS],
    /// The levels at which it shows: the more, the more it stands out.
    pub(super) levels: f32,
    /// More than one where its outline or shadow has the same shape.
    pub(super) inks: Vec<Colour>,
}

impl Digit {
    fn of(picture: &Picture, shape: &Shape, chances: [f32; DIGITS], levels: usize) -> Self {
        let middles = shape.runs.iter().map(|run| (run.start.midpoint(run.end), run.y));
        let ink = colour::median(middles.map(|(x, y)| picture.at(x, y)));
        Self { bounds: shape.bounds, chances, levels: levels as f32, inks: vec![ink] }
    }

    pub(super) fn chance(&self) -> f32 {
        self.chances.iter().sum()
    }

    pub(super) fn likeliest(&self) -> usize {
        (0..DIGITS).max_by(|&a, &b| self.chances[a].total_cmp(&self.chances[b])).unwrap_or(0)
    }

    fn weight(&self) -> f32 {
        self.chance() * self.levels
    }

    fn absorb(&mut self, other: &Self) {
        let share = other.weight() / (self.weight() + other.weight());
        for (chance, theirs) in self.chances.iter_mut().zip(other.chances) {
            *chance += share * (theirs - *chance);
        }
        self.levels += other.levels;
        self.inks.extend(&other.inks);
    }
}

pub(super) fn find(picture: &Picture) -> Vec<Digit> {
    let mut sightings: Vec<Digit> =
        marks::find(picture).iter().flat_map(|mark| read(picture, mark)).collect();
    sightings.retain(|digit| digit.chance() >= LEAST_CHANCE);
    sightings.sort_by(|a, b| b.weight().total_cmp(&a.weight()));

    let mut digits: Vec<Digit> = Vec::new();
    for sighting in sightings {
        let reach = 1.0 + SAME_PLACE * sighting.bounds.height();
        match digits.iter_mut().find(|digit| mismatch(&digit.bounds, &sighting.bounds) <= reach) {
            Some(digit) => digit.absorb(&sighting),
            None => digits.push(sighting),
        }
    }
    digits
}

/// The mark as one digit, and as two if it may be.
fn read(picture: &Picture, mark: &Mark) -> Vec<Digit> {
    let middle = &mark[mark.len() / 2];
    let first_look = model::guess(middle);
    let mut digits = Vec::new();
    if first_look.digits.iter().sum::<f32>() >= HOPELESS {
        // Bolder and thinner, since a narrow opening may be closed at one level and a thin stroke lost at another.
        let quarter = (mark.len() - 1) / 4;
        let [a, b] = [quarter, mark.len() - 1 - quarter].map(|level| model::guess(&mark[level]).digits);
        let chances = std::array::from_fn(|digit| (first_look.digits[digit] + a[digit] + b[digit]) / 3.0);
        digits.push(Digit::of(picture, middle, chances, mark.len()));
    }
    if first_look.two_digits >= LEAST_CHANCE {
        for (half, chances) in best_halves(middle).into_iter().flatten() {
            let chances = chances.map(|chance| chance * first_look.two_digits);
            digits.push(Digit::of(picture, &half, chances, mark.len()));
        }
    }
    digits
}

type Half = (Shape, [f32; DIGITS]);

/// Cuts where both sides are clearest.
fn best_halves(shape: &Shape) -> Option<[Half; 2]> {
    let read_half = |half: Shape| {
        let chances = model::guess(&half).digits;
        (half, chances)
    };
    let clarity = |halves: &[Half; 2]| -> f32 {
        halves.iter().map(|(_, chances)| chances.iter().copied().fold(0.0, f32::max)).product()
    };
    let cuts = CUTS.iter().filter_map(|&share| shape.cut(share));
    cuts.map(|halves| halves.map(read_half)).max_by(|a, b| clarity(a).total_cmp(&clarity(b)))
}
