//! Looking for the tubes that are no copy of the usual one: short ones, bare pegs and curtains.

use super::curtains;
use super::matcher::{MOST_TUBES, Matcher, centred};
use super::pegs::Peg;
use super::place::Place;
use super::rows::{self, Row};
use super::shapes::Shape;
use super::walls::Walls;
use crate::picture::pixels::Picture;

/// What the walls of a short tube must reach, since chance fits a short outline more easily.
const SHORT_WALL_FIT: f32 = 0.85;
/// In widths. A round button is 1.
const SHORTEST_TUBE: f32 = 1.2;
/// And in a row with no tube of the usual height.
const SHORTEST_LONE_TUBE: f32 = 1.8;
/// In heights, how much of a pole must show to prove that the board has pegs.
const SHORTEST_POLE: f32 = 0.2;
/// And to prove a peg by itself, with no foot or no other peg in its row.
const SHORTEST_LONE_POLE: f32 = 0.4;

pub(super) struct Search<'a> {
    picture: &'a Picture,
    matcher: Matcher<'a>,
    walls: Walls,
    width: i32,
    height: i32,
    sole: i32,
}

impl<'a> Search<'a> {
    pub(super) fn new(picture: &'a Picture, matcher: Matcher<'a>, shape: &Shape, sole: i32) -> Self {
        Self { picture, matcher, walls: Walls::of(shape), width: shape.width, height: shape.height(), sole }
    }

    /// The copies in `rows` and those of `feet` that belong with them, and whether they are pegs.
    pub(super) fn places(&self, rows: &[Row], feet: &[Place]) -> (Vec<Place>, bool) {
        let known: Vec<Place> = rows.concat().into_iter().map(|place| self.measured(place)).collect();
        let others = self.others(feet, &known);
        match self.as_pegs(&known, &others, rows) {
            Some(pegs) => (pegs, true),
            None => (self.as_tubes(known, &others), false),
        }
    }

    fn measured(&self, place: Place) -> Place {
        Place { shortfall: self.walls.measure(self.matcher.edges, place).shortfall, ..place }
    }

    pub(super) fn peg(&self, place: &Place) -> Peg {
        Peg::measure(self.picture, place, self.width, self.sole)
    }

    fn has_pole(&self, place: &Place, shortest: f32) -> bool {
        let shortest = (shortest * self.height as f32) as i32;
        self.peg(place).pole >= shortest
    }

    fn has_walls(&self, place: &Place, shortest: f32) -> bool {
        let is_tall = (self.height - place.shortfall) as f32 >= shortest * self.width as f32;
        is_tall && place.fit >= SHORT_WALL_FIT && self.matcher.has_strong_floor(place)
    }

    /// One place for each foot that is not a known tube's, with the fit of its walls.
    fn others(&self, feet: &[Place], known: &[Place]) -> Vec<Place> {
        let mut others: Vec<Place> = Vec::new();
        for &foot in feet {
            let alone = Place { shortfall: self.height - self.width / 2, ..foot };
            let is_new = |other: &Place| {
                (other.left - foot.left).abs().max((other.top - foot.top).abs()) > self.width / 4
            };
            if others.len() < 2 * MOST_TUBES
                && self.matcher.is_free(&alone, known)
                && others.iter().all(is_new)
            {
                others.push(self.walls.measure(self.matcher.edges, centred(foot, feet, self.width)));
            }
        }
        // The rim of a piece can pass for a foot, so the lowest goes first.
        others.sort_by_key(|place| -place.top);
        others
    }

    /// Poles with no base of their own, where a row would have its next peg.
    fn poles_in_line(&self, rows: &[Row], known: &[Place]) -> Vec<Place> {
        let mut rows = rows.to_vec();
        let mut poles = Vec::new();
        rows::complete(&mut rows, |row, spacing| {
            let added = rows::grow(row, spacing, self.width, |slot, _| {
                let is_pole = self.matcher.is_free(&slot, known)
                    && self.has_pole(&self.measured(slot), SHORTEST_LONE_POLE);
                is_pole.then(|| self.measured(slot))
            });
            poles.extend(added);
        });
        poles
    }

    /// All the pegs, unless there is glass, or no pole shows.
    fn as_pegs(&self, known: &[Place], others: &[Place], rows: &[Row]) -> Option<Vec<Place>> {
        let stacks: Vec<Peg> = known.iter().map(|place| self.peg(place)).collect();
        let is_glass = |(place, peg): (&Place, &Peg)| {
            peg.is_hollow && peg.pole < self.width / 4 && place.shortfall < self.width / 2
        };
        if known.iter().zip(&stacks).any(is_glass) {
            return None;
        }
        let has_like_base = |peg: &Peg| {
            let alike = stacks.iter().filter(|stack| stack.has_rim_like(peg)).count();
            4 * alike > 3 * stacks.len()
        };
        let is_proven = |place: &Place| {
            let peg = self.peg(place);
            has_like_base(&peg)
                && (self.has_pole(place, SHORTEST_POLE) || peg.pole > 0 && self.has_walls(place, 0.0))
        };
        let is_vouched = |place: &Place| self.peg(place).pole > 0 || has_like_base(&self.peg(place));
        let mut places = self.admit(known.to_vec(), others, is_proven, is_vouched, true);
        places.extend(self.poles_in_line(rows, &places));
        let poles = |shortest: f32| places.iter().filter(|place| self.has_pole(place, shortest)).count();
        (poles(SHORTEST_LONE_POLE) > 0 || poles(SHORTEST_POLE) > 1).then_some(places)
    }

    fn as_tubes(&self, known: Vec<Place>, others: &[Place]) -> Vec<Place> {
        let is_proven = |place: &Place| self.has_walls(place, SHORTEST_LONE_TUBE);
        self.admit(known, others, is_proven, |place| self.has_walls(place, SHORTEST_TUBE), false)
    }

    /// Takes in those that prove themselves, and those that a neighbour in their row vouches for.
    fn admit(
        &self,
        mut places: Vec<Place>,
        others: &[Place],
        is_proven: impl Fn(&Place) -> bool,
        is_vouched: impl Fn(&Place) -> bool,
        are_pegs: bool,
    ) -> Vec<Place> {
        loop {
            let belongs = |other: &&Place| {
                let has_neighbour =
                    || places.iter().any(|place| rows::are_neighbours(place, other, self.width, are_pegs));
                let starts_row = || rows::could_start_row(other, &places, self.width, self.height);
                self.matcher.is_free(other, &places)
                    && (has_neighbour() && is_vouched(other) || starts_row() && is_proven(other))
            };
            let Some(&other) = others.iter().find(belongs).filter(|_| places.len() <= MOST_TUBES) else {
                return places;
            };
            places.push(other);
        }
    }

    pub(super) fn add_curtains(&self, rows: &mut [Row]) {
        let mut places: Vec<&mut Place> = rows.iter_mut().flatten().collect();
        let count = places.len();
        places.retain(|place| curtains::is_draped(self.picture, place, self.width, self.height));
        // If most are, the shape is only the middle of a tube.
        if 2 * places.len() < count {
            for place in places {
                *place = Place { curtained: true, shortfall: 0, ..*place };
            }
        }
        let curtain = |slot: Place, row: &[Place]| {
            let is_inside = (0..=self.picture.width() - self.width).contains(&slot.left);
            let is_curtain =
                is_inside && curtains::is_curtain(self.picture, &slot, row, self.width, self.height);
            let is_pane = || is_inside && curtains::is_pane(self.picture, &slot, self.width, self.height);
            (is_curtain || is_pane()).then_some(Place { curtained: is_curtain, unsure: !is_curtain, ..slot })
        };
        rows::complete(rows, |row, spacing| {
            // Curtains over every second tube double the spacing.
            for step in [spacing, spacing / 2, spacing / 3].into_iter().filter(|&step| step >= self.width) {
                rows::grow(row, step, self.width, curtain);
            }
        });
    }
}
