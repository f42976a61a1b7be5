//! Shapes that stay the same from one level to the next, as print does and shading doesn't.

use std::cmp::Reverse;

use super::channels;
use super::shape::{Shape, mismatch};
use super::slices::{self, Slice};
use crate::picture::pixels::Picture;

const FEWEST_LEVELS: usize = 2;
/// From one level to the next a side may move by a pixel, and by this share of the height.
const DRIFT: f32 = 0.06;
/// Bounds the time spent on a busy picture. The largest board has 189 digits, each in four channels.
const MOST_MARKS: usize = 2500;

/// One thing in the picture, as it is at each level where it shows.
pub(super) type Mark = Vec<Shape>;

/// Those that last longest come first.
pub(super) fn find(picture: &Picture) -> Vec<Mark> {
    let mut marks = Vec::new();
    for channel in channels::of(picture) {
        let slices = slices::slices(&channel, picture.width() as usize);
        marks.extend(follow(&slices, true));
        marks.extend(follow(&slices, false));
    }
    marks.sort_by_key(|mark| Reverse(mark.len()));
    marks.truncate(MOST_MARKS);
    marks
}

fn follow(slices: &[Slice], above: bool) -> Vec<Mark> {
    let mut ended = Vec::new();
    let mut open: Vec<Mark> = Vec::new();
    for slice in slices {
        let last_bounds: Vec<_> =
            open.iter().flat_map(|mark| mark.last()).map(|shape| shape.bounds).collect();
        let extend = |shape: Shape| {
            let reach = 1.0 + DRIFT * shape.bounds.height();
            let first = last_bounds.partition_point(|bounds| bounds.min.y < shape.bounds.min.y - reach);
            let end = last_bounds.partition_point(|bounds| bounds.min.y <= shape.bounds.min.y + reach);
            let same = (first..end).find(|&mark| mismatch(&last_bounds[mark], &shape.bounds) <= reach);
            let mut mark = same.map(|mark| std::mem::take(&mut open[mark])).unwrap_or_default();
            mark.push(shape);
            mark
        };
        let extended = slice.shapes(above).into_iter().map(extend).collect();
        ended.extend(std::mem::replace(&mut open, extended).into_iter().filter(lasts));
    }
    ended.extend(open.into_iter().filter(lasts));
    ended
}

fn lasts(mark: &Mark) -> bool {
    mark.len() >= FEWEST_LEVELS
}
