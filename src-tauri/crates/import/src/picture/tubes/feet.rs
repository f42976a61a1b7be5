//! Finding what has the foot of a tube but not its whole outline: a shorter tube, or a peg that is not full.

use super::outline::{Part, Point, spaced};
use super::place::Place;
use super::shapes::Shape;
use crate::picture::pixels::edges::Edges;

/// A foot is a small thing to go by, so most of it has to fit.
const LEAST_FIT: f32 = 0.8;
/// Bounds the work on a texture that fits everywhere.
const MOST_FITS: usize = 1500;
const SCAN_STEP: usize = 2;
/// In tube heights, how far above and below the known tubes another row may stand.
const ROW_REACH: i32 = 3;

/// In widths, how far a peg's base may reach below its lowest piece.
const DEEPEST_BASE: f32 = 0.45;
/// The share of the tubes that must have an edge for it to be theirs, and not the backdrop's.
const AGREEMENT: f32 = 0.75;
/// Fainter edges are a soft shadow, or noise.
const FAINTEST_BASE: u8 = 14;
/// In pixels, from where an edge is first felt to its middle.
const EDGE_DEPTH: i32 = 2;

pub(super) struct Feet {
    /// Every place with such a foot, the best first.
    pub(super) places: Vec<Place>,
    /// How far below the top of a tube its foot ends.
    pub(super) sole: i32,
}

pub(super) fn find(edges: &Edges, shape: &Shape, known: &[Place]) -> Feet {
    let base = base(edges, shape, known);
    let sole = base.as_ref().map_or(shape.height(), |base| base.0[base.0.len() / 2].y);
    let feet: Vec<Part> = [Some(Part::floor(shape)), base].into_iter().flatten().collect();
    let tops = known.iter().map(|place| place.top);
    let highest = tops.clone().min().unwrap_or(0) - ROW_REACH * shape.height();
    let lowest = tops.max().unwrap_or(0) + ROW_REACH * shape.height();
    let mut found = Vec::new();
    for top in
        (highest.max(-shape.height() / 4)..lowest.min(edges.height - shape.height() + 2)).step_by(SCAN_STEP)
    {
        let sieves: Vec<_> = feet.iter().map(|foot| foot.sieve(edges, top, LEAST_FIT)).collect();
        let lefts = (0..edges.width - shape.width).step_by(SCAN_STEP);
        for left in lefts.filter(|&left| sieves.iter().any(|could_fit| could_fit(left))) {
            let fit = feet.iter().map(|foot| foot.fit(edges, left, top, LEAST_FIT)).fold(0.0, f32::max);
            if fit > 0.0 {
                found.push(Place { fit, ..Place::at(left, top) });
            }
        }
    }
    found.sort_by(|a, b| b.fit.total_cmp(&a.fit));
    found.truncate(MOST_FITS);
    Feet { places: found, sole }
}

/// The lowest edge that the known tubes share. A stack's shape may leave out the base that it rests on.
fn base(edges: &Edges, shape: &Shape, known: &[Place]) -> Option<Part> {
    let depth = (DEEPEST_BASE * shape.width as f32) as i32;
    let lowest_point = |x: i32| {
        let floor = shape.floor_at(x);
        let is_shared = |&y: &i32| shared_directions(edges, known, x, y, FAINTEST_BASE) != 0;
        let y = (floor - EDGE_DEPTH..floor + depth).rev().find(is_shared)? - EDGE_DEPTH;
        let directions = shared_directions(edges, known, x, y, 0);
        (directions != 0).then_some(Point { x, y, directions })
    };
    let margin = shape.width / 16;
    let columns = spaced(margin, shape.width - 1 - margin);
    let wanted = columns.len();
    let points: Vec<Point> = columns.filter_map(lowest_point).collect();
    (points.len() as f32 >= AGREEMENT * wanted as f32).then_some(Part(points))
}

fn shared_directions(edges: &Edges, known: &[Place], x: i32, y: i32, faintest: u8) -> u8 {
    let seen: Vec<u8> = known
        .iter()
        .filter(|place| edges.strength_near(place.left + x, place.top + y, 1) >= Some(faintest))
        .filter_map(|place| edges.directions_near(place.left + x, place.top + y))
        .collect();
    let is_shared = |&bit: &u8| {
        let count = seen.iter().filter(|&&directions| directions & bit != 0).count();
        count as f32 >= AGREEMENT * known.len() as f32
    };
    (0..u8::BITS).map(|shift| 1 << shift).filter(is_shared).sum()
}
