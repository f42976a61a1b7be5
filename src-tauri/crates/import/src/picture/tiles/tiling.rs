//! Rows and columns of numbers that may be a board, and where their cells are.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

use euclid::default::{Point2D, Vector2D};

use super::lattice::{Lattice, Node};
use super::numbers::Number;
use super::shape::{Bounds, mismatch};

const SIDES: Range<usize> = 2..11;
/// Three numbers in a square are too easily found by chance.
const FEWEST_CELLS: usize = 6;
/// Counters and buttons may line up with the board for this many rows or columns on each side.
const MOST_STRAY_LINES: i32 = 2;
/// The share of a board's numbers that must be there at first sight.
const LEAST_FOUND: f32 = 0.6;
/// Only the most promising tilings are read closely.
const MOST_TILINGS: usize = 24;
/// Tilings whose sides agree to this share of a number's height are one.
const SAME_PLACE: f32 = 0.1;
/// Numbers lower than this share of the pitch may be in a corner of their tiles.
const CORNER_NUMBER: f32 = 0.3;
/// From the outer numbers to the board's edge at most, in pitches.
const MARGIN_IF_CENTRED: f32 = 0.6;
const MARGIN_IF_CORNERED: f32 = 0.9;

pub(super) struct Tiling {
    pub(super) width: usize,
    pub(super) height: usize,
    /// See `Number::anchor`.
    pub(super) alignment: f32,
    pub(super) number_height: f32,
    /// The likeliest values of the numbers that carry its rows and columns on for one more step.
    pub(super) strays: Vec<usize>,
    /// How many of the board's numbers are there at first sight, less how many are not.
    promise: i32,
    origin: Point2D<f32>,
    across: Vector2D<f32>,
    down: Vector2D<f32>,
}

pub(super) fn most_promising(lattices: &[Lattice]) -> Vec<Tiling> {
    let mut all: Vec<Tiling> = lattices.iter().flat_map(within).collect();
    all.sort_by_key(|tiling| Reverse(tiling.promise));
    let mut distinct: Vec<Tiling> = Vec::new();
    for tiling in all {
        if distinct.len() < MOST_TILINGS && !distinct.iter().any(|known| known.is_same_as(&tiling)) {
            distinct.push(tiling);
        }
    }
    distinct
}

fn within(lattice: &Lattice) -> Vec<Tiling> {
    let row_spans = spans(lattice.members.keys().map(|&(row, _)| row));
    let column_spans = spans(lattice.members.keys().map(|&(_, column)| column));
    let windows = row_spans.iter().flat_map(|rows| column_spans.iter().map(move |columns| (rows, columns)));
    windows.filter_map(|(rows, columns)| Tiling::fit(lattice, rows, columns)).collect()
}

/// The ways to leave out stray lines at either end.
fn spans(lines: impl Iterator<Item = i32> + Clone) -> Vec<Range<i32>> {
    let first = lines.clone().min().unwrap_or(0);
    let end = lines.max().unwrap_or(0) + 1;
    let starts = first..=first + MOST_STRAY_LINES;
    let spans = starts.flat_map(|start| (end - MOST_STRAY_LINES..=end).map(move |end| start..end));
    spans.filter(|span| SIDES.contains(&span.len())).collect()
}

impl Tiling {
    fn fit(lattice: &Lattice, rows: &Range<i32>, columns: &Range<i32>) -> Option<Self> {
        let is_inside = |(row, column): &Node| rows.contains(row) && columns.contains(column);
        let members: Vec<(&Node, &&Number)> =
            lattice.members.iter().filter(|(node, _)| is_inside(node)).collect();
        let cells = rows.len() * columns.len();
        let values: BTreeSet<usize> = members.iter().map(|(_, number)| number.likeliest).collect();
        let found = values.range(1..cells).count();
        if cells < FEWEST_CELLS || (found as f32) < LEAST_FOUND * cells as f32 {
            return None;
        }

        let anchor = |number: &Number| number.anchor(lattice.alignment);
        let mean_step = |rows: i32, columns: i32| {
            mean(members.iter().filter_map(|&(&(row, column), number)| {
                let next = lattice.members.get(&(row + rows, column + columns))?;
                is_inside(&(row + rows, column + columns)).then(|| anchor(next) - anchor(number))
            }))
        };
        let across = mean_step(0, 1)?;
        let down = mean_step(1, 0)?;
        let origins = members.iter().map(|&(&(row, column), number)| {
            let offset = down * (row - rows.start) as f32 + across * (column - columns.start) as f32;
            anchor(number).to_vector() - offset
        });
        let mut heights: Vec<f32> = members.iter().map(|(_, number)| number.bounds.height()).collect();
        heights.sort_by(f32::total_cmp);
        Some(Self {
            width: columns.len(),
            height: rows.len(),
            alignment: lattice.alignment,
            number_height: heights[heights.len() / 2],
            strays: strays(lattice, rows, columns),
            promise: found as i32 - (cells - found) as i32,
            origin: mean(origins)?.to_point(),
            across,
            down,
        })
    }

    fn is_same_as(&self, other: &Self) -> bool {
        (self.width, self.height, self.alignment) == (other.width, other.height, other.alignment)
            && mismatch(&self.bounds(), &other.bounds()) < SAME_PLACE * self.number_height
    }

    /// Where each cell's number is anchored, in reading order.
    pub(super) fn anchors(&self) -> impl Iterator<Item = Point2D<f32>> {
        let cells = (0..self.height).flat_map(|row| (0..self.width).map(move |column| (row, column)));
        cells.map(|(row, column)| self.origin + self.down * row as f32 + self.across * column as f32)
    }

    pub(super) fn pitch(&self) -> Vector2D<f32> {
        Vector2D::new(self.across.x, self.down.y)
    }

    /// With room for the tiles, whose edges are not looked for.
    pub(super) fn bounds(&self) -> Bounds {
        let is_centred = self.number_height >= CORNER_NUMBER * self.down.y;
        let margin = self.pitch() * if is_centred { MARGIN_IF_CENTRED } else { MARGIN_IF_CORNERED };
        let to_middle = Vector2D::new((0.5 - self.alignment) * self.number_height, 0.0);
        Bounds::from_points(self.anchors()).translate(to_middle).inflate(margin.x, margin.y)
    }
}

fn strays(lattice: &Lattice, rows: &Range<i32>, columns: &Range<i32>) -> Vec<usize> {
    let above_and_below = columns.clone().flat_map(|column| [(rows.start - 1, column), (rows.end, column)]);
    let left_and_right = rows.clone().flat_map(|row| [(row, columns.start - 1), (row, columns.end)]);
    let beside = above_and_below.chain(left_and_right).filter_map(|node| lattice.members.get(&node));
    beside.map(|number| number.likeliest).collect()
}

fn mean(vectors: impl Iterator<Item = Vector2D<f32>>) -> Option<Vector2D<f32>> {
    let (sum, count) = vectors.fold((Vector2D::zero(), 0), |(sum, count), vector| (sum + vector, count + 1));
    (count > 0).then(|| sum / count as f32)
}
