//! The game on the board: what the player does to it, and what they are shown.

mod controls;
mod share;
mod show;
mod show_round;
mod view;
mod watch;

pub(crate) use controls::Playing;
pub(crate) use share::share;
pub(crate) use show::game_view;
pub use view::{Advice, GameView, Outlook};
