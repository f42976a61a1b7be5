/// The learning rate rises over so many first steps, and then falls evenly to nothing.
const WARM_UP_STEPS: usize = 100;

/// One stretch of training.
#[derive(Clone, Copy)]
pub struct Stage {
    pub steps: usize,
    /// Of the beams that the network learns from.
    pub width: usize,
    pub depth: usize,
    pub highest_rate: f32,
    /// The weight of the error that sibling boards share. With none, the values drift without bound.
    pub common_weight: f32,
    /// How far that error is also laid on the board that a beam got to (Baird's residual gradient).
    pub residual_weight: f32,
}

impl Stage {
    pub(super) fn rate_at(self, step: usize) -> f32 {
        let warmth = (step + 1).min(WARM_UP_STEPS) as f32 / WARM_UP_STEPS as f32;
        let share_left = (self.steps - step) as f32 / self.steps as f32;
        self.highest_rate * warmth * share_left
    }
}
