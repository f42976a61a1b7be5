//! Which layers of a reading the player should check.

use super::board::{Board, Liquid, MOST_SPARE_TUBES, Spot};
use super::candidate::{CLOSE_RIVAL, Candidate};
use super::score::strays;
use crate::picture::pixels::Picture;
use crate::picture::pixels::colour::distance;

/// Of the picture's area. Less is a word or an icon.
const SMALLEST_BOARD: f32 = 0.02;
/// Chance seldom makes a better reading than this.
const LEAST_QUALITY: f32 = 0.25;
const LEAST_UNTESTED_QUALITY: f32 = 0.54;
const MANY_LAYERS: usize = 20;

/// A cork or two may have the colour of a liquid.
const MOST_SPILL: f32 = 0.3;
/// Below this, with no mark to explain it, something lies across the layer.
const LEAST_PURITY: f32 = 0.6;
/// With hidden layers the counts prove little, so the picture alone has to be this clear: colours
/// this far apart, and each layer this near its own.
const DISTINCT_COLOURS: f32 = 40.0;
const MOST_DEVIATION: f32 = 30.0;
/// Colours closer than this could be one.
const SAME_COLOUR: f32 = 20.0;
/// A layer should be this many times as far from any other colour as from its own.
const COLOUR_MARGIN: f32 = 1.5;
/// Almost anything can be cut into two layers.
const FEWEST_SURE_LAYERS: usize = 3;
const SPARE_TUBES_OF_MOST_LEVELS: usize = 2;

/// A doubt about a whole tube is shown on its bottom layer.
const BOTTOM: usize = 0;

/// Whether even the best reading is a puzzle, and not a chart, a keypad or a page of icons.
pub(super) fn is_puzzle(picture: &Picture, Candidate { board, layout, quality, .. }: &Candidate) -> bool {
    let [left, top, right, bottom] = layout.bounds(&layout.places);
    if (right - left) * (bottom - top) < SMALLEST_BOARD * (picture.width() * picture.height()) as f32 {
        return false;
    }
    let in_view: usize = board.liquids.iter().map(|liquid| liquid.spots.len()).sum();
    // The counts prove less of a small board, and of one with unknown layers.
    let is_well_tested = in_view >= MANY_LAYERS && !board.has_unknown_layers();
    let least_quality = if is_well_tested { LEAST_QUALITY } else { LEAST_UNTESTED_QUALITY };
    let has_room = board.levels.iter().zip(&board.capacities).any(|(level, capacity)| level < capacity);
    let is_exact = board.liquids.iter().all(|liquid| liquid.spots.len() == board.capacity);
    let could_be_chart = !is_exact && (!has_room || !board.has_unknown_layers() && is_in_one_order(board));
    *quality >= least_quality
        && !could_be_chart
        && board.is_colourful()
        && board.capacity >= FEWEST_SURE_LAYERS
}

/// Whether no two colours lie on each other both ways round, as in a chart of stacked bars.
fn is_in_one_order(board: &Board) -> bool {
    let tubes = board.tubes();
    let pairs = tubes.iter().flat_map(|tube| {
        (0..tube.len()).flat_map(move |at| tube[..at].iter().map(move |&under| (under, tube[at])))
    });
    let pairs: Vec<_> = pairs.filter(|(under, over)| under != over).collect();
    !pairs.iter().any(|&(under, over)| pairs.contains(&(over, under)))
}

pub(super) fn doubtful_spots(best: &Candidate, rivals: &[Candidate]) -> Vec<Spot> {
    let board = &best.board;
    let mut spots = miscounted(board);
    spots.extend(unclear_layers(best));
    spots.extend(unclear_air(best));
    spots.extend(unclear_hidden_layers(best));
    spots.extend(disputed(best, rivals));
    spots.extend(unsure_tubes(best));
    spots.extend(board.full_short_tubes().into_iter().map(|tube| board.top_of(tube)));
    spots.extend(lookalikes(board));
    spots.extend(surplus_tubes(board));
    spots.extend(beside_missed_peg(best));
    let is_total_unexplained = spots.is_empty() && !board.has_valid_total();
    if is_total_unexplained || !is_capacity_clear(best) {
        spots.extend((0..board.levels.len()).map(|tube| board.top_of(tube)));
    }
    spots
}

fn is_capacity_clear(Candidate { board, spill, .. }: &Candidate) -> bool {
    let boundaries = board.capacity - 1;
    let two_thirds_are_seen = 3.0 * board.boundaries_seen() >= 2.0 * boundaries as f32;
    *spill < MOST_SPILL && two_thirds_are_seen && (!board.has_unknown_layers() || board.has_full_tube())
}

fn miscounted(board: &Board) -> Vec<Spot> {
    let overflows = |liquid: &Liquid| liquid.spots.len() > board.capacity;
    // A lone colour that fills several tubes is more often two colours that look alike.
    let only_one_overflows = board.liquids.iter().filter(|liquid| overflows(liquid)).count() == 1;
    let mut spots = Vec::new();
    for liquid in &board.liquids {
        if !board.is_valid_count(liquid.spots.len()) || (only_one_overflows && overflows(liquid)) {
            spots.extend(&liquid.spots);
        }
    }
    spots
}

fn unclear_layers(candidate: &Candidate) -> Vec<Spot> {
    let mut spots = Vec::new();
    for liquid in &candidate.board.liquids {
        spots.extend(liquid.spots.iter().filter(|&&spot| is_unclear(candidate, liquid, spot)));
    }
    spots
}

fn is_unclear(candidate: &Candidate, liquid: &Liquid, (tube, layer): Spot) -> bool {
    let Candidate { board, cells, air_contrasts, .. } = candidate;
    let cell = cells[tube][layer];
    let deviation = distance(cell.colour, liquid.colour);
    let mut others = board.liquids.iter().filter(|other| other.colour != liquid.colour);
    let is_between_colours =
        others.any(|other| distance(cell.colour, other.colour) < COLOUR_MARGIN * deviation);
    let is_obscured = cell.purity < LEAST_PURITY && !cell.marked;
    let is_like_air = air_contrasts[tube][layer] < SAME_COLOUR;
    let needs_the_counts = deviation > MOST_DEVIATION || is_like_air;
    is_between_colours || is_obscured || (needs_the_counts && board.has_unknown_layers())
}

/// A colour that is nearly the background's can vanish whole when it has a tube to itself.
fn unclear_air(Candidate { board, air_contrasts, layout, .. }: &Candidate) -> Vec<Spot> {
    if layout.pegs.is_some() {
        return Vec::new();
    }
    let above_liquid = board.levels.iter().copied().enumerate();
    above_liquid
        .filter(|&(tube, layer)| layer < board.capacities[tube] && !board.covered.contains(&tube))
        .filter(|&(tube, layer)| air_contrasts[tube][layer] > DISTINCT_COLOURS)
        .collect()
}

/// One or two marks are as likely a sparkle or a pointer, if they are on a colour of the board.
fn unclear_hidden_layers(Candidate { board, cells, .. }: &Candidate) -> Vec<Spot> {
    if board.hidden.len() > board.capacity {
        return Vec::new();
    }
    let is_liquid = |colour| board.liquids.iter().any(|liquid| distance(liquid.colour, colour) < SAME_COLOUR);
    board.hidden.iter().copied().filter(|&(tube, layer)| is_liquid(cells[tube][layer].colour)).collect()
}

/// The top of each tube to which a close rival gives another level.
fn disputed(best: &Candidate, rivals: &[Candidate]) -> Vec<Spot> {
    let levels = &best.board.levels;
    let mut spots = Vec::new();
    for rival in rivals.iter().filter(|rival| is_close(rival, best)) {
        let rival_levels = &rival.board.levels;
        if rival_levels.len() > levels.len() {
            let last_tube = levels.len() - 1;
            spots.push((last_tube, BOTTOM));
        } else if rival_levels.len() == levels.len() {
            let differing = (0..levels.len()).filter(|&tube| {
                rival_levels[tube] != levels[tube]
                    || best.board.has_mixed_sizes()
                        && rival.board.capacities[tube] > best.board.capacities[tube]
            });
            spots.extend(differing.map(|tube| best.board.top_of(tube)));
        }
    }
    spots
}

fn is_close(rival: &Candidate, best: &Candidate) -> bool {
    rival.score > CLOSE_RIVAL * best.score && rival.board.validity() >= best.board.validity()
}

fn unsure_tubes(candidate: &Candidate) -> Vec<Spot> {
    let places = &candidate.layout.places;
    let unsure = (0..places.len()).filter(|&tube| places[tube].unsure);
    unsure.chain(strays(candidate.layout, &candidate.board)).map(|tube| (tube, BOTTOM)).collect()
}

/// Layers of colours so close that they could be one. With nothing hidden, the counts would tell.
fn lookalikes(board: &Board) -> Vec<Spot> {
    if !board.has_unknown_layers() {
        return Vec::new();
    }
    let mut spots = Vec::new();
    for (index, a) in board.liquids.iter().enumerate() {
        for b in &board.liquids[..index] {
            let fit_in_one_tube = a.spots.len() + b.spots.len() <= board.capacity;
            if fit_in_one_tube && distance(a.colour, b.colour) < DISTINCT_COLOURS {
                spots.extend(a.spots.iter().chain(&b.spots));
            }
        }
    }
    spots
}

/// Every empty tube, if there are more than a game gives.
fn surplus_tubes(board: &Board) -> Vec<Spot> {
    if board.spare_tubes() <= MOST_SPARE_TUBES {
        return Vec::new();
    }
    (0..board.levels.len()).filter(|&tube| board.levels[tube] == 0).map(|tube| (tube, BOTTOM)).collect()
}

/// The last peg, if fewer are spare than a game gives. A bare one in a row of its own is easily missed.
fn beside_missed_peg(Candidate { board, layout, .. }: &Candidate) -> Option<Spot> {
    let may_lack_one = layout.pegs.is_some() && board.spare_tubes() < SPARE_TUBES_OF_MOST_LEVELS;
    may_lack_one.then_some((board.levels.len() - 1, BOTTOM))
}
