//! Pixels in, a water board out.

mod air;
mod board;
mod candidate;
mod colour;
mod doubt;
mod edges;
mod grid;
mod layout;
mod outline;
mod picture;
mod profile;
mod shapes;
mod spill;
mod symbols;

use image::ImageFormat;
use rayon::prelude::*;
use thiserror::Error;

use crate::edges::Edges;
use crate::layout::Layout;
use crate::picture::Picture;

/// What a picture shows. Tubes are in reading order, and layers bottom first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub capacity: usize,
    /// Places in `palette`. `None` is a layer that the game hides.
    pub tubes: Vec<Vec<Option<u8>>>,
    /// The tubes in the longest row.
    pub columns: usize,
    /// Each colour as the picture has it, in sRGB.
    pub palette: Vec<[u8; 3]>,
    /// The tubes and layers, counted from 0, where the picture was unclear.
    pub doubtful: Vec<(usize, usize)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Unreadable {
    #[error("the picture can't be decoded: {0}")]
    Damaged(String),
    #[error("the picture has more than 40 megapixels")]
    TooLarge,
    #[error("no tubes were found in the picture")]
    NoTubes,
}

/// Whether the bytes begin as a PNG, JPEG or WebP does.
pub fn is_picture(bytes: &[u8]) -> bool {
    matches!(image::guess_format(bytes), Ok(ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP))
}

/// Reads the board in a PNG, JPEG or WebP screenshot.
pub fn read(bytes: &[u8]) -> Result<Reading, Unreadable> {
    let picture = Picture::decode(bytes)?;
    let edges = Edges::of(&picture);
    let layouts: Vec<Layout> =
        shapes::likely_tubes(&edges).par_iter().filter_map(|shape| Layout::find(&edges, shape)).collect();
    let mut candidates: Vec<_> =
        layouts.par_iter().flat_map(|layout| candidate::candidates(&picture, layout)).collect();
    candidates.sort_by(|a, b| a.score.total_cmp(&b.score));
    let mut best = candidates.pop().ok_or(Unreadable::NoTubes)?;
    let mut doubtful = doubt::doubtful_spots(&best, &candidates);
    doubtful.extend(symbols::part_twins(&picture, &mut best));
    doubtful.sort_unstable();
    doubtful.dedup();
    Ok(best.board.reading(best.layout.columns, doubtful))
}
