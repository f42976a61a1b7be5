//! One complete way to read the picture, and how well it explains what is there.

use std::sync::atomic::{AtomicU32, Ordering};

use rayon::prelude::*;

use super::board::{Board, MOST_COLOURS, Spot};
use super::layering::Layering;
use super::layout::Layout;
use super::profile::{Cell, Profile};
use super::rhythm::likely_layerings;
use super::score::{
    HIDDEN_LAYERS_FACTOR, PURITY_POWER, VALIDITY_POWER, extent, fit_of_air, fit_of_marks, lawfulness,
    regularity, worth_of_a_tube,
};
use super::{air, colours, filling, hidden, mend, pick, spill};
use crate::picture::pixels::Picture;
use crate::picture::pixels::colour::unlikeness;

const FEWEST_COLOURS: usize = 2;
/// Less is the shading down one layer.
const FAINTEST_BOUNDARY: f32 = 10.0;
/// Below this the layering cuts through the layers.
const LEAST_PURITY: f32 = 0.8;
/// A rival with this share of the best score could as well be the right reading.
pub(super) const CLOSE_RIVAL: f32 = 0.9;

pub(super) struct Candidate<'a> {
    pub(super) layout: &'a Layout,
    pub(super) layering: Layering,
    pub(super) cells: Vec<Vec<Cell>>,
    pub(super) air_contrasts: Vec<Vec<f32>>,
    pub(super) board: Board,
    pub(super) spill: f32,
    /// A piece that hovered over its tube.
    pub(super) lifted: Option<Spot>,
    /// From 0 to 1, how well it explains the pixels and keeps the rules.
    pub(super) quality: f32,
    /// Its quality times its extent, which favours the reading that takes in the most.
    pub(super) score: f32,
}

/// The best reading, last, and at least those that come close to it.
pub(super) fn contenders<'a>(picture: &Picture, layouts: &'a [Layout]) -> Vec<Candidate<'a>> {
    read_all(picture, layouts, LEAST_PURITY, likely_layerings)
}

/// The same among the readings with so many layers to a tube, however poor they are.
pub(super) fn of_capacity<'a>(
    picture: &Picture,
    layouts: &'a [Layout],
    capacity: usize,
) -> Vec<Candidate<'a>> {
    read_all(picture, layouts, 0.0, |layout, profiles| {
        let layerings =
            likely_layerings(layout, profiles).into_iter().chain(pick::layerings(layout, capacity));
        layerings.filter(|layering| layering.capacity == capacity).collect()
    })
}

fn read_all<'a>(
    picture: &Picture,
    layouts: &'a [Layout],
    least_purity: f32,
    layerings: impl Fn(&Layout, &[Profile]) -> Vec<Layering> + Sync,
) -> Vec<Candidate<'a>> {
    // Scores are never negative, so their bits are in the same order.
    let best_bits = AtomicU32::new(0);
    let read_layout = |layout: &'a Layout| {
        let profiles: Vec<Profile> =
            layout.places.iter().map(|place| Profile::of(picture, layout, place)).collect();
        let read = |layering: Layering| {
            let to_beat = CLOSE_RIVAL * f32::from_bits(best_bits.load(Ordering::Relaxed));
            let candidate = Candidate::read(picture, layout, &profiles, layering, least_purity, to_beat)?;
            best_bits.fetch_max(candidate.score.to_bits(), Ordering::Relaxed);
            Some(candidate)
        };
        layerings(layout, &profiles).into_iter().filter_map(read).collect::<Vec<_>>()
    };
    let mut candidates: Vec<Candidate> = layouts.par_iter().flat_map_iter(read_layout).collect();
    candidates.sort_by(|a, b| a.score.total_cmp(&b.score));
    candidates
}

impl<'a> Candidate<'a> {
    /// Gives up as soon as it is clear that the score would be under `to_beat`.
    fn read(
        picture: &Picture,
        layout: &'a Layout,
        profiles: &[Profile],
        layering: Layering,
        least_purity: f32,
        to_beat: f32,
    ) -> Option<Self> {
        let most_extent = layout.places.len() as f32 * worth_of_a_tube(layout, layering.capacity, &layering);
        let most_score = most_extent * regularity(layout);
        if most_score < to_beat {
            return None;
        }
        let capacities = filling::capacities(layout, &layering);
        let mut cells: Vec<Vec<Cell>> = profiles
            .iter()
            .zip(capacities)
            .map(|(profile, capacity)| profile.cells(&layering, capacity))
            .collect();
        let purity = mean_purity(layout, &cells);
        if purity < least_purity || most_score * purity.powi(PURITY_POWER) < to_beat {
            return None;
        }
        if most_score * purity.powi(PURITY_POWER) * share_of_boundaries(&cells) < to_beat {
            return None;
        }
        let air_contrasts = air::contrasts(picture, layout, profiles, &layering, &cells);
        let mut board =
            most_valid_board(&cells, filling::boards(layout, profiles, &layering, &cells, &air_contrasts))?;
        let lifted = mend::drop_lifted_piece(picture, layout, &layering, &mut cells, &mut board);
        let spill = spill::share(picture, layout, &layering, &cells, &board);
        let fit_of_hidden = fit_of_marks(&board, &cells) * fit_of_air(&board, &cells);
        let fit = purity.powi(PURITY_POWER) * (1.0 - spill) * fit_of_hidden * regularity(layout);
        let quality = fit * lawfulness(&board);
        let score = quality * extent(layout, &board, &layering);
        Some(Self { layout, layering, cells, air_contrasts, board, spill, lifted, quality, score })
    }
}

fn mean_purity(layout: &Layout, cells: &[Vec<Cell>]) -> f32 {
    let open =
        layout.places.iter().zip(cells).filter(|(place, _)| !place.curtained).flat_map(|(_, tube)| tube);
    open.clone().map(|cell| cell.purity).sum::<f32>() / open.count() as f32
}

/// At most this share of the layers is parted from the one below in some tube, by a colour or a mark.
fn share_of_boundaries(cells: &[Vec<Cell>]) -> f32 {
    let capacity = cells.iter().map(Vec::len).max().unwrap_or(1);
    let shows = |tube: &[Cell], layer: usize| match tube.get(layer - 1..=layer) {
        Some([under, over]) => over.marked || unlikeness(under.colour, over.colour) > FAINTEST_BOUNDARY,
        _ => false,
    };
    let showing = (1..capacity).filter(|&layer| cells.iter().any(|tube| shows(tube, layer))).count();
    (showing + 1) as f32 / capacity as f32
}

fn most_valid_board(cells: &[Vec<Cell>], fillings: Vec<Board>) -> Option<Board> {
    let boards = fillings.into_iter().flat_map(|board| with_unknown_layers(cells, board));
    let sorted = boards.filter_map(|board| with_liquids(cells, board));
    let merit = |board: &Board| {
        let is_guess = board.has_unknown_layers() && !hidden::are_evident(cells, board);
        board.validity().powi(VALIDITY_POWER)
            * fit_of_marks(board, cells)
            * if is_guess { HIDDEN_LAYERS_FACTOR } else { 1.0 }
    };
    let (_, best) = sorted
        .map(|board| (merit(&board), board))
        .reduce(|best, next| if next.0 > best.0 { next } else { best })?;
    Some(best)
}

/// Each guess at what the picture does not show. Where the rules cannot choose, the earlier one wins.
fn with_unknown_layers(cells: &[Vec<Cell>], plain: Board) -> Vec<Board> {
    let hidden = hidden::find(cells, &plain);
    let has_covered = !plain.covered.is_empty();
    let mut boards = Vec::new();
    if !hidden.is_empty() {
        boards.push(Board { hidden: hidden.clone(), are_covered_full: has_covered, ..plain.clone() });
    }
    boards.push(plain.clone());
    if has_covered {
        boards.push(Board { are_covered_full: true, ..plain.clone() });
        boards.extend((!hidden.is_empty()).then_some(Board { hidden, ..plain }));
    }
    boards
}

/// `None` unless that makes a likely number of colours.
fn with_liquids(cells: &[Vec<Cell>], board: Board) -> Option<Board> {
    let liquids = colours::sort(cells, &board);
    (FEWEST_COLOURS..=MOST_COLOURS).contains(&liquids.len()).then_some(Board { liquids, ..board })
}
