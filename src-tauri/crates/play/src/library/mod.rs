//! What the player has: games in progress, results and progress.

mod achievements;
mod challenge;
mod dealing;
mod destination;
mod games;
mod home_board;
mod merge;
mod progress;
mod rounds;
mod sequel;
mod status;

pub(crate) use achievements::Achievements;
pub use dealing::{NewGame, PendingDeal};
pub use destination::Request;
pub(crate) use destination::{Destination, destination};
pub(crate) use games::Library;
pub use home_board::HomeBoard;
pub(crate) use progress::{BestAverage, Progress};
pub use rounds::RoundOrder;
pub(crate) use status::{KindStatus, status};
