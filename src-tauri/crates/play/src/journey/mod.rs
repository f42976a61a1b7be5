//! How far the player has come, as it is shown: the map, the calendar, and the looks that were earned.

mod calendar;
mod look;
mod map;
mod wardrobe;

pub use calendar::CalendarDay;
pub(crate) use calendar::{calendar, daily_link};
pub(crate) use look::{Look, look};
pub use map::ChapterMap;
pub(crate) use map::chapter_map;
pub use wardrobe::Wardrobe;
pub(crate) use wardrobe::{is_allowed, wardrobe};
