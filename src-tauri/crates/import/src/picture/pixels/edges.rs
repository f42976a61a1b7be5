//! Where the colour changes, how sharply and in which direction.

use std::f32::consts::PI;

use rayon::prelude::*;

use super::Picture;
use super::colour::{CHANNELS, Colour};

/// Low enough for dark glass on a dark background.
const FAINTEST_EDGE: u8 = 6;
/// Half a turn is cut into as many directions as a byte has bits.
const DIRECTIONS: u32 = u8::BITS;
/// The sum of the weights in `sobel_sum`. Dividing by it makes a gradient a step in colour.
const SOBEL_WEIGHT: f32 = 4.0;

pub(crate) struct Edges {
    pub(crate) width: i32,
    pub(crate) height: i32,
    /// Row by row, the step in the channel that changes most.
    pub(crate) strength: Vec<u8>,
    /// One `direction_bit` for each edge at the pixel or next to it.
    nearby_directions: Vec<u8>,
}

impl Edges {
    pub(crate) fn of(picture: &Picture) -> Self {
        let width = picture.width();
        let height = picture.height();
        let (strength, directions): (Vec<u8>, Vec<u8>) =
            (0..height).into_par_iter().flat_map_iter(|y| edges_in_row(picture, y)).unzip();
        let dilated_across = dilate(&directions, 1);
        let nearby_directions = dilate(&dilated_across, width as usize);
        Self { width, height, strength, nearby_directions }
    }

    /// The sharpest edge within `reach` of a point, or `None` outside the picture.
    pub(crate) fn strength_near(&self, x: i32, y: i32, reach: i32) -> Option<u8> {
        let mut sharpest = self.strength[self.index(x, y)?];
        for row in y - reach..y + reach + 1 {
            for column in x - reach..x + reach + 1 {
                if let Some(index) = self.index(column, row) {
                    sharpest = sharpest.max(self.strength[index]);
                }
            }
        }
        Some(sharpest)
    }

    /// `None` outside the picture.
    #[inline]
    pub(crate) fn directions_near(&self, x: i32, y: i32) -> Option<u8> {
        self.index(x, y).map(|index| self.nearby_directions[index])
    }

    /// The same from a point to the end of its row, and none outside the picture.
    pub(crate) fn directions_from(&self, x: i32, y: i32) -> &[u8] {
        let rest = |index: usize| &self.nearby_directions[index..][..(self.width - x) as usize];
        self.index(x, y).map_or(&[], rest)
    }

    #[inline]
    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        inside.then_some((y * self.width + x) as usize)
    }
}

/// One of eight bits. Opposite directions share a bit, since a liquid may be lighter or darker than its glass.
pub(crate) fn direction_bit(across: f32, down: f32) -> u8 {
    let directions = DIRECTIONS as f32;
    let angle = down.atan2(across) / PI * directions;
    // Half a turn more makes the angle positive, and the half makes the cast round it.
    let nearest = (angle + (directions + 0.5)) as u32;
    1 << (nearest % DIRECTIONS)
}

/// Each pixel's strength, and its `direction_bit` if it is an edge.
fn edges_in_row(picture: &Picture, y: i32) -> impl Iterator<Item = (u8, u8)> {
    let rows = [y - 1, y, y + 1].map(|y| picture.row(y));
    (0..picture.width() as usize).map(move |x| {
        let (across, down) = steepest_gradient(rows, x);
        let strength = (across * across + down * down).sqrt() as u8;
        let direction = if strength >= FAINTEST_EDGE { direction_bit(across, down) } else { 0 };
        (strength, direction)
    })
}

/// The Sobel gradient, across and down, of the channel where it is largest.
fn steepest_gradient(rows: [&[Colour]; 3], x: usize) -> (f32, f32) {
    let gradients = (0..CHANNELS).map(|channel| gradient(rows, x, channel));
    let steepest = gradients.max_by_key(|(across, down)| across * across + down * down);
    let (across, down) = steepest.unwrap_or_default();
    (across as f32 / SOBEL_WEIGHT, down as f32 / SOBEL_WEIGHT)
}

fn gradient([above, level, below]: [&[Colour]; 3], x: usize, channel: usize) -> (i32, i32) {
    let left = x.saturating_sub(1);
    let right = (x + 1).min(level.len() - 1);
    let column_sum = |x: usize| sobel_sum([above[x], level[x], below[x]], channel);
    let row_sum = |row: &[Colour]| sobel_sum([row[left], row[x], row[right]], channel);
    (column_sum(right) - column_sum(left), row_sum(below) - row_sum(above))
}

fn sobel_sum([before, middle, after]: [Colour; 3], channel: usize) -> i32 {
    i32::from(before[channel]) + 2 * i32::from(middle[channel]) + i32::from(after[channel])
}

/// Gives each pixel the bits of those `stride` before and after it too.
fn dilate(bits: &[u8], stride: usize) -> Vec<u8> {
    let mut dilated = bits.to_vec();
    for (pixel, next) in dilated.iter_mut().zip(&bits[stride..]) {
        *pixel |= next;
    }
    for (pixel, previous) in dilated[stride..].iter_mut().zip(bits) {
        *pixel |= previous;
    }
    dilated
}
