//! Flat hoops five high, of which the reader may lose some.

use image::{ImageFormat, Rgb, RgbImage};
use import::picture::{Seen, SeenTubes, read_puzzle};

use super::drawing::canvas::{Canvas, Colour};

const PAINTS: [Colour; 5] = [[214, 48, 49], [52, 72, 214], [250, 214, 70], [60, 180, 90], [140, 55, 180]];
const WOOD: Colour = [120, 80, 40];
const GHOST: Colour = [170, 190, 215];
/// In pixels.
const RADIUS: f32 = 61.0;

/// Three pegs to a row, each with its hoops from the bottom, or `+` for a ghost. A seventh stands in the middle.
fn read(pegs: &[&str], pitch: f32, taper: f32) -> SeenTubes {
    let mut canvas = Canvas(RgbImage::from_pixel(720, 1280, Rgb([245, 235, 215])));
    for (index, &hoops) in pegs.iter().enumerate() {
        let column = if index < 6 { index % 3 } else { 1 };
        let [x, floor] = [190.0 + 170.0 * column as f32, 400.0 + 385.0 * (index / 3) as f32];
        let (colour, half_height) = if hoops == "+" { (GHOST, 30.0) } else { (WOOD, 2.75 * pitch) };
        canvas.slab([x, floor - half_height], [7.0, half_height], 4.0, colour);
        canvas.slab([x, floor + 10.0], [67.0, 10.0], 4.0, colour);
        for (layer, letter) in hoops.bytes().filter(u8::is_ascii_lowercase).enumerate() {
            let centre = [x, floor - (layer as f32 + 0.5) * pitch];
            let half = [RADIUS - taper * layer as f32, pitch / 2.0 - 1.0];
            canvas.slab(centre, half, half[1], PAINTS[usize::from(letter - b'a')]);
        }
    }
    match read_puzzle(&canvas.encode(ImageFormat::Png), None) {
        Ok(Seen::Tubes(seen)) => seen,
        other => panic!("{pegs:?}: {other:?}"),
    }
}

fn assert_whole_or_doubted(pegs: &[&str], pitch: f32, taper: f32) {
    let reading = read(pegs, pitch, taper);
    let is_whole = reading.tubes.iter().map(Vec::len).eq(pegs.iter().map(|hoops| hoops.len()));
    assert!(is_whole || !reading.doubtful.is_empty(), "{reading:?}");
}

#[test]
fn loses_no_layer_without_a_doubt_though_the_rest_make_a_level() {
    assert_whole_or_doubted(&["bccba", "bccba", "cabaa", "", ""], 30.0, 0.0);
    assert_whole_or_doubted(&["baaca", "cbcbc", "acbba", "", ""], 36.0, 4.0);
}

#[test]
fn loses_no_whole_row_without_a_doubt() {
    assert_whole_or_doubted(&["abcda", "bcdab", "cdabc", "dabcd", "", ""], 44.0, 2.0);
}

#[test]
fn loses_no_bare_peg_without_a_doubt() {
    assert_whole_or_doubted(&["caeab", "bacdd", "acebc", "abdde", "eebcd", "", ""], 30.0, 0.0);
}

#[test]
fn lists_a_ghost_of_a_peg_as_covered() {
    let seen = read(&["abcab", "ccaba", "babcc", "", "", "+"], 48.0, 0.0);
    assert_eq!(seen.covered, [5]);
}
