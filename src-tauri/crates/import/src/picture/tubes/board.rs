//! A board as the picture seems to show it, measured against the rules.

use crate::picture::pixels::colour::{Colour, is_greyish};

pub(super) const MOST_COLOURS: usize = 20;
/// Games give two, and sell a few more.
pub(super) const MOST_SPARE_TUBES: usize = 4;

/// In tubes. A colour earns no more than this, or merging two that look alike would cost nothing.
const MOST_CREDIT: f32 = 1.5;
/// A colour that is one layer out is likely a real one, with a layer misread.
const NEAR_MISS_CREDIT: f32 = 0.5;
/// A colour that fills a short tube is as often part of one that fills a tall one.
const SHORT_TUBE_CREDIT: f32 = 0.95;
/// One misread layer spoils the total, so that lowers a score without ruling the board out.
const WRONG_TOTAL_FACTOR: f32 = 0.75;
/// Of the tubes that show the commonest boundary. Fewer may owe theirs to an emblem or a misread layer.
const RARE_BOUNDARY: f32 = 0.4;

/// A tube and a layer.
pub(super) type Spot = (usize, usize);

#[derive(Clone)]
pub(super) struct Liquid {
    pub(super) colour: Colour,
    pub(super) spots: Vec<Spot>,
}

#[derive(Clone, Default)]
pub(super) struct Board {
    /// The largest of `capacities`.
    pub(super) capacity: usize,
    pub(super) capacities: Vec<usize>,
    /// How many layers each tube shows.
    pub(super) levels: Vec<usize>,
    pub(super) liquids: Vec<Liquid>,
    pub(super) hidden: Vec<Spot>,
    /// The tubes behind a curtain or a lock.
    pub(super) covered: Vec<usize>,
    /// Whether those hold layers, or are spare tubes for sale.
    pub(super) are_covered_full: bool,
}

impl Board {
    pub(super) fn new(capacities: Vec<usize>, levels: Vec<usize>, covered: Vec<usize>) -> Self {
        let capacity = capacities.iter().copied().max().unwrap_or(1);
        Self { capacity, capacities, levels, covered, ..Self::default() }
    }

    /// Every layer in view, hidden or not.
    pub(super) fn spots(&self) -> impl Iterator<Item = Spot> + use<'_> {
        self.levels.iter().enumerate().flat_map(|(tube, &level)| (0..level).map(move |layer| (tube, layer)))
    }

    pub(super) fn spare_tubes(&self) -> usize {
        self.levels.len() - self.layer_count() / self.capacity
    }

    pub(super) fn has_full_tube(&self) -> bool {
        self.levels.contains(&self.capacity)
    }

    /// Whether half its colours, and two at least, are not grey.
    pub(super) fn is_colourful(&self) -> bool {
        let vivid = self.liquids.iter().filter(|liquid| !is_greyish(liquid.colour)).count();
        2 * vivid >= self.liquids.len().max(3)
    }

    pub(super) fn has_unknown_layers(&self) -> bool {
        !self.hidden.is_empty() || self.are_covered_full
    }

    /// A tube's top layer, or its bottom if it is empty.
    pub(super) fn top_of(&self, tube: usize) -> Spot {
        (tube, self.levels[tube].saturating_sub(1))
    }

    pub(super) fn is_valid_count(&self, count: usize) -> bool {
        if self.has_unknown_layers() {
            return count <= self.capacity;
        }
        count.is_multiple_of(self.capacity) || count > 1 && self.capacities.contains(&count)
    }

    /// Whether the layers, unknown ones too, could fill whole tubes and leave one to spare.
    pub(super) fn has_valid_total(&self) -> bool {
        let layers = self.layer_count();
        let are_counts_valid = self.liquids.iter().all(|liquid| self.is_valid_count(liquid.spots.len()));
        let fill_own_tubes =
            self.has_mixed_sizes() && are_counts_valid && self.liquids.len() < self.levels.len();
        if !layers.is_multiple_of(self.capacity) {
            return fill_own_tubes;
        }
        fill_own_tubes && !self.has_unknown_layers()
            || (self.liquids.len()..self.levels.len()).contains(&(layers / self.capacity))
    }

    /// From 0 to 1: the share of the layers in view whose colour has the count that it should.
    pub(super) fn validity(&self) -> f32 {
        let counts = self.liquids.iter().map(|liquid| liquid.spots.len());
        let credit: f32 = counts.clone().map(|count| self.credit(count)).sum();
        let share = credit / counts.sum::<usize>().max(1) as f32;
        if self.has_valid_total() { share } else { share * WRONG_TOTAL_FACTOR }
    }

    /// How many of the boundaries between layers show. One that far fewer tubes show than another counts in part.
    pub(super) fn boundaries_seen(&self) -> f32 {
        let mut tubes = self.tubes();
        for &tube in &self.covered {
            tubes[tube].clear();
        }
        let showing =
            |layer: usize| tubes.iter().filter(|tube| shows_boundary_under(tube, layer)).count() as f32;
        let enough = (RARE_BOUNDARY * (1..self.capacity).map(showing).fold(0.0, f32::max)).max(1.0);
        (1..self.capacity).map(|layer| (showing(layer) / enough).min(1.0)).sum()
    }

    pub(super) fn is_short(&self, tube: usize) -> bool {
        self.capacities[tube] < self.capacity
    }

    pub(super) fn full_short_tubes(&self) -> Vec<usize> {
        (0..self.levels.len())
            .filter(|&tube| self.is_short(tube) && self.levels[tube] == self.capacities[tube])
            .collect()
    }

    pub(super) fn has_mixed_sizes(&self) -> bool {
        self.capacities.iter().any(|&capacity| capacity != self.capacity)
    }

    pub(super) fn tubes(&self) -> Vec<Vec<Option<u8>>> {
        let mut tubes: Vec<_> = (0..self.levels.len()).map(|tube| vec![None; self.layers_in(tube)]).collect();
        for (number, liquid) in self.liquids.iter().enumerate() {
            for &(tube, layer) in &liquid.spots {
                tubes[tube][layer] = Some(number as u8);
            }
        }
        tubes
    }

    pub(super) fn palette(&self) -> Vec<Colour> {
        self.liquids.iter().map(|liquid| liquid.colour).collect()
    }

    fn layers_in(&self, tube: usize) -> usize {
        if self.are_covered_full && self.covered.contains(&tube) {
            self.capacities[tube]
        } else {
            self.levels[tube]
        }
    }

    fn layer_count(&self) -> usize {
        (0..self.levels.len()).map(|tube| self.layers_in(tube)).sum()
    }

    /// How many layers count towards `validity`, of a liquid that has so many.
    pub(super) fn credit(&self, count: usize) -> f32 {
        if !self.is_valid_count(count) {
            return if count.abs_diff(self.capacity) == 1 { NEAR_MISS_CREDIT * count as f32 } else { 0.0 };
        }
        if count < self.capacity && !self.has_unknown_layers() {
            return SHORT_TUBE_CREDIT * count as f32;
        }
        count.min((MOST_CREDIT * self.capacity as f32) as usize) as f32
    }
}

/// A hidden layer shows its boundary by its mark.
fn shows_boundary_under(tube: &[Option<u8>], layer: usize) -> bool {
    let is_hidden = tube.get(layer) == Some(&None);
    is_hidden || tube.get(layer - 1) != tube.get(layer)
}
