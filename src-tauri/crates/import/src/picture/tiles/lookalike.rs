//! Keypads, calendars, lists of levels and parts of larger tables come within a cell or two of a board.

use super::cells::Cell;
use super::tiling::Tiling;

/// A cell surely shows what it gives this chance.
const SURE: f32 = 0.6;
/// A cell that gives a number this chance is no gap.
const NUMBERED: f32 = 0.35;
/// One number that is too high for the board may be a misreading, for every so many cells.
const CELLS_FOR_A_HIGH_NUMBER: usize = 25;
/// Numbers count up if this share of them follow the one before.
const COUNTING: f32 = 0.7;
/// With fewer cells, a corner of some table has each number once by chance too often.
const CONVINCING_CELLS: usize = 9;

/// `unseen` are the cells that don't show the tiles that they were given.
pub(super) fn is_something_else(tiling: &Tiling, tiles: &[usize], gap: &Cell, unseen: &[&Cell]) -> bool {
    lacks_one_gap(gap, unseen)
        || goes_too_high(tiles.len(), unseen)
        || is_a_list(tiling, tiles, gap, unseen)
        || tiling.strays.len() > most_strays(tiling, unseen)
}

fn lacks_one_gap(gap: &Cell, unseen: &[&Cell]) -> bool {
    let has_none = gap.values[1..].iter().sum::<f32>() > NUMBERED;
    let has_two = unseen.iter().any(|cell| cell.is_blank);
    let could_be_another_cell = !is_plain(gap) && !unseen.is_empty();
    has_none || has_two || could_be_another_cell
}

fn is_plain(gap: &Cell) -> bool {
    gap.is_blank || gap.values[0] > SURE
}

fn goes_too_high(cells: usize, unseen: &[&Cell]) -> bool {
    let too_high = unseen.iter().filter(|cell| cell.values[cells..].iter().sum::<f32>() > SURE);
    too_high.count() > cells / CELLS_FOR_A_HIGH_NUMBER
}

/// Numbers in order are found everywhere, so they must leave nothing to explain.
fn is_a_list(tiling: &Tiling, tiles: &[usize], gap: &Cell, unseen: &[&Cell]) -> bool {
    let following = tiles.array_windows().filter(|&&[tile, next]| next == tile + 1).count();
    let counts_up = following as f32 >= COUNTING * (tiles.len() - 1) as f32;
    let goes_on = tiling.strays.iter().any(|stray| (tiles.len()..tiles.len() + tiling.width).contains(stray));
    let ends_in_a_lock = tiles.last() == Some(&0) && !is_plain(gap);
    let breaks_off =
        unseen.len() > 1 || unseen.iter().any(|cell| cell.values.iter().any(|&chance| chance > SURE));
    counts_up && (goes_on || ends_in_a_lock || breaks_off)
}

/// Counters and buttons may line up above and below a board. The clearer it is, the less that matters.
fn most_strays(tiling: &Tiling, unseen: &[&Cell]) -> usize {
    if tiling.width * tiling.height < CONVINCING_CELLS {
        0
    } else if unseen.is_empty() {
        2 * tiling.width
    } else {
        tiling.width - 1
    }
}
