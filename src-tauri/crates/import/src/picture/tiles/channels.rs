//! Ways to see a picture in grey. Ink stands out from its tile in at least one.

use crate::picture::pixels::Picture;
use crate::picture::pixels::colour::Colour;

/// In pixels each way: wider than a stroke, and narrower than a glow or a tile's shading.
const SURROUNDINGS: usize = 8;
/// Makes faint ink cross more levels.
const DETAIL_GAIN: i32 = 2;
/// Half way between two levels, so that flat colour doesn't flicker across one.
const FLAT: i32 = 126;

/// Each is a value for every pixel, in reading order. Redness and blueness find ink as bright as its tile.
pub(super) fn of(picture: &Picture) -> [Vec<u8>; 4] {
    let brightness = channel(picture, brightness);
    let detail = detail(&brightness, picture.width() as usize);
    [brightness, detail, channel(picture, redness), channel(picture, blueness)]
}

fn channel(picture: &Picture, value: impl Fn(Colour) -> u8) -> Vec<u8> {
    let mut values = Vec::new();
    for y in 0..picture.height() {
        values.extend(picture.row(y).iter().map(|&colour| value(colour)));
    }
    values
}

fn brightness(colour: Colour) -> u8 {
    let [red, green, blue] = colour.map(u16::from);
    ((77 * red + 150 * green + 29 * blue) >> 8) as u8
}

fn redness([red, green, _]: Colour) -> u8 {
    red.midpoint(!green)
}

fn blueness([red, green, blue]: Colour) -> u8 {
    blue.midpoint(!red.midpoint(green))
}

/// How much brighter each pixel is than its surroundings.
fn detail(brightness: &[u8], width: usize) -> Vec<u8> {
    let rows: Vec<&[u8]> = brightness.chunks(width).collect();
    let side = 2 * SURROUNDINGS + 1;
    // Both count from `SURROUNDINGS` before the picture, and repeat its edge.
    let row_at = |y: usize| rows[y.saturating_sub(SURROUNDINGS).min(rows.len() - 1)];
    let column_at = |x: usize| x.saturating_sub(SURROUNDINGS).min(width - 1);

    let column_sum = |x: usize| (0..side).map(|y| i32::from(row_at(y)[x])).sum();
    let mut columns: Vec<i32> = (0..width).map(column_sum).collect();
    let mut detail = Vec::with_capacity(brightness.len());
    for (y, row) in rows.iter().enumerate() {
        let mut sum: i32 = (0..side).map(|x| columns[column_at(x)]).sum();
        detail.extend(row.iter().enumerate().map(|(x, &value)| {
            let mean = sum / (side * side) as i32;
            sum += columns[column_at(x + side)] - columns[column_at(x)];
            (FLAT + DETAIL_GAIN * (i32::from(value) - mean)).clamp(0, u8::MAX.into()) as u8
        }));
        for ((column, &entering), &leaving) in columns.iter_mut().zip(row_at(y + side)).zip(row_at(y)) {
            *column += i32::from(entering) - i32::from(leaving);
        }
    }
    detail
}
