//! Deals the levels of imaginary games.

use rand::Rng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

/// What sets a level apart from the usual.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Twist {
    Fresh,
    HalfPlayed,
    NearlySolved,
    Hidden,
    Curtain,
    Lock,
    ShortTube,
    LiftedTube,
    LiftedPiece,
    Glare,
}

#[derive(Clone, Default)]
pub(crate) struct Tube {
    pub(crate) capacity: usize,
    /// Bottom first. `None` is hidden.
    pub(crate) layers: Vec<Option<u8>>,
    pub(crate) curtained: bool,
    pub(crate) locked: bool,
    pub(crate) lifted: bool,
    pub(crate) is_top_lifted: bool,
}

pub(crate) fn deal(random: &mut ChaCha8Rng, twist: Twist) -> Vec<Tube> {
    let capacity = [4, 4, 4, 4, 3, 5, 6][random.random_range(0..7)];
    let colours = random.random_range(4..=12_u8);
    let mut layers: Vec<Option<u8>> = (0..colours).flat_map(|colour| vec![Some(colour); capacity]).collect();
    let mixed = if twist == Twist::NearlySolved { 3 * capacity } else { layers.len() };
    layers[..mixed].shuffle(random);
    let tube = |layers: &[Option<u8>]| Tube { capacity, layers: layers.to_vec(), ..Tube::default() };
    let mut tubes: Vec<Tube> = layers.chunks(capacity).map(tube).collect();
    tubes.extend([tube(&[]), tube(&[])]);
    let chosen = random.random_range(0..usize::from(colours));
    match twist {
        Twist::HalfPlayed => stir(random, &mut tubes),
        Twist::NearlySolved => tubes.shuffle(random),
        Twist::Hidden => tubes.iter_mut().for_each(hide),
        Twist::Curtain => tubes[chosen] = Tube { curtained: true, ..tube(&vec![None; capacity]) },
        Twist::Lock => tubes.push(Tube { locked: true, ..tube(&[]) }),
        Twist::ShortTube => tubes.push(Tube { capacity: random.random_range(2..capacity), ..tube(&[]) }),
        Twist::LiftedTube => tubes[chosen].lifted = true,
        Twist::LiftedPiece => tubes[chosen].is_top_lifted = true,
        Twist::Fresh | Twist::Glare => {}
    }
    tubes
}

/// The first tube stays full, as one nearly always is.
fn stir(random: &mut ChaCha8Rng, tubes: &mut [Tube]) {
    for _ in 0..2 * tubes.len() {
        let [from, to] = [(); 2].map(|()| random.random_range(1..tubes.len()));
        if tubes[to].layers.len() < tubes[to].capacity {
            let top = tubes[from].layers.pop();
            tubes[to].layers.extend(top);
        }
    }
}

fn hide(tube: &mut Tube) {
    let below_top = tube.layers.len().saturating_sub(1);
    tube.layers[..below_top].fill(None);
}
