//! Costs from a small network, which estimates the moves that a board still needs.

mod change;
mod framing;
mod network;
mod row;
mod shape;
mod training;

use change::Learned;
use fearless_simd::Level;
use framing::Framing;
use network::{Network, weights_in};
pub use training::{Stage, train};

use super::score::{Finishing, Scorer, Weights};
use crate::slide::Size;

/// A `static`, so that the program holds one copy.
pub(super) static NARROW: &[u8] = include_bytes!("networks/narrow.bin");

/// The file of the network that scores a size. `examples/train.rs` makes them. `None` where a
/// network doesn't shorten solutions by 2% over the tuned costs.
pub(super) fn network_file(size: Size) -> Option<&'static [u8]> {
    let short_side = size.width().min(size.height());
    let long_side = size.width().max(size.height());
    match (short_side, long_side) {
        (2, 9..) | (3..=4, 8..) => Some(NARROW),
        (5, 5) => Some(include_bytes!("networks/small.bin")),
        (5..=6, 6) => Some(include_bytes!("networks/medium.bin")),
        (5.., ..=7) | (5..=6, 8) => Some(include_bytes!("networks/large.bin")),
        (5.., _) => Some(include_bytes!("networks/huge.bin")),
        _ => None,
    }
}

/// Lends a search the score that the network in a file gives to a size.
pub(super) fn with_scorer<T>(file: &[u8], size: Size, search: impl FnOnce(Scorer) -> T) -> T {
    let network = Network::new(&weights_in(file));
    let framing = Framing::new(size);
    let costs = &Learned::new(&network, &framing, Level::new());
    search(Scorer { costs, finishing: &Finishing::new(size, &Weights::LARGE) })
}
