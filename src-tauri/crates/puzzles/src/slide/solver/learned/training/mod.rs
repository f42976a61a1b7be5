//! Trains a network on boards that it deals and solves itself. The `train` example runs it.

mod game;
mod model;
mod parameters;

use super::network::{Network, weights_in};
use super::size_tables::SizeTables;
use crate::Random;
use crate::slide::Size;
use game::{Game, Learner};
use model::{Model, rounded};
use parameters::Parameters;

/// Keeps these seeds apart from those of the other series.
const SERIES: u64 = 7 << 32;
/// So many games go on at once that a step's turns have little to do with the last step's.
const GAMES: usize = 256;
const TURNS_PER_STEP: usize = 16;
/// The learning rate rises to this over the first steps, and then falls evenly to nothing.
const HIGHEST_RATE: f32 = 0.003;
const WARM_UP_STEPS: usize = 100;

/// Returns a network's file, having begun from `first`'s or else from nothing. Boards are dealt
/// evenly from `sizes`, which may repeat, and the same arguments give the same file.
pub fn train(first: Option<&[u8]>, sizes: &[Size], steps: usize) -> Vec<u8> {
    let random = &mut Random::new(SERIES, 0);
    let tables: Vec<_> = sizes.iter().map(|&size| SizeTables::new(size)).collect();
    let deal = |random: &mut Random| {
        let kind = random.below(sizes.len());
        Game::deal(sizes[kind], &tables[kind], random)
    };
    let mut parameters = Parameters::new(random);
    if let Some(file) = first {
        parameters.adopt(&weights_in(file));
    }
    let mut games: Vec<_> = (0..GAMES).map(|_| deal(random)).collect();
    for step in 0..steps {
        let weights = parameters.weights();
        let network = Network::new(&rounded(&weights));
        let model = Model::new(weights);
        let learner = Learner { model: &model, network: &network };
        let mut slopes = Vec::new();
        for _ in 0..TURNS_PER_STEP {
            let game = &mut games[random.below(GAMES)];
            slopes.extend(game.take_turn(&learner, random));
            if game.is_over() {
                *game = deal(random);
            }
        }
        parameters.descend(&model.gradient(&slopes), rate_at(step, steps));
    }
    rounded(&parameters.weights()).into_iter().flat_map(i16::to_le_bytes).collect()
}

fn rate_at(step: usize, steps: usize) -> f32 {
    let warmth = (step + 1).min(WARM_UP_STEPS) as f32 / WARM_UP_STEPS as f32;
    let share_left = (steps - step) as f32 / steps as f32;
    HIGHEST_RATE * warmth * share_left
}
