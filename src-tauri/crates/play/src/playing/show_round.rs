//! A round and a quiz as the page sees them.

use puzzles::Par;

use super::controls::Playing;
use super::view::{QuizView, RoundView};
use crate::game::{Game, Round};
use crate::kinds::{self, Mode};
use crate::library::Library;

pub(super) fn round_view(playing: &Playing, game: &Game, library: &Library) -> Option<RoundView> {
    let round = game.info.round?;
    let training = library.achievements.training(game.kind());
    let has_placed = matches!(round, Round::Placement { .. }) && training.placed_at.is_some();
    let par = game.info.par.filter(|_| round.is_strict());
    Some(RoundView {
        round,
        end: game.info.round_end,
        warns_of_help: playing.is_warned_of_help && game.open_round().is_some(),
        spent: par.map(|par| (game.history.spent(), Par::allowance(par.moves))),
        rating: training.rating_after(game.info.id),
        placed_at: has_placed.then(|| library.progress().reached(Mode::on_journey(game.kind(), 1))),
    })
}

pub(super) fn quiz_view(playing: &Playing, game: &Game) -> Option<QuizView> {
    let quiz = game.info.quiz.as_deref()?;
    let found = game.history.moves_of_line().first().copied();
    Some(QuizView {
        place: place(game),
        mistake: quiz.mistake,
        wrong_try: playing.wrong_try.clone(),
        is_found: found.is_some(),
        reason: found.and_then(|action| quiz.reason(action)),
    })
}

fn place(game: &Game) -> Option<(usize, usize)> {
    if let Some(drill) = &game.info.drill {
        return Some((drill.number, drill.number.saturating_add(drill.rest.len())));
    }
    let lessons = kinds::lessons(game.kind());
    Some((lessons.iter().position(|&lesson| lesson == game.info.mode)? + 1, lessons.len()))
}
