//! Shapes that could be a tube: tall, symmetrical, and bounded by edges.

use std::ops::RangeInclusive;

use rayon::prelude::*;

use crate::picture::pixels::Picture;
use crate::picture::pixels::colour::{distance_from_shades, median};
use crate::picture::pixels::components::{self, Component, Run};
use crate::picture::pixels::edges::Edges;

/// A high level parts tubes from a busy background, and a low one keeps faint glass whole.
const EDGE_LEVELS: [u8; 4] = [10, 22, 45, 90];
/// A colour this far from any shade of the backdrop is no shadow.
const VIVID: u8 = 30;
/// In pixels, between the samples that give the backdrop's colour.
const BACKDROP_STEP: usize = 16;
/// Each costs a scan of the whole picture.
const MOST_SHAPES: usize = 10;
const MOST_VIVID_SHAPES: usize = 2;

/// In pixels. Anything narrower is mostly edge, or a letter.
const NARROWEST: i32 = 17;
/// A tube is taller than it is wide, and has a run in every row.
const FEWEST_RUNS: usize = NARROWEST as usize + 1;
/// In widths, from a stack of rings to a thin tube of many layers.
const HEIGHTS: RangeInclusive<f32> = 1.1..=18.0;
/// Allows for a shadow on one side.
const MOST_ASYMMETRY: f32 = 0.1;
/// Of the box around the shape. Allows for a bottle's neck.
const LEAST_FULLNESS: f32 = 0.6;

/// Two copies of a tube may differ by a pixel, and by their width or height over this.
const WIDTH_TOLERANCE_DIVISOR: i32 = 20;
const HEIGHT_TOLERANCE_DIVISOR: i32 = 30;
/// The round floors of touching tubes are still apart at their height over this from the bottom.
const FLOOR_PROBE_DIVISOR: i32 = 100;

/// The first and last column of one row of a shape.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub(super) first: i32,
    pub(super) last: i32,
}

pub(super) struct Shape {
    pub(super) width: i32,
    /// From the top down.
    rows: Vec<Span>,
}

impl Shape {
    pub(super) fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    /// A row outside the shape is the nearest one inside.
    pub(super) fn row(&self, y: i32) -> Span {
        self.rows[y.clamp(0, self.height() - 1) as usize]
    }

    /// The lowest row that reaches a column.
    pub(super) fn floor_at(&self, x: i32) -> i32 {
        self.rows.iter().rposition(|row| (row.first..=row.last).contains(&x)).unwrap_or(0) as i32
    }

    /// `None` unless it could be a tube.
    fn around(runs: &[Run]) -> Option<Self> {
        let top = runs.first()?.y;
        let height = runs.last()?.y - top + 1;
        let left = runs.iter().map(|run| run.start).min()?;
        let width = runs.iter().map(|run| run.end).max()? - left;
        if width < NARROWEST || !HEIGHTS.contains(&(height as f32 / width as f32)) {
            return None;
        }
        let mut rows = vec![Span { first: width, last: 0 }; height as usize];
        for run in runs {
            let row = &mut rows[(run.y - top) as usize];
            row.first = row.first.min(run.start - left);
            row.last = row.last.max(run.last() - left);
        }
        let shape = Self { width, rows };
        (shape.asymmetry() < MOST_ASYMMETRY && shape.fullness() > LEAST_FULLNESS).then_some(shape)
    }

    /// How much the margins to the left and the right of the rows differ, as a share of the box.
    fn asymmetry(&self) -> f32 {
        let right_margin = |row: &Span| self.width - 1 - row.last;
        let difference: i32 = self.rows.iter().map(|row| (row.first - right_margin(row)).abs()).sum();
        difference as f32 / self.box_area()
    }

    fn fullness(&self) -> f32 {
        let pixels: i32 = self.rows.iter().map(|row| row.last - row.first + 1).sum();
        pixels as f32 / self.box_area()
    }

    fn box_area(&self) -> f32 {
        (self.width * self.height()) as f32
    }

    fn is_sized_like(&self, other: &Self) -> bool {
        (self.width - other.width).abs() <= 1 + self.width / WIDTH_TOLERANCE_DIVISOR
            && (self.height() - other.height()).abs() <= 1 + self.height() / HEIGHT_TOLERANCE_DIVISOR
    }
}

/// The shapes of one size.
struct SizeClass {
    most_symmetrical: Shape,
    count: usize,
}

impl SizeClass {
    /// Tubes are large, tall and many.
    fn likelihood(&self) -> f32 {
        let shape = &self.most_symmetrical;
        shape.height() as f32 * shape.box_area() * (self.count as f32).sqrt()
    }
}

/// One shape of each size, the likeliest first.
pub(super) fn likely_tubes(picture: &Picture, edges: &Edges) -> Vec<Shape> {
    let outlined = EDGE_LEVELS.par_iter().flat_map_iter(|&level| shapes_at(edges, level)).collect();
    let likeliest = |mut shapes: Vec<Shape>, most: usize| {
        shapes.retain(|shape| 2 * shape.width < picture.width());
        let mut classes = by_size(shapes);
        classes.sort_by(|a, b| b.likelihood().total_cmp(&a.likelihood()));
        classes.into_iter().take(most).map(|class| class.most_symmetrical)
    };
    likeliest(outlined, MOST_SHAPES).chain(likeliest(vivid_shapes(picture), MOST_VIVID_SHAPES)).collect()
}

/// Stacks whose edges run into their shadows, or their neighbours', still stand apart by their colours.
fn vivid_shapes(picture: &Picture) -> Vec<Shape> {
    let rows = (0..picture.height()).map(|y| picture.row(y));
    let samples = rows.clone().step_by(BACKDROP_STEP).flat_map(|row| row.iter().step_by(BACKDROP_STEP));
    let backdrop = median(samples.copied());
    let vividness: Vec<u8> =
        rows.flatten().map(|&colour| distance_from_shades(colour, backdrop) as u8).collect();
    let vivid = components::find(&vividness, picture.width(), FEWEST_RUNS, |vividness| vividness >= VIVID);
    vivid.iter().filter_map(|runs| Shape::around(runs)).collect()
}

fn by_size(mut shapes: Vec<Shape>) -> Vec<SizeClass> {
    shapes.sort_by(|a, b| a.asymmetry().total_cmp(&b.asymmetry()));
    let mut classes: Vec<SizeClass> = Vec::new();
    for shape in shapes {
        match classes.iter_mut().find(|class| class.most_symmetrical.is_sized_like(&shape)) {
            Some(class) => class.count += 1,
            None => classes.push(SizeClass { most_symmetrical: shape, count: 1 }),
        }
    }
    classes
}

/// Joined edges give a tube that stands alone. Smooth patches give the inside of one that touches others.
fn shapes_at(edges: &Edges, level: u8) -> Vec<Shape> {
    let joined = components::find(&edges.strength, edges.width, FEWEST_RUNS, |strength| strength >= level);
    let cut: Vec<Component> = joined.iter().filter_map(|runs| second_of_a_row(runs)).collect();
    let smooth = components::find(&edges.strength, edges.width, FEWEST_RUNS, |strength| strength < level);
    joined.iter().chain(&cut).chain(&smooth).filter_map(|runs| Shape::around(runs)).collect()
}

/// Cuts one tube out of a row of tubes that touch, going by the spacing of their floors.
fn second_of_a_row(runs: &[Run]) -> Option<Component> {
    let top = runs.first()?.y;
    let bottom = runs.last()?.y;
    let just_above_floor = bottom - (bottom - top) / FLOOR_PROBE_DIVISOR - 1;
    let floors = runs.iter().filter(|run| run.y == just_above_floor);
    let centres: Vec<i32> = floors.map(|run| run.start.midpoint(run.last())).collect();
    let [before, centre, after] = *centres.first_chunk()?;
    let left = before.midpoint(centre);
    let right = centre.midpoint(after);
    Some(runs.iter().filter_map(|run| run.clipped(left, right + 1)).collect())
}
