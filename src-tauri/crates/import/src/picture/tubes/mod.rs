//! Reads a board of tubes.
//!
//! Nothing is known about the game's look, so each step keeps several guesses: the shape of a tube,
//! where its copies stand, and how they are cut into layers. The rules choose among the results.

mod air;
mod board;
mod candidate;
mod colours;
mod curtains;
mod doubt;
mod feet;
mod filling;
mod hidden;
mod layering;
mod layout;
mod locks;
mod matcher;
mod mend;
mod outline;
mod pegs;
mod pick;
mod pieces;
mod place;
mod profile;
mod rhythm;
mod rows;
mod score;
mod search;
mod shapes;
mod spill;
mod symbols;
mod unread;
mod walls;

use rayon::prelude::*;

use crate::picture::pixels::Picture;
use crate::picture::pixels::edges::Edges;
use crate::picture::pixels::frame::Area;
use candidate::Candidate;
use layout::Layout;
use matcher::MOST_TUBES;
use rhythm::CAPACITIES;

/// Only the largest layouts are read a second time, down their middles.
const MOST_NARROWED: usize = 3;

/// A board of tubes in reading order, layers bottom first, with the rules that its look suggests.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeenTubes {
    pub capacity: usize,
    /// Places in `palette`. `None` is a layer that the game hides.
    pub tubes: Vec<Vec<Option<u8>>>,
    /// The tubes in the longest row.
    pub columns: usize,
    /// Each colour as the picture has it, in sRGB.
    pub palette: Vec<[u8; 3]>,
    /// The tubes and layers, counted from 0, where the picture was unclear.
    pub doubtful: Vec<(usize, usize)>,
    /// Each tube's own size.
    pub capacities: Vec<usize>,
    /// Whether the layers are balls, nuts or hoops, which move one at a time.
    pub one_piece: bool,
    /// The tubes behind a curtain or a lock, counted from 0.
    pub covered: Vec<usize>,
    /// Where the board is in the whole picture.
    pub area: Area,
    /// How many tubes stand in each row, from the top, and where the row is.
    pub rows: Vec<(usize, Area)>,
}

/// `None` if the picture shows no tubes.
pub(crate) fn read(picture: &Picture) -> Option<SeenTubes> {
    let layouts = layouts(picture);
    let mut candidates = candidate::contenders(picture, &layouts);
    let best = candidates.pop().filter(|best| doubt::is_puzzle(picture, best))?;
    Some(report(picture, best, &candidates))
}

/// `None` if no board has such counts, or the picture has too few colours or too many.
pub(crate) fn pick_colours(picture: &Picture, tubes_in_rows: &[usize], layers: usize) -> Option<SeenTubes> {
    let are_rows_possible = tubes_in_rows.iter().all(|count| (1..=MOST_TUBES).contains(count));
    if !are_rows_possible
        || !(2..=MOST_TUBES).contains(&tubes_in_rows.iter().sum())
        || !CAPACITIES.contains(&layers)
    {
        return None;
    }
    let mut layouts = layouts(picture);
    layouts.retain(|layout| layout.places.len() == tubes_in_rows.iter().sum::<usize>());
    let guesses = pick::layouts(picture, tubes_in_rows);
    let mut candidates = candidate::of_capacity(picture, &layouts, layers);
    // Tubes that were found are placed more exactly than those that are guessed.
    if !candidates.last().is_some_and(|best| doubt::is_puzzle(picture, best)) {
        candidates.extend(candidate::of_capacity(picture, &guesses, layers));
        candidates.sort_by(|a, b| a.score.total_cmp(&b.score));
    }
    let best = candidates.pop()?;
    Some(report(picture, best, &candidates))
}

fn layouts(picture: &Picture) -> Vec<Layout> {
    let edges = Edges::of(picture);
    let shapes = shapes::likely_tubes(picture, &edges);
    let mut layouts: Vec<Layout> =
        shapes.par_iter().flat_map_iter(|shape| Layout::find(picture, &edges, shape)).collect();
    layouts.sort_by_key(|layout| -layout.size());
    let of_glass = layouts.iter().filter(|layout| layout.pegs.is_none());
    let narrowed: Vec<Layout> = of_glass.take(MOST_NARROWED).map(Layout::narrowed).collect();
    layouts.extend(narrowed);
    layouts
}

fn report(picture: &Picture, mut best: Candidate, rivals: &[Candidate]) -> SeenTubes {
    let mut doubtful = Vec::from_iter(best.lifted);
    doubtful.extend(mend::even_out(&best.cells, &mut best.board));
    doubtful.extend(doubt::doubtful_spots(&best, rivals));
    doubtful.extend(unread::beside_unread_pieces(picture, &best));
    doubtful.extend(symbols::split_by_symbol(picture, &mut best));
    mend::restore_heights(&mut best.board);
    doubtful.sort_unstable();
    doubtful.dedup();
    SeenTubes {
        capacity: best.board.capacity,
        tubes: best.board.tubes(),
        columns: best.layout.columns,
        palette: best.board.palette(),
        doubtful,
        capacities: best.board.capacities.clone(),
        one_piece: pieces::move_singly(picture, &best, rivals),
        covered: best.board.covered.clone(),
        area: picture.area_of(best.layout.bounds(&best.layout.places)),
        rows: best.layout.rows().map(|row| (row.len(), picture.area_of(best.layout.bounds(row)))).collect(),
    }
}
