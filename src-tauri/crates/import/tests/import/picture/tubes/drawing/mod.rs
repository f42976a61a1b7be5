//! Pictures of imaginary sorting games.

pub(crate) mod canvas;
pub(crate) mod lettered;
pub(crate) mod level;
pub(crate) mod screens;
pub(crate) mod skin;
