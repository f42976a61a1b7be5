//! A small neural network that says which digit a shape is. `scripts/train-digits` makes its weights.

use std::sync::LazyLock;

use super::shape::Shape;

const COLUMNS: usize = 16;
const ROWS: usize = 20;
/// The last input is the shape's width over its height, times this.
const ASPECT_SCALE: f32 = 4.0;
pub(super) const DIGITS: usize = 10;
/// After the digits come anything else, then two digits that touch.
const CLASSES: usize = DIGITS + 2;
const WIDTHS: [usize; 4] = [COLUMNS * ROWS + 1, 160, 64, CLASSES];
/// The network is surer than it should be of fonts that it has not seen. Its scores are divided by this.
const TEMPERATURE: f32 = 1.3;

/// For each layer, a row of weights for each input, then a row of biases.
static LAYERS: LazyLock<Vec<Vec<f32>>> = LazyLock::new(|| {
    let mut bytes = include_bytes!("digits.bin").iter().copied();
    let layer = |&[inputs, outputs]: &[usize; 2]| {
        let scale = f32::from_le_bytes(std::array::from_fn(|_| bytes.next().unwrap_or_default()));
        let weights = bytes.by_ref().take((inputs + 1) * outputs);
        weights.map(|weight| f32::from(weight.cast_signed()) * scale).collect()
    };
    WIDTHS.array_windows().map(layer).collect()
});

/// Chances. What they leave of 1 is the chance that the shape is no number.
pub(super) struct Guess {
    pub(super) digits: [f32; DIGITS],
    pub(super) two_digits: f32,
}

pub(super) fn guess(shape: &Shape) -> Guess {
    let mut values = inputs(shape);
    for (weights, &outputs) in LAYERS.iter().zip(&WIDTHS[1..]) {
        values = apply(weights, &values, outputs);
    }
    let highest = values.iter().copied().fold(f32::MIN, f32::max);
    let odds: Vec<f32> = values.iter().map(|score| ((score - highest) / TEMPERATURE).exp()).collect();
    let total: f32 = odds.iter().sum();
    Guess { digits: std::array::from_fn(|digit| odds[digit] / total), two_digits: odds[CLASSES - 1] / total }
}

/// Leaving out the inputs that are not positive is the layer before's ReLU.
fn apply(weights: &[f32], inputs: &[f32], outputs: usize) -> Vec<f32> {
    let mut sums = vec![0.0; outputs];
    let rows = inputs.iter().chain(&[1.0]).zip(weights.chunks_exact(outputs));
    for (input, row) in rows.filter(|(input, _)| **input > 0.0) {
        for (sum, weight) in sums.iter_mut().zip(row) {
            *sum += input * weight;
        }
    }
    sums
}

/// How much of each cell the shape covers when it is stretched over the grid, then how wide it was.
fn inputs(shape: &Shape) -> Vec<f32> {
    let across = COLUMNS as f32 / shape.bounds.width();
    let down = ROWS as f32 / shape.bounds.height();
    let mut inputs = vec![0.0; COLUMNS * ROWS];
    for run in &shape.runs {
        let run = run.bounds().translate(-shape.bounds.min.to_vector()).scale(across, down);
        for (row, height) in overlaps(run.min.y, run.max.y, ROWS) {
            for (column, width) in overlaps(run.min.x, run.max.x, COLUMNS) {
                inputs[row * COLUMNS + column] += width * height;
            }
        }
    }
    inputs.push(ASPECT_SCALE * shape.bounds.width() / shape.bounds.height());
    inputs
}

/// The cells that a stretch lies on, with its length in each.
fn overlaps(start: f32, end: f32, cells: usize) -> impl Iterator<Item = (usize, f32)> {
    let touched = start as usize..cells.min(end as usize + 1);
    touched.map(move |cell| (cell, end.min(cell as f32 + 1.0) - start.max(cell as f32)))
}
