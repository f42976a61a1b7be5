//! Putting the copies of a shape in rows, with whatever else belongs among them.

use super::feet;
use super::matcher::{MOST_TUBES, Matcher};
use super::pegs::Peg;
use super::place::Place;
use super::rows::{self, Row};
use super::search::Search;
use super::shapes::Shape;
use crate::picture::pixels::Picture;
use crate::picture::pixels::edges::Edges;

const FEWEST_TUBES: usize = 3;
/// An advert or a picture can pass for a tube, but fits worse than the real ones by more than this.
const ROW_FIT_MARGIN: f32 = 0.11;
/// In widths, from each side.
const NARROWING: f32 = 0.16;

#[derive(Clone)]
pub(super) struct Layout {
    /// Of the usual tube.
    pub(super) width: i32,
    pub(super) height: i32,
    /// In reading order.
    pub(super) places: Vec<Place>,
    /// One for each place, if they are pegs.
    pub(super) pegs: Option<Vec<Peg>>,
    pub(super) columns: usize,
}

impl Layout {
    /// A second layout, if there is one, leaves out what may be the gaps between tubes.
    pub(super) fn find(picture: &Picture, edges: &Edges, shape: &Shape) -> Vec<Self> {
        let mut matcher = Matcher::new(edges, shape);
        let (width, height) = (shape.width, shape.height());
        let mut rows = rows::of(matcher.find_clear_copies(), width, height);
        drop_poor_rows(&mut rows);
        rows::complete(&mut rows, |row, spacing| matcher.add_faint_copies(row, spacing));
        if !(1..=MOST_TUBES).contains(&rows.concat().len()) {
            return Vec::new();
        }

        let feet = feet::find(edges, shape, &rows.concat());
        let search = Search::new(picture, matcher, shape, feet.sole);
        let (places, has_pegs) = search.places(&rows, &feet.places);

        let mut rows = rows::of(places, width, height);
        search.add_curtains(&mut rows);
        if !has_pegs {
            rows::mark_wedged(&mut rows, width);
        }
        let without_gaps = rows.iter().flatten().any(|place| place.wedged).then(|| {
            rows.iter().map(|row| row.iter().copied().filter(|place| !place.wedged).collect()).collect()
        });
        let choices = [Some(rows), without_gaps].into_iter().flatten();
        choices.filter_map(|rows| Self::of(rows, shape, has_pegs.then_some(&search))).collect()
    }

    fn of(mut rows: Vec<Row>, shape: &Shape, peg_search: Option<&Search>) -> Option<Self> {
        let (width, height) = (shape.width, shape.height());
        if !(FEWEST_TUBES..=MOST_TUBES).contains(&rows.concat().len()) || rows::are_scattered(&rows, width) {
            return None;
        }
        rows::doubt_ragged(&mut rows, width);
        let columns = rows.iter().map(Vec::len).max()?;
        let places = rows.concat();
        let pegs = peg_search.map(|search| places.iter().map(|place| search.peg(place)).collect());
        Some(Self { width, height, places, pegs, columns })
    }

    /// The middle of each tube only, for balls that are much narrower than their glass.
    pub(super) fn narrowed(&self) -> Self {
        let margin = (NARROWING * self.width as f32) as i32;
        let places = self.places.iter().map(|&place| Place { left: place.left + margin, ..place }).collect();
        Self { width: self.width - 2 * margin, places, ..self.clone() }
    }

    /// Whether a good part of the tubes stand right on top of others.
    pub(super) fn has_rows_that_touch(&self) -> bool {
        let stands_on = |upper: &Place, lower: &Place| {
            let gap = lower.mouth() - upper.top - self.height;
            (upper.left - lower.left).abs() < self.width / 4 && gap.abs() < self.width / 4
        };
        let standing =
            self.places.iter().filter(|upper| self.places.iter().any(|lower| stands_on(upper, lower)));
        self.pegs.is_none() && 4 * standing.count() > self.places.len()
    }

    /// Of the tubes that are sure, the height in all.
    pub(super) fn size(&self) -> i32 {
        let sure = self.places.iter().filter(|place| !place.unsure && !place.astray);
        sure.map(|place| self.height - place.shortfall).sum()
    }

    /// In reading order, a row ends where the next tube is further left, or a whole tube lower.
    pub(super) fn rows(&self) -> impl Iterator<Item = &[Place]> {
        self.places.chunk_by(|place, next| next.left > place.left && next.top - place.top < self.height)
    }

    /// The left, top, right and bottom of some of the tubes.
    pub(super) fn bounds(&self, places: &[Place]) -> [f32; 4] {
        let lefts = places.iter().map(|place| place.left);
        let tops = places.iter().map(|place| place.top);
        // The shape may leave out the glass, or a base.
        let margin = self.width / 4;
        let right = lefts.clone().max().unwrap_or(0) + self.width + margin;
        let bottom = tops.clone().max().unwrap_or(0) + self.height + margin;
        [lefts.min().unwrap_or(0) - margin, tops.min().unwrap_or(0) - margin, right, bottom]
            .map(|side| side as f32)
    }
}

fn drop_poor_rows(rows: &mut Vec<Row>) {
    let best_fit = rows.iter().flatten().map(|place| place.fit).fold(0.0, f32::max);
    rows.retain(|row| row.iter().any(|place| place.fit > best_fit - ROW_FIT_MARGIN));
}
