//! One way to cut the tubes into layers.

/// Lengths are in pixels, down from the top of a tube.
#[derive(Clone, Copy)]
pub(super) struct Layering {
    pub(super) capacity: usize,
    pub(super) floor: f32,
    /// The height of a layer.
    pub(super) pitch: f32,
}

impl Layering {
    pub(super) fn middle_of(&self, layer: usize) -> f32 {
        self.floor - (layer as f32 + 0.5) * self.pitch
    }

    /// How many layers fit in a tube that is so much shorter.
    pub(super) fn layers_without(&self, pixels: i32) -> usize {
        self.capacity.saturating_sub((pixels as f32 / self.pitch).round() as usize)
    }

    /// The surface of a full tube.
    pub(super) fn brim(&self) -> f32 {
        self.floor - self.capacity as f32 * self.pitch
    }
}
