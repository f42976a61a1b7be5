use crate::bits::ones;
use crate::slide::Direction;

pub(super) const DIRECTIONS: usize = Direction::ALL.len();

/// The cells that the blank visits.
pub(super) type Path = Vec<u8>;

/// Some of the blank's directions, as their places in `Direction::ALL`.
#[derive(Clone, Copy)]
pub(super) struct Directions(u8);

impl Directions {
    /// Which directions pass is unpredictable, so all are tested first, without a branch.
    #[inline(always)]
    pub(super) fn that(pass: impl Fn(usize) -> bool) -> Self {
        let mut passing = 0;
        for direction in 0..DIRECTIONS {
            passing |= u8::from(pass(direction)) << direction;
        }
        Self(passing)
    }

    #[inline(always)]
    pub(super) fn contains(self, direction: usize) -> bool {
        self.0 & (1 << direction) != 0
    }

    #[inline(always)]
    pub(super) fn iter(self) -> impl Iterator<Item = usize> {
        // The remainder changes nothing, but spares the caller its bounds checks.
        ones(self.0).map(|direction| direction % DIRECTIONS)
    }
}
