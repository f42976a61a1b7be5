//! Where one tube stands, and how it differs from the usual one.

/// Lengths are in pixels. `top` is where a tube of the usual height would start, with its floor here.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub(super) left: i32,
    pub(super) top: i32,
    /// How much shorter its walls are than usual.
    pub(super) shortfall: i32,
    /// A curtain or a box stands here, and hides the tube.
    pub(super) curtained: bool,
    /// The tube may not be one, or may have a neighbour that was not found.
    pub(super) unsure: bool,
    /// It stands above or below its row.
    pub(super) astray: bool,
    /// Its walls may be those of its neighbours, and it only the gap between them.
    pub(super) wedged: bool,
    /// From 0 to 1, how much of the outline lies on edges.
    pub(super) fit: f32,
}

impl Place {
    pub(super) fn at(left: i32, top: i32) -> Self {
        Self { left, top, ..Self::default() }
    }

    pub(super) fn mouth(&self) -> i32 {
        self.top + self.shortfall
    }
}
