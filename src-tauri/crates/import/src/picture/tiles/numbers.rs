//! Digits alone and side by side.

use euclid::default::Point2D;

use super::digits::Digit;
use super::model::DIGITS;
use super::shape::Bounds;
use crate::picture::pixels::colour;

pub(super) const VALUES: usize = DIGITS * DIGITS;
/// Old-style digits differ this much in height.
pub(super) const LEAST_HEIGHT_RATIO: f32 = 0.66;
/// Two digits share at least this much of the lower one's height.
const LEAST_OVERLAP: f32 = 0.7;
/// The space between two digits, in their heights. Slanted ones overlap.
const SPACE_BETWEEN_DIGITS: std::ops::Range<f32> = -0.2..0.36;
/// A 1 may stand further off, in the room of a wider digit, but its centre is within this many heights.
const FURTHEST_CENTRE: f32 = 1.15;
/// The inks of two digits of a number are nearer than this.
const SAME_INK: f32 = 90.0;
/// How much is left of the chance that a digit stands alone, when it has a sure neighbour.
const ALONE_ANYWAY: f32 = 0.05;
/// Bounds the time spent on a page of figures.
const MOST_NUMBERS: usize = 800;

pub(super) struct Number {
    pub(super) bounds: Bounds,
    /// That it is a number, and the whole of one.
    pub(super) chance: f32,
    /// The chance of each value if it is.
    pub(super) values: [f32; VALUES],
    pub(super) likeliest: usize,
    /// See `Digit::levels`.
    pub(super) levels: f32,
}

impl Number {
    fn single(digit: &Digit, chance_of_partner: f32) -> Self {
        let mut values = [0.0; VALUES];
        values[..DIGITS].copy_from_slice(&digit.chances.map(|chance| chance / digit.chance()));
        let chance = digit.chance() * (1.0 - chance_of_partner * (1.0 - ALONE_ANYWAY));
        Self { bounds: digit.bounds, chance, values, likeliest: digit.likeliest(), levels: digit.levels }
    }

    fn pair(tens: &Digit, units: &Digit) -> Self {
        let chance = tens.chance() * units.chance();
        let value = |value: usize| tens.chances[value / DIGITS] * units.chances[value % DIGITS] / chance;
        Self {
            bounds: tens.bounds.union(&units.bounds),
            chance,
            values: std::array::from_fn(value),
            likeliest: tens.likeliest() * DIGITS + units.likeliest(),
            levels: tens.levels.min(units.levels),
        }
    }

    pub(super) fn weight(&self) -> f32 {
        self.chance * self.levels
    }

    /// The point that lines up with other numbers: `alignment` is 0 for the left side, and 1 for the right.
    pub(super) fn anchor(&self, alignment: f32) -> Point2D<f32> {
        Point2D::new(self.bounds.min.x + alignment * self.bounds.width(), self.bounds.center().y)
    }
}

/// The clearest come first.
pub(super) fn from_digits(digits: &[Digit]) -> Vec<Number> {
    let mut numbers = Vec::new();
    let mut chances_of_partner = vec![0.0f32; digits.len()];
    for (left, tens) in digits.iter().enumerate() {
        for (right, units) in digits.iter().enumerate().filter(|(_, units)| are_side_by_side(tens, units)) {
            numbers.push(Number::pair(tens, units));
            chances_of_partner[left] = chances_of_partner[left].max(chance_as_partner(units, tens));
            chances_of_partner[right] = chances_of_partner[right].max(chance_as_partner(tens, units));
        }
    }
    numbers
        .extend(digits.iter().zip(chances_of_partner).map(|(digit, chance)| Number::single(digit, chance)));
    numbers.sort_by(|a, b| b.weight().total_cmp(&a.weight()));
    numbers.truncate(MOST_NUMBERS);
    numbers
}

/// A streak beside a digit can look like a 1, but stands out far less than half as much.
fn chance_as_partner(partner: &Digit, digit: &Digit) -> f32 {
    partner.chance() * (2.0 * partner.levels / digit.levels).min(1.0)
}

fn are_side_by_side(tens: &Digit, units: &Digit) -> bool {
    let (left, right) = (&tens.bounds, &units.bounds);
    let lower = left.height().min(right.height());
    let higher = left.height().max(right.height());
    let overlap = left.max.y.min(right.max.y) - left.min.y.max(right.min.y);
    if lower < LEAST_HEIGHT_RATIO * higher || overlap < LEAST_OVERLAP * lower {
        return false;
    }
    let space = (right.min.x - left.max.x) / higher;
    let step = (right.center().x - left.center().x) / higher;
    let is_near = SPACE_BETWEEN_DIGITS.contains(&space) || (space > 0.0 && step < FURTHEST_CENTRE);
    let is_beyond = right.center().x > left.max.x && left.center().x < right.min.x;
    let is_shared = |&ink| units.inks.iter().any(|&other| colour::distance(ink, other) < SAME_INK);
    is_near && is_beyond && tens.inks.iter().any(is_shared)
}
