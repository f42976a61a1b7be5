use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// A generator that gives the same numbers on every platform and in every version.
///
/// Only ChaCha8's raw output is used, because `rand` may change how it samples and shuffles.
pub struct Random(ChaCha8Rng);

impl Random {
    /// Each `stream` of a seed is independent, so that one candidate never disturbs the next.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&stream.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number in `0..bound`. For bounds as small as ours the bias is below 2⁻⁵⁰.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
