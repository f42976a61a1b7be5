//! The network in real numbers: a board's whole value, and its slope in each weight.

use fearless_simd::{Level, dispatch};

use crate::slide::Slide;
use crate::slide::solver::learned::framing::Framing;
use crate::slide::solver::learned::shape::{
    AT_HOME, BLANK, SCALE, SPOTS, UNITS, WEIGHTS, WINDOWS, biases_at, inputs_at, outputs_at, placement_at,
};

type Units = [f32; UNITS];
type Classes = [u8; SPOTS];

/// A window like this counts for nothing, so that a finished row is the same as none.
const ALL_AT_HOME: Classes = [AT_HOME; SPOTS];

/// One window on one board.
struct Sight {
    window: usize,
    classes: Classes,
    /// Rectified.
    units: Units,
}

/// A board's value, and what it was summed from.
pub(super) struct Pass {
    pub value: f32,
    sights: Vec<Sight>,
    placements: Vec<usize>,
}

pub(super) struct Model {
    weights: Vec<f32>,
    /// For each window, its sight of tiles at home and the output for that.
    at_home: Vec<(Sight, f32)>,
}

impl Model {
    pub(super) fn new(weights: Vec<f32>) -> Self {
        let mut model = Self { weights, at_home: Vec::new() };
        for window in 0..WINDOWS {
            let sight = model.sight(window, ALL_AT_HOME);
            let output = model.outputs(&sight).iter().sum();
            model.at_home.push((sight, output));
        }
        model
    }

    pub(super) fn pass(&self, framing: &Framing, board: &Slide) -> Pass {
        let mut windows = [ALL_AT_HOME; WINDOWS];
        let mut placements = Vec::with_capacity(board.tiles().len());
        for (&tile, cell) in board.tiles().iter().zip(0..) {
            let home = framing.home(tile);
            let in_frame = framing.cell(cell).in_frame;
            if home != in_frame {
                placements.push(placement_at(home.into(), in_frame.into()));
            }
            for (spot, &window) in framing.cell(cell).windows.iter().enumerate() {
                windows[usize::from(window)][spot] = framing.class(tile, cell);
            }
        }
        let value = placements.iter().map(|&placement| self.weights[placement]).sum();
        let mut pass = Pass { value, sights: Vec::with_capacity(WINDOWS), placements };
        dispatch!(Level::new(), _ => self.add_windows(&windows, &mut pass));
        pass
    }

    #[inline(always)]
    fn add_windows(&self, windows: &[Classes], pass: &mut Pass) {
        let mut outputs = [0.0; UNITS];
        for (window, &classes) in windows.iter().enumerate() {
            if classes != ALL_AT_HOME {
                let sight = self.sight(window, classes);
                add(&mut outputs, &self.outputs(&sight), 1.0);
                pass.value -= self.at_home[window].1;
                pass.sights.push(sight);
            }
        }
        pass.value += outputs.iter().sum::<f32>();
    }

    #[inline(always)]
    fn sight(&self, window: usize, classes: Classes) -> Sight {
        let mut units = [0.0; UNITS];
        add(&mut units, &self.weights[biases_at(window)..], 1.0);
        for inputs in inputs_of(&classes) {
            add(&mut units, &self.weights[inputs..], 1.0);
        }
        for unit in &mut units {
            *unit = unit.max(0.0);
        }
        Sight { window, classes, units }
    }

    #[inline(always)]
    fn outputs(&self, sight: &Sight) -> Units {
        let mut outputs = sight.units;
        for (output, weight) in outputs.iter_mut().zip(&self.weights[outputs_at(sight.window)..][..UNITS]) {
            *output *= weight;
        }
        outputs
    }

    /// The slope in each weight of a sum of values, each times its factor.
    pub(super) fn gradient(&self, terms: &[(Pass, f32)]) -> Vec<f32> {
        dispatch!(Level::new(), _ => self.sum_slopes(terms))
    }

    #[inline(always)]
    fn sum_slopes(&self, terms: &[(Pass, f32)]) -> Vec<f32> {
        let mut gradient = vec![0.0; WEIGHTS];
        let mut at_home_factors = [0.0; WINDOWS];
        for (pass, factor) in terms {
            for &placement in &pass.placements {
                gradient[placement] += factor;
            }
            for sight in &pass.sights {
                self.add_slopes(sight, *factor, &mut gradient);
                at_home_factors[sight.window] -= factor;
            }
        }
        for ((sight, _), factor) in self.at_home.iter().zip(at_home_factors) {
            self.add_slopes(sight, factor, &mut gradient);
        }
        gradient
    }

    #[inline(always)]
    fn add_slopes(&self, sight: &Sight, factor: f32, gradient: &mut [f32]) {
        let outputs = &self.weights[outputs_at(sight.window)..][..UNITS];
        let mut slopes = [0.0; UNITS];
        for ((slope, &output), &unit) in slopes.iter_mut().zip(outputs).zip(&sight.units) {
            *slope = if unit > 0.0 { output } else { 0.0 };
        }
        add(&mut gradient[outputs_at(sight.window)..], &sight.units, factor);
        add(&mut gradient[biases_at(sight.window)..], &slopes, factor);
        for inputs in inputs_of(&sight.classes) {
            add(&mut gradient[inputs..], &slopes, factor);
        }
    }
}

/// The weights as the whole numbers that a `Network` and its file hold.
pub(super) fn rounded(weights: &[f32]) -> Vec<i16> {
    let round = |weight: &f32| (weight * SCALE as f32 + 0.5f32.copysign(*weight)) as i16;
    weights.iter().map(round).collect()
}

/// Where the inputs begin for each tile in a window.
#[inline(always)]
fn inputs_of(classes: &Classes) -> impl Iterator<Item = usize> {
    let tiles = classes.iter().enumerate().filter(|&(_, &class)| class != BLANK);
    tiles.map(|(spot, &class)| inputs_at(class.into(), spot))
}

/// Both slices begin with a number for each unit.
#[inline(always)]
fn add(sums: &mut [f32], terms: &[f32], factor: f32) {
    for (sum, term) in sums[..UNITS].iter_mut().zip(&terms[..UNITS]) {
        *sum += factor * term;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::slide::solver::learned::change::Learned;
    use crate::slide::solver::learned::network::Network;
    use crate::slide::solver::learned::shape::{FRAME_CELLS, PLACEMENTS};
    use crate::slide::solver::path::Directions;
    use crate::slide::solver::score::{Costs, NOWHERE, POINTS_PER_MOVE};
    use crate::slide::{Goal, Size, scramble};
    use crate::{Puzzle, Random};

    /// Each is a whole number of parts, so rounding changes none.
    fn random_weights(random: &mut Random) -> Vec<f32> {
        let mut weights: Vec<_> =
            (0..WEIGHTS).map(|_| (random.below(129) as f32 - 64.0) / SCALE as f32).collect();
        for home in 0..FRAME_CELLS {
            weights[placement_at(home, home)] = 0.0;
        }
        weights
    }

    #[test]
    fn a_step_changes_the_whole_value_by_what_every_instruction_set_says() {
        let random = &mut Random::new(1, 0);
        let model = Model::new(random_weights(random));
        let network = &Network::new(&rounded(&model.weights));
        for (width, height) in [(2, 9), (10, 3), (5, 5), (7, 6), (10, 10)] {
            let size = Size::new(width, height).unwrap();
            let framing = &Framing::new(size);
            for board in (0..60).map(|_| scramble(&Goal::blank_last(size), random)) {
                let blank = board.blank() as u8;
                let cells = framing.geometry.neighbours(blank);
                let steps = Directions::that(|direction| cells[direction] != NOWHERE);
                let changes_by = |instructions| {
                    Learned { network, framing, instructions }.changes(board.tiles(), blank, steps)
                };
                let changes = changes_by(Level::new());
                assert_eq!(changes, changes_by(Level::baseline()));
                for direction in steps.iter() {
                    let next = board.after(&[board.tiles()[usize::from(cells[direction])]]).unwrap();
                    let whole = model.pass(framing, &next).value - model.pass(framing, &board).value;
                    let change = changes[direction] as f32 / POINTS_PER_MOVE as f32;
                    assert!((whole - change).abs() < 0.001, "{whole} against {change} on {board:?}");
                }
            }
        }
    }

    #[test]
    fn the_gradient_predicts_what_a_small_change_of_the_weights_does() {
        let random = &mut Random::new(2, 0);
        let size = Size::new(6, 5).unwrap();
        let (framing, board) = (&Framing::new(size), &scramble(&Goal::blank_last(size), random));
        let weights = random_weights(random);
        let model = Model::new(weights.clone());
        let gradient = model.gradient(&[(model.pass(framing, board), 1.0)]);
        for part in
            [0..biases_at(0), biases_at(0)..outputs_at(0), outputs_at(0)..PLACEMENTS, PLACEMENTS..WEIGHTS]
        {
            let mut nudged = weights.clone();
            let mut predicted = 0.0;
            for weight in part {
                let nudge = 0.0002 * gradient[weight];
                nudged[weight] += nudge;
                predicted += nudge * gradient[weight];
            }
            let change = Model::new(nudged).pass(framing, board).value - model.pass(framing, board).value;
            assert!((change / predicted - 1.0).abs() < 0.05, "{change} against {predicted}");
        }
    }
}
