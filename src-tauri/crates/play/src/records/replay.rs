use puzzles::link::Link;
use serde::Serialize;
use ts_rs::TS;

use super::finished::Finished;
use crate::game::History;
use crate::kinds::{self, Board};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Frame {
    pub ms: u64,
    pub moves: u32,
    pub board: Board,
}

/// A game that was kept, from its last restart, undos and all.
pub(crate) fn replay(game: &Finished) -> Option<Vec<Frame>> {
    let (start, log) = game.replay.as_deref()?;
    let frame = |history: &History| Frame {
        ms: history.time(history.last_event_at()),
        moves: history.moves(),
        board: kinds::board(history.position(), &[]),
    };
    let mut frames = vec![frame(&History::new(start.clone()))];
    History::replay(start.clone(), log, |history| {
        if !history.is_ticking() && !history.is_won() {
            frames.clear();
        }
        frames.push(frame(history));
    })?;
    Some(frames)
}

/// `None` unless the game was kept.
pub(crate) fn as_link(game: &Finished) -> Option<Link> {
    let (start, log) = game.replay.as_deref()?;
    Some(History::replay(start.clone(), log, |_| {})?.link())
}

/// The start of a game that was kept, and the line that it ended with.
pub(crate) fn as_text(game: &Finished) -> Option<String> {
    let (start, log) = game.replay.as_deref()?;
    let history = History::replay(start.clone(), log, |_| {})?;
    Some(import::text::write(&start.to_draft(&[]), &history.moves_of_line()))
}
