//! Picking the colours of a board that the player has cropped to and counted.

use std::ops::Range;

use super::layering::Layering;
use super::layout::Layout;
use super::place::Place;
use crate::picture::pixels::Picture;
use crate::picture::pixels::colour::{distance, median};

/// More than a backdrop's pattern or gradient.
const LEAST_CONTRAST: f32 = 45.0;
/// A line of pixels with less than this share of the fullest line's foreground is backdrop.
const LEAST_FOREGROUND: f32 = 0.1;
/// As shares of the step from a tube to the next.
const WIDTHS: [f32; 5] = [0.45, 0.57, 0.69, 0.81, 0.93];
/// As shares of a tube's height, from its top.
const FLOORS: [f32; 4] = [1.0, 0.95, 0.9, 0.82];
const BRIMS: [f32; 7] = [0.0, 0.05, 0.1, 0.15, 0.2, 0.26, 0.33];

/// Ways to set the rows out evenly over whatever stands out from the backdrop.
pub(super) fn layouts(picture: &Picture, tubes_in_rows: &[usize]) -> Vec<Layout> {
    let foreground = foreground(picture);
    let columns = tubes_in_rows.iter().copied().max().unwrap_or(1);
    let bands = bands(&foreground, tubes_in_rows.len());
    let height = bands.iter().map(|band| band.len()).max().unwrap_or(1).max(1) as i32;
    let spans: Vec<Range<usize>> = bands.iter().map(|band| span(&foreground[band.clone()])).collect();
    let board = spans.iter().max_by_key(|span| span.len()).cloned().unwrap_or_default();
    let mut layouts = Vec::new();
    for share in WIDTHS {
        let step = board.len() as f32 / (columns as f32 - 1.0 + share);
        let width = step * share;
        // Empty tubes may be too faint to measure their row by, so it is also tried centred and from the left.
        for alignment in [None, Some(0.5), Some(0.0)] {
            let mut places = Vec::new();
            for ((band, span), &count) in bands.iter().zip(&spans).zip(tubes_in_rows) {
                let (start, step) = match alignment {
                    Some(indent) => (board.start as f32 + indent * (columns - count) as f32 * step, step),
                    None => (span.start as f32, (span.len() as f32 - width) / (count as f32 - 1.0).max(1.0)),
                };
                places
                    .extend((0..count).map(|tube| {
                        Place::at((start + tube as f32 * step) as i32, band.end as i32 - height)
                    }));
            }
            layouts.push(Layout { width: width as i32, height, places, pegs: None, columns });
        }
    }
    layouts
}

pub(super) fn layerings(layout: &Layout, capacity: usize) -> Vec<Layering> {
    let height = layout.height as f32;
    let layering = |floor: f32, brim: f32| Layering {
        capacity,
        floor: floor * height,
        pitch: (floor - brim) * height / capacity as f32,
    };
    FLOORS.into_iter().flat_map(|floor| BRIMS.map(|brim| layering(floor, brim))).collect()
}

/// Row by row, whether each pixel is unlike the picture's border.
fn foreground(picture: &Picture) -> Vec<Vec<bool>> {
    let sides = (0..picture.height()).flat_map(|y| [picture.at(0, y), picture.at(picture.width(), y)]);
    let ends = [0, picture.height()].into_iter().flat_map(|y| picture.row(y)).copied();
    let backdrop = median(sides.chain(ends));
    let row = |y| picture.row(y).iter().map(|&colour| distance(colour, backdrop) > LEAST_CONTRAST).collect();
    (0..picture.height()).map(row).collect()
}

/// The rows of pixels that each row of tubes takes up. They part where the least is in the way.
fn bands(foreground: &[Vec<bool>], rows: usize) -> Vec<Range<usize>> {
    let amounts: Vec<usize> =
        foreground.iter().map(|row| row.iter().filter(|&&is_set| is_set).count()).collect();
    let whole = trimmed(&amounts, 0..amounts.len());
    let reach = whole.len() / rows / 4;
    let parting = |row: usize| {
        let even = whole.start + whole.len() * row / rows;
        (even - reach..even + reach).min_by_key(|&y| (amounts[y], y.abs_diff(even))).unwrap_or(even)
    };
    let cuts: Vec<usize> =
        [whole.start].into_iter().chain((1..rows).map(parting)).chain([whole.end]).collect();
    cuts.array_windows().map(|&[start, end]| trimmed(&amounts, start..end)).collect()
}

/// The columns of pixels from the first tube of a row to the last.
fn span(band: &[Vec<bool>]) -> Range<usize> {
    let width = band.first().map_or(0, Vec::len);
    let amounts: Vec<usize> = (0..width).map(|x| band.iter().filter(|row| row[x]).count()).collect();
    trimmed(&amounts, 0..width)
}

fn trimmed(amounts: &[usize], range: Range<usize>) -> Range<usize> {
    let most = amounts[range.clone()].iter().copied().max().unwrap_or(0);
    let mut filled = range.clone().filter(|&at| amounts[at] as f32 >= LEAST_FOREGROUND * most as f32);
    let start = filled.next().unwrap_or(range.start);
    start..filled.next_back().map_or(range.end, |last| last + 1)
}
