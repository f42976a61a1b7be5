//! The numbers that are trained, and their descent by Adam (after Kingma and Ba).

use fearless_simd::{Level, dispatch};
use rustc_hash::FxHashMap;

use super::parts::Part;
use crate::Random;
use crate::slide::solver::learned::network::SCALE;

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.999;
const LEAST_SPREAD: f32 = 1e-3;
/// Keeps an idle parameter's moments from becoming subnormal, which is slow.
const LEAST_MOMENT: f32 = 1e-20;

pub(super) struct Parameters {
    values: Vec<f32>,
    paces: Vec<f32>,
    /// Running means of each one's slope, and of the slope squared.
    means: Vec<f32>,
    squares: Vec<f32>,
    /// For each weight, those that add up to it.
    parts: Vec<[u32; 3]>,
    /// How much of each running mean of squares is still its start of 0.
    unfilled: f32,
}

impl Parameters {
    pub(super) fn new(random: &mut Random) -> Self {
        let mut values = Vec::new();
        let mut paces = Vec::new();
        let mut numbers = FxHashMap::default();
        let mut number = |part: Part| {
            *numbers.entry(part).or_insert_with(|| {
                values.push(part.first_value(random));
                paces.push(part.pace());
                values.len() as u32 - 1
            })
        };
        let parts = Part::of_each_weight().map(|parts| parts.map(&mut number)).collect();
        let zeros = vec![0.0; values.len()];
        Self { values, paces, means: zeros.clone(), squares: zeros, parts, unfilled: 1.0 }
    }

    /// Takes up a trained network's weights, as their own parts.
    pub(super) fn adopt(&mut self, weights: &[i16]) {
        self.values.fill(0.0);
        for (&[own, ..], &weight) in self.parts.iter().zip(weights) {
            self.values[own as usize] = f32::from(weight) / SCALE as f32;
        }
    }

    /// As the whole numbers that a network and its file hold.
    pub(super) fn weights(&self) -> Vec<i16> {
        let weight = |parts: &[u32; 3]| {
            let sum: f32 = parts.iter().map(|&part| self.values[part as usize]).sum();
            (sum * SCALE as f32 + 0.5f32.copysign(sum)) as i16
        };
        self.parts.iter().map(weight).collect()
    }

    /// Takes one step against the weights' gradient.
    pub(super) fn descend(&mut self, gradient: &[f32], rate: f32) {
        let mut slopes = vec![0.0; self.values.len()];
        for (parts, &slope) in self.parts.iter().zip(gradient).filter(|&(_, &slope)| slope != 0.0) {
            parts.iter().for_each(|&part| slopes[part as usize] += slope);
        }
        self.unfilled = (self.unfilled * SQUARE_DECAY).max(LEAST_MOMENT);
        dispatch!(Level::new(), _ => self.step(&slopes, rate));
    }

    #[inline(always)]
    fn step(&mut self, slopes: &[f32], rate: f32) {
        let correction = 1.0 / (1.0 - self.unfilled);
        let moments = self.means.iter_mut().zip(&mut self.squares);
        let parameters = self.values.iter_mut().zip(&self.paces).zip(moments);
        for (((value, pace), (mean, square)), slope) in parameters.zip(slopes) {
            *mean += (1.0 - MEAN_DECAY) * (slope - *mean) + LEAST_MOMENT;
            *square += (1.0 - SQUARE_DECAY) * (slope * slope - *square) + LEAST_MOMENT;
            let spread = (*square * correction).sqrt() + LEAST_SPREAD;
            *value -= rate * pace * *mean / spread;
        }
    }
}
