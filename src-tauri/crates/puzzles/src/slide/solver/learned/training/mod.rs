//! Trains a network on boards that it deals and solves itself. The `train` example runs it.

mod game;
mod learner;
mod model;
mod parameters;
mod parts;
mod stage;

use super::framing::Framing;
use super::network::{Network, weights_in};
use crate::Random;
use crate::slide::Size;
use crate::slide::solver::score::{Finishing, Weights};
use game::Game;
use learner::Learner;
use parameters::Parameters;
pub use stage::Stage;

/// Keeps these seeds apart from those of the other series.
const SERIES: u64 = 7 << 32;
/// So many games go on at once that a step's turns have little to do with the last step's.
const GAMES: usize = 512;
const TURNS_PER_STEP: usize = 32;

/// The games of one size.
struct SizeGames {
    framing: Framing,
    finishing: Finishing,
    games: Vec<Game>,
}

/// Returns a network's file, having begun from `first`'s or else from nothing. The steps take `sizes`
/// in turn, and the same arguments give the same file.
pub fn train(first: Option<&[u8]>, sizes: &[Size], stage: Stage) -> Vec<u8> {
    let random = &mut Random::new(SERIES, stage.steps as u64);
    let mut parameters = Parameters::new(random);
    if let Some(file) = first {
        parameters.adopt(&weights_in(file));
    }
    let mut by_size: Vec<_> =
        sizes.iter().map(|&size| SizeGames::new(size, GAMES / sizes.len(), random)).collect();
    for step in 0..stage.steps {
        let network = Network::new(&parameters.weights());
        let gradient = by_size[step % sizes.len()].play(&network, stage, random);
        parameters.descend(&gradient, stage.rate_at(step));
    }
    parameters.weights().into_iter().flat_map(i16::to_le_bytes).collect()
}

impl SizeGames {
    fn new(size: Size, games: usize, random: &mut Random) -> Self {
        let games = (0..games).map(|_| Game::deal(size, random)).collect();
        Self { framing: Framing::new(size), finishing: Finishing::new(size, &Weights::LARGE), games }
    }

    /// Takes a step's turns, and returns the loss's slope in each weight.
    fn play(&mut self, network: &Network, stage: Stage, random: &mut Random) -> Vec<f32> {
        let mut learner = Learner::new(network, &self.framing, &self.finishing);
        for _ in 0..TURNS_PER_STEP {
            let chosen = random.below(self.games.len());
            let game = &mut self.games[chosen];
            game.take_turn(&mut learner, stage, random);
            if game.is_over() {
                *game = Game::deal(self.framing.size, random);
            }
        }
        learner.finish()
    }
}
