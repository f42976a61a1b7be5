//! The parts of a reading's score.

use super::board::{Board, MOST_SPARE_TUBES, Spot};
use super::layering::Layering;
use super::layout::Layout;
use super::profile::Cell;
use crate::picture::pixels::colour::distance;

/// Nearly every level has a full tube, so a board without one has likely too high a capacity.
const NO_FULL_TUBE_FACTOR: f32 = 0.85;
/// Rows that touch are more likely the halves of one.
const TOUCHING_ROWS_FACTOR: f32 = 0.6;
/// A grey board is more likely the covers of hidden layers, and their marks.
const GREY_FACTOR: f32 = 0.8;
/// A poor outline can make a tube look short.
const MIXED_SIZES_FACTOR: f32 = 0.97;
/// All the more if it ends where its liquid does. So many of those count against a reading.
const MOST_SIZE_DOUBTS: usize = 3;
/// The rules test a board with hidden layers less, so keeping them says less for it.
pub(super) const HIDDEN_LAYERS_FACTOR: f32 = 0.8;
/// In tubes. Anything can be called a covered tube, so one explains less than an open one.
const COVERED_WORTH: f32 = 0.4;
/// In tubes, so that one counts against a reading.
const ASTRAY_COST: f32 = 1.5;
/// Copies of one tube differ in their fit by less than this.
const GAP_MISFIT: f32 = 0.08;
/// A reading with pegs explains the poles too.
const POLES_FACTOR: f32 = 1.1;
/// The share of the score that is lost if no hidden layer has its mark in the middle.
const OFF_CENTRE_PENALTY: f32 = 0.3;
/// And if every layer in view looks like air.
const AIR_PENALTY: f32 = 0.5;
/// Allows for a backdrop that changes from row to row.
const SAME_AIR: f32 = 25.0;
/// Powers, so that a larger reading does not win by size against a cleaner one.
pub(super) const VALIDITY_POWER: i32 = 2;
pub(super) const PURITY_POWER: i32 = 3;

/// An uneven row more likely has a false tube, or lacks a true one.
pub(super) fn regularity(layout: &Layout) -> f32 {
    let unsure = layout.places.iter().filter(|place| place.unsure).count();
    let evenness = 1.0 - unsure as f32 / (layout.places.len() + 1) as f32;
    if layout.has_rows_that_touch() { evenness * TOUCHING_ROWS_FACTOR } else { evenness }
}

/// Hidden layers look alike, so only their marks, one in the middle of each, can count them.
pub(super) fn fit_of_marks(board: &Board, cells: &[Vec<Cell>]) -> f32 {
    let off_centre = board.hidden.iter().filter(|&&(tube, layer)| !cells[tube][layer].centred).count();
    let open = (0..cells.len()).filter(|tube| !board.covered.contains(tube));
    let in_air = open.flat_map(|tube| &cells[tube][board.levels[tube]..]).filter(|cell| cell.centred).count();
    let stray = if board.hidden.is_empty() { 0 } else { 2 * in_air };
    1.0 - OFF_CENTRE_PENALTY * (off_centre + stray) as f32 / (board.hidden.len() + stray).max(1) as f32
}

/// With hidden layers no count can expose a tube's mouth taken for a layer, but the other tubes' mouths can.
pub(super) fn fit_of_air(board: &Board, cells: &[Vec<Cell>]) -> f32 {
    if board.hidden.is_empty() {
        return 1.0;
    }
    let is_like_air = |&&(tube, layer): &&Spot| {
        let open = (0..cells.len()).filter(|other| !board.covered.contains(other));
        let mut air =
            open.filter(|&other| board.levels[other] <= layer).filter_map(|other| cells[other].get(layer));
        air.any(|air| distance(air.colour, cells[tube][layer].colour) < SAME_AIR)
    };
    let shown = board.liquids.iter().flat_map(|liquid| &liquid.spots);
    1.0 - AIR_PENALTY * shown.clone().filter(is_like_air).count() as f32 / shown.count().max(1) as f32
}

/// From 0 to 1, how like a game's level the board is.
pub(super) fn lawfulness(board: &Board) -> f32 {
    // Cutting every layer in two keeps the rules as well, but adds boundaries that no tube shows.
    let mut score = (board.boundaries_seen() + 1.0) / board.capacity as f32;
    if !board.has_full_tube() {
        score *= NO_FULL_TUBE_FACTOR;
    }
    if board.has_unknown_layers() {
        score *= HIDDEN_LAYERS_FACTOR;
    }
    if !board.is_colourful() {
        score *= GREY_FACTOR;
    }
    if board.has_mixed_sizes() {
        score *= MIXED_SIZES_FACTOR.powi(1 + board.full_short_tubes().len().min(MOST_SIZE_DOUBTS) as i32);
    }
    score * board.validity().powi(VALIDITY_POWER)
}

/// How much of the picture a board takes in. More empty tubes than a game gives add nothing.
pub(super) fn extent(layout: &Layout, board: &Board, layering: &Layering) -> f32 {
    let surplus_tubes = board.spare_tubes().saturating_sub(MOST_SPARE_TUBES);
    let astray = strays(layout, board).len();
    let tubes = board.levels.len() as f32
        - surplus_tubes as f32
        - ASTRAY_COST * astray as f32
        - (1.0 - COVERED_WORTH) * board.covered.len() as f32;
    let highest_level = board.levels.iter().copied().max().unwrap_or(0);
    tubes.max(0.0) * worth_of_a_tube(layout, highest_level, layering)
}

pub(super) fn worth_of_a_tube(layout: &Layout, layers: usize, layering: &Layering) -> f32 {
    let poles = if layout.pegs.is_some() { POLES_FACTOR } else { 1.0 };
    (layers as f32 * layering.pitch).sqrt() * poles
}

/// The places that are likely not tubes. Nobody lifts an empty one, so one out of line is a gap.
/// A short or covered one with no plain tube beside it is a button or a letter.
/// A place wedged between two others counts too if such places are gaps, whatever shows through it.
pub(super) fn strays(layout: &Layout, board: &Board) -> Vec<usize> {
    let places = &layout.places;
    let is_plain =
        |tube: usize| board.levels[tube] > 0 || !board.is_short(tube) && !board.covered.contains(&tube);
    let has_company = |tube: usize| {
        (0..places.len())
            .any(|other| is_plain(other) && (places[other].top - places[tube].top).abs() < layout.height / 2)
    };
    let has_gaps = are_wedged_gaps(layout, board);
    let is_stray = |tube: usize| board.levels[tube] == 0 && (places[tube].astray || !has_company(tube));
    (0..places.len()).filter(|&tube| is_stray(tube) || has_gaps && places[tube].wedged).collect()
}

/// Wedged places are gaps if most are empty, or if each lacks a part of the outline that its neighbours have.
fn are_wedged_gaps(Layout { places, .. }: &Layout, board: &Board) -> bool {
    let mut wedged = (0..places.len()).filter(|&tube| places[tube].wedged);
    let empty = wedged.clone().filter(|&tube| board.levels[tube] == 0).count();
    let fits_worse =
        |tube: usize| places[tube].fit + GAP_MISFIT < places[tube - 1].fit.min(places[tube + 1].fit);
    2 * empty > wedged.clone().count() || wedged.all(fits_worse)
}
