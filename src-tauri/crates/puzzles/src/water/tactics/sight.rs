//! A position as the player sees it.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::water::{Pour, Water};

/// No method of it tells anything of a hidden layer.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub(super) water: &'a Water,
    hidden: &'a [usize],
}

/// What to point out on the board: some layers of a tube, or with none the tube itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Mark {
    pub tube: u8,
    /// The lowest of them, counted from 0.
    pub layer: usize,
    pub layers: usize,
}

/// Layers of one colour that lie together.
pub(super) struct Run {
    pub colour: u8,
    pub layers: Range<usize>,
}

impl<'a> Sight<'a> {
    /// `hidden` says how many layers at the bottom of each tube can't be seen. It may stop short.
    pub fn new(water: &'a Water, hidden: &'a [usize]) -> Self {
        Self { water, hidden }
    }

    /// Another position, with the same layers hidden.
    pub(super) fn later(self, water: &'a Water) -> Self {
        Self { water, ..self }
    }

    pub(super) fn hidden_in(self, tube: u8) -> usize {
        self.hidden.get(usize::from(tube)).copied().unwrap_or(0)
    }

    pub(super) fn sees_all(self) -> bool {
        self.hidden.iter().all(|&layers| layers == 0)
    }

    /// The runs that can be seen, the top one first.
    fn runs(self, tube: u8) -> impl Iterator<Item = Run> {
        let layers = self.water.tube(tube);
        let mut end = layers.len();
        let seen = layers.get(self.hidden_in(tube)..).unwrap_or_default();
        seen.chunk_by(|a, b| a == b).rev().map(move |run| {
            end -= run.len();
            Run { colour: run[0], layers: end..end + run.len() }
        })
    }

    pub(super) fn top(self, tube: u8) -> Option<Run> {
        self.runs(tube).next()
    }

    /// The run under the top one.
    pub(super) fn second(self, tube: u8) -> Option<Run> {
        self.runs(tube).nth(1)
    }

    pub(super) fn is_empty(self, tube: u8) -> bool {
        self.water.tube(tube).is_empty()
    }

    /// Whether the target could hold the whole of the source's top run, as far as that can be seen.
    pub(super) fn has_room_for(self, Pour { from, to }: Pour) -> bool {
        let room = self.water.vessel(to).capacity - self.water.tube(to).len();
        self.top(from).is_some_and(|run| run.layers.len() <= room)
    }

    /// Whether a pour takes the whole of the top run, as far as that can be seen.
    pub(super) fn takes_whole_run(self, pour: Pour) -> bool {
        self.top(pour.from).is_some_and(|run| self.water.amount(pour) >= run.layers.len())
    }

    /// Whether a pour takes all that can be seen in its tube.
    pub(super) fn takes_all(self, pour: Pour) -> bool {
        self.takes_whole_run(pour) && self.second(pour.from).is_none()
    }

    pub(super) fn frees_tube(self, pour: Pour) -> bool {
        self.takes_all(pour) && self.hidden_in(pour.from) == 0
    }

    pub(super) fn mark_top(self, tube: u8) -> Mark {
        Mark::of_run(tube, self.top(tube))
    }

    pub(super) fn mark_second(self, tube: u8) -> Mark {
        Mark::of_run(tube, self.second(tube))
    }
}

impl Mark {
    pub(super) fn of_tube(tube: u8) -> Self {
        Self::of_run(tube, None)
    }

    fn of_run(tube: u8, run: Option<Run>) -> Self {
        let layers = run.map(|run| run.layers).unwrap_or_default();
        Self { tube, layer: layers.start, layers: layers.len() }
    }
}
