//! How well the outline of one shape fits the edges somewhere else.

use super::shapes::{Shape, Span};
use crate::picture::pixels::edges::{Edges, direction_bit};

const PARTS: usize = 3;
/// Enough to tell a tube from chance, and few enough to try everywhere in the picture.
const POINTS_PER_PART: i32 = 20;

/// The outline keeps clear of the corners and the lip, where no one direction holds. The floor
/// leaves out the width over this at each end.
const FLOOR_MARGIN_DIVISOR: i32 = 7;
/// A wall leaves out the height over this at the top, and the width over this at the bottom.
const LIP_MARGIN_DIVISOR: i32 = 40;
const FOOT_MARGIN_DIVISOR: i32 = 6;
/// A slope is measured far enough to each side to smooth the steps of the pixels: the width over
/// this on the floor, and this many pixels on a wall.
const FLOOR_SLOPE_DIVISOR: i32 = 14;
const WALL_SLOPE_REACH: i32 = 3;
/// An edge may lean this much either way, so that one between two directions matches both.
const SLOPE_TOLERANCE: f32 = 0.15;

/// The side of the screen may cut off a wall, so a point outside is only this much of a miss.
const OUTSIDE_MISS: f32 = 0.25;
/// In pixels, about the thickness of the glass.
const STRENGTH_REACH: i32 = 3;
/// Less, so as not to reach the liquid.
const GLASS_REACH: i32 = 2;

#[derive(Clone, Copy)]
pub(super) struct Point {
    pub(super) x: i32,
    pub(super) y: i32,
    /// The directions that an edge here may have.
    pub(super) directions: u8,
}

/// A floor or a wall.
pub(super) struct Part(pub(super) Vec<Point>);

pub(super) struct Outline {
    /// The floor, the left wall and the right wall. The mouth is left out, as a cork may cover it.
    parts: [Part; PARTS],
}

impl Outline {
    pub(super) fn of(shape: &Shape) -> Self {
        Self { parts: [Part::floor(shape), Part::wall(shape, 0), Part::wall(shape, 1)] }
    }

    /// The share of the outline that lies on edges, or 0 if any one part has less than `least_part_fit`.
    pub(super) fn fit(&self, edges: &Edges, left: i32, top: i32, least_part_fit: f32) -> f32 {
        let mut total = 0.0;
        for part in &self.parts {
            let fit = part.fit(edges, left, top, least_part_fit);
            if fit == 0.0 {
                return 0.0;
            }
            total += fit;
        }
        total / PARTS as f32
    }

    pub(super) fn floor(&self) -> &Part {
        &self.parts[0]
    }

    /// The typical strength of the edges along the faintest part.
    pub(super) fn strength(&self, edges: &Edges, left: i32, top: i32) -> u8 {
        self.parts.iter().filter_map(|part| part.typical_strength(edges, left, top)).min().unwrap_or(0)
    }

    /// The strength of the edges at the top of the walls, where no liquid adds to it.
    pub(super) fn glass_strength(&self, edges: &Edges, left: i32, top: i32) -> u8 {
        let [_, left_wall, right_wall] = &self.parts;
        let tops = [&left_wall.0[0], &right_wall.0[0]].into_iter();
        tops.filter_map(|point| edges.strength_near(left + point.x, top + point.y, GLASS_REACH))
            .min()
            .unwrap_or(0)
    }
}

impl Point {
    /// `across` and `down` point straight through the outline.
    fn facing(x: i32, y: i32, across: i32, down: i32) -> Self {
        let across = across as f32;
        let down = down as f32;
        let turned = |slope: f32| direction_bit(across - slope * down, down + slope * across);
        Self { x, y, directions: turned(-SLOPE_TOLERANCE) | turned(SLOPE_TOLERANCE) }
    }

    /// On the left wall and the right.
    pub(super) fn on_walls(shape: &Shape, y: i32) -> [Self; 2] {
        let sides: [fn(Span) -> i32; 2] = [|row| row.first, |row| row.last];
        sides.map(|side| {
            let lean = side(shape.row(y - WALL_SLOPE_REACH)) - side(shape.row(y + WALL_SLOPE_REACH));
            Self::facing(side(shape.row(y)), y, 2 * WALL_SLOPE_REACH, lean)
        })
    }

    /// From 0, on an edge of the right direction, to 1.
    #[inline]
    pub(super) fn miss(&self, edges: &Edges, left: i32, top: i32) -> f32 {
        match edges.directions_near(left + self.x, top + self.y) {
            Some(directions) if directions & self.directions != 0 => 0.0,
            Some(_) => 1.0,
            None => OUTSIDE_MISS,
        }
    }
}

impl Part {
    pub(super) fn floor(shape: &Shape) -> Self {
        let margin = shape.width / FLOOR_MARGIN_DIVISOR;
        let reach = (shape.width / FLOOR_SLOPE_DIVISOR).max(1);
        let mut points = Vec::new();
        for x in spaced(margin, shape.width - 1 - margin) {
            let rise = shape.floor_at(x - reach) - shape.floor_at(x + reach);
            points.push(Point::facing(x, shape.floor_at(x), rise, 2 * reach));
        }
        Self(points)
    }

    /// From the top down. Side 0 is the left.
    fn wall(shape: &Shape, side: usize) -> Self {
        let top = shape.height() / LIP_MARGIN_DIVISOR;
        let bottom = shape.height() - 1 - shape.width / FOOT_MARGIN_DIVISOR;
        Self(spaced(top, bottom).map(|y| Point::on_walls(shape, y)[side]).collect())
    }

    /// The share of it that lies on edges, or 0 if that is less than `least`.
    pub(super) fn fit(&self, edges: &Edges, left: i32, top: i32, least: f32) -> f32 {
        let count = self.0.len() as f32;
        let allowed = (1.0 - least) * count;
        let mut missed = 0.0;
        for point in &self.0 {
            missed += point.miss(edges, left, top);
            if missed > allowed {
                return 0.0;
            }
        }
        1.0 - missed / count
    }

    /// Tells which lefts are worth a `fit`. Counting the misses of a whole row at once is far quicker.
    pub(super) fn sieve(&self, edges: &Edges, top: i32, least: f32) -> impl Fn(i32) -> bool + use<> {
        let mut misses = vec![0_u8; edges.width as usize];
        for point in &self.0 {
            for (missed, directions) in misses.iter_mut().zip(edges.directions_from(point.x, top + point.y)) {
                *missed = missed.wrapping_add(u8::from(directions & point.directions == 0));
            }
        }
        let allowed = ((1.0 - least) * self.0.len() as f32) as u8;
        move |left| usize::try_from(left).ok().and_then(|left| misses.get(left)) <= Some(&allowed)
    }

    /// What two thirds of its points reach.
    pub(super) fn typical_strength(&self, edges: &Edges, left: i32, top: i32) -> Option<u8> {
        let strength_at = |point: &Point| edges.strength_near(left + point.x, top + point.y, STRENGTH_REACH);
        let mut strengths: Vec<u8> = self.0.iter().filter_map(strength_at).collect();
        strengths.sort_unstable();
        strengths.get(strengths.len() / 3).copied()
    }
}

pub(super) fn spaced(first: i32, last: i32) -> impl ExactSizeIterator<Item = i32> {
    (0..POINTS_PER_PART).map(move |step| first + (last - first) * step / (POINTS_PER_PART - 1))
}
