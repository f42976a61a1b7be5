//! A tube reduced to one colour for each row of pixels, and the cells cut from that.

use super::layering::Layering;
use super::layout::Layout;
use super::place::Place;
use crate::picture::pixels::Picture;
use crate::picture::pixels::colour::{Colour, distance, median, median_of, unlikeness};

/// Across the tube in widths: clear of the walls, and mostly clear of a symbol in the middle.
const COLOUR_SAMPLES: [f32; 7] = [0.21, 0.26, 0.31, 0.5, 0.69, 0.74, 0.79];
/// Where a mark would be, closely enough spaced to hit a thin stroke.
const MIDDLE_SAMPLES: [f32; 7] = [0.38, 0.42, 0.46, 0.5, 0.54, 0.58, 0.62];
const SIDE_SAMPLES: [f32; 2] = [0.25, 0.75];
/// More than the shading across a round tube.
const MARK_CONTRAST: f32 = 80.0;
/// Allows for the shading down one layer.
const SAME_LIQUID: f32 = 40.0;

/// Odd, so that one is in the middle.
const ROWS_PER_CELL: usize = 11;
/// The share of a layer's height that they span, which keeps them clear of curved boundaries.
const CELL_SPAN: f32 = 0.5;
/// Fewer are a bubble or a speck.
const FEWEST_MARKED_ROWS: usize = ROWS_PER_CELL / 3 + 1;

struct Row {
    colour: Colour,
    /// Something in the middle that stands out from both sides.
    ink: Option<Colour>,
}

impl Row {
    fn of(picture: &Picture, left: i32, y: i32, width: i32) -> Self {
        let sample = |across: f32| picture.at(left + (across * width as f32) as i32, y);
        let sides = SIDE_SAMPLES.map(sample);
        let stands_out = |middle| sides.iter().all(|&side| distance(middle, side) > MARK_CONTRAST);
        let inks = MIDDLE_SAMPLES.map(sample).into_iter().filter(|&middle| stands_out(middle));
        let ink = inks.max_by_key(|&ink| distance(ink, sides[0]) as u32);
        Self { colour: median_of(COLOUR_SAMPLES.map(sample)), ink }
    }
}

pub(super) struct Profile {
    rows: Vec<Row>,
}

/// The room for one layer.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub(super) colour: Colour,
    /// The share of its rows that have this colour.
    pub(super) purity: f32,
    /// It bears a question mark, a symbol or a spot of gloss.
    pub(super) marked: bool,
    /// Its middle is marked, and neither of its ends.
    pub(super) centred: bool,
    /// The colour of the mark.
    pub(super) ink: Colour,
}

impl Profile {
    pub(super) fn of(picture: &Picture, layout: &Layout, place: &Place) -> Self {
        let rows = (0..layout.height).map(|y| Row::of(picture, place.left, place.top + y, layout.width));
        Self { rows: rows.collect() }
    }

    pub(super) fn colour_at(&self, y: f32) -> Colour {
        self.row(y).colour
    }

    pub(super) fn is_marked_at(&self, y: f32) -> bool {
        self.row(y).ink.is_some()
    }

    /// Bottom first.
    pub(super) fn cells(&self, layering: &Layering, capacity: usize) -> Vec<Cell> {
        (0..capacity).map(|layer| self.cell(layering.middle_of(layer), layering.pitch)).collect()
    }

    fn cell(&self, middle: f32, pitch: f32) -> Cell {
        let rows: [&Row; ROWS_PER_CELL] = std::array::from_fn(|index| {
            let from_middle = index as f32 / (ROWS_PER_CELL - 1) as f32 - 0.5;
            self.row(middle + from_middle * CELL_SPAN * pitch)
        });
        let colour = median_of(rows.map(|row| row.colour));
        let alike = rows.iter().filter(|row| unlikeness(row.colour, colour) < SAME_LIQUID).count();
        let marked = rows.iter().filter(|row| row.ink.is_some()).count() >= FEWEST_MARKED_ROWS;
        let ink = median(rows.iter().filter_map(|row| row.ink));
        let ends = [middle - pitch / 2.0, middle + pitch / 2.0];
        let centred = marked && !ends.into_iter().any(|end| self.is_marked_at(end));
        Cell { colour, purity: alike as f32 / ROWS_PER_CELL as f32, marked, centred, ink }
    }

    fn row(&self, y: f32) -> &Row {
        &self.rows[(y as usize).min(self.rows.len() - 1)]
    }
}
