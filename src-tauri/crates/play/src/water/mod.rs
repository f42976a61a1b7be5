//! Water Sort in play.

mod board;
mod edit;
mod guide;
mod lab;
mod mode;
mod rewards;
mod settings;

pub(crate) use board::{FEATURES, buried, carried, rules_of};
pub(crate) use board::{WaterBoard, WaterInput};
pub(crate) use edit::{RANGES, WaterEdit, WaterRanges, blank_draft, cleared, tally};
pub use guide::Guide;
pub(crate) use guide::{in_parts, left_behind};
pub(crate) use lab::{LAB, estimate};
pub(crate) use mode::{WaterBookmarks, WaterMode};
pub(crate) use mode::{daily, rated};
pub(crate) use settings::WaterSettings;
