//! The game on the board as the page sees it.

use puzzles::Move;

use super::controls::Playing;
use super::view::{Advice, Enabled, GameView, Outlook};
use crate::chapters;
use crate::coach::{Finding, Help};
use crate::contract::Source;
use crate::game::{Event, Game, Rival};
use crate::kinds;
use crate::library::Library;
use crate::records::grade;
use crate::settings::Settings;

pub(crate) fn game_view(
    playing: &Playing,
    game: &Game,
    settings: &Settings,
    library: &Library,
    now: u64,
) -> GameView {
    let Game { info, history, .. } = game;
    let is_timed = info.mode.traits().is_timed;
    let fewest_moves = history.moves().saturating_add((!history.is_won()).into());
    GameView {
        id: info.id.to_string(),
        revision: playing.revision,
        mode: info.mode,
        board: game.board(),
        paints: info.paints.clone(),
        columns: info.columns,
        may_be_misread: info.pictured && info.par.is_none() && !history.step().has_spare,
        moves: history.moves(),
        par: info.par,
        stars_in_reach: info.par.map(|par| grade(fewest_moves, par.moves)),
        difficulty: info.difficulty,
        journey: chapters::place(info.mode, library.progress().reached(info.mode)),
        tags: game.tags(),
        is_newcomer: playing.is_newcomer,
        teaches: info.mode.teaches().filter(|_| playing.is_pointing(game)),
        ms: game.time(now),
        clock_running: game.is_clock_running(),
        paused: !playing.visible && history.is_ticking(),
        helped: history.is_helped(),
        timed: is_timed,
        untimed: is_timed && (history.was_restarted() || info.seen),
        spares: history.step().has_spare.into(),
        can: enabled(game, library),
        selected: playing.selected,
        refused: playing.refused,
        blocked: playing.blocked,
        pointer: pointer(playing, game),
        advice: advice(playing, game),
        lesson: playing.coach.lesson(),
        solving: playing.coach.is_giving(Help::Solve),
        outlook: outlook(playing, game, settings),
        rival: info.rival.as_ref().map(|rival| rival.score),
        earlier_win: info.rival.as_ref().and_then(Rival::earlier_win),
        win: playing.win.clone(),
    }
}

fn enabled(game: &Game, library: &Library) -> Enabled {
    let history = &game.history;
    let features = game.features();
    Enabled {
        undo: history.allows(Event::Undo),
        redo: history.allows(Event::Redo),
        restart: history.allows(Event::Restart) || history.is_won(),
        help: !history.is_won(),
        spare: history.allows(Event::AddSpare),
        rewind: features.dead_ends,
        teach: features.lessons,
        warn: game.can_be_warned(),
        afresh: game.can_start_afresh(),
        previous: library.has_previous(),
        skip: library.progress().after_skipping(game.info.mode).is_some(),
        deal: game.info.mode.source() == Source::Random,
        copy: !game.hides_pieces(),
    }
}

fn pointer(playing: &Playing, game: &Game) -> Option<Move> {
    match playing.coach.findings.at(game.position()) {
        Some(Finding::Way { next, .. }) if playing.is_pointing(game) => Some(next),
        _ => None,
    }
}

fn advice(playing: &Playing, game: &Game) -> Option<Advice> {
    let coach = &playing.coach;
    let position = game.position();
    coach.help()?;
    Some(match coach.findings.at(position).filter(|_| !coach.is_waiting(position)) {
        Some(Finding::Way { next, left, proven }) => {
            let carried = kinds::carried(position, next).filter(|_| !game.hides_pieces());
            Advice::Move { next, carried, left, proven }
        }
        Some(Finding::Lost) => Advice::Lost,
        Some(Finding::GaveUp) => Advice::GaveUp,
        None => Advice::Thinking,
    })
}

fn outlook(playing: &Playing, game: &Game, settings: &Settings) -> Option<Outlook> {
    if kinds::looks_stuck(game.position(), game.hidden()) {
        return Some(Outlook::Stuck);
    }
    // Or the pointer would vanish without a word.
    if playing.is_pointing(game) && matches!(playing.coach.findings.at(game.position()), Some(Finding::Lost))
    {
        return Some(Outlook::Lost);
    }
    let moves = game.history.moves();
    let watched_par = game.info.par.filter(|_| settings.par_watch).map(|par| par.moves);
    let is_wanted = settings.early_warning || watched_par.is_some();
    if !is_wanted || !game.can_be_warned() || moves == 0 || game.history.is_won() {
        return None;
    }
    match (playing.coach.findings.at(game.position()), watched_par) {
        (None, _) => Some(Outlook::Pending),
        (Some(Finding::Way { left, .. }), Some(par)) if (moves + left) as usize <= par => {
            Some(Outlook::ParInReach)
        }
        (Some(Finding::Way { proven: true, .. }), Some(_)) => Some(Outlook::ParMissed),
        (Some(Finding::Way { .. }), _) => Some(Outlook::Winnable),
        (Some(Finding::Lost), _) => Some(Outlook::Lost),
        (Some(Finding::GaveUp), _) => None,
    }
}
