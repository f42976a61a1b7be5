//! The session as the page sees it.

use super::{Instruction, Seat, Session};
use crate::coach::{Finding, Wish};
use crate::event::Event;
use crate::ledger::{self, Finished, Measure};
use crate::records::tiles_per_second;
use crate::table::Table;
use crate::view::{Advice, Board, Enabled, GameView, Home, Outlook, Shelf, View, Win};
use crate::{Context, Kind, Mode};

impl Session {
    pub fn view(&self, context: &Context) -> View {
        let progress = &self.progress;
        let shelf = |kind: Kind| {
            let ours = self.tables().rev().filter(|table| table.kind() == kind);
            Shelf {
                next: self.next_mode(kind),
                unfinished: ours
                    .filter(|table| table.game.is_begun() && !table.game.is_won())
                    .map(|table| table.about.mode)
                    .collect(),
                daily_won: progress.won_day(kind, context.today),
                streak: progress.streak(kind, context.today),
            }
        };
        View {
            serial: self.serial,
            settings: self.settings.clone(),
            home: Home {
                water: shelf(Kind::Water),
                slide: shelf(Kind::Slide),
                level: progress.level,
                mystery: progress.mystery,
                recipe: progress.recipe,
                size: progress.size,
                today: context.today,
            },
            game: self.seat.as_ref().map(|seat| self.game_view(seat, context.now)),
            editor: self.editing.then(|| self.entry.view()),
            notices: self.notices.clone(),
        }
    }

    fn game_view(&self, seat: &Seat, now: u64) -> GameView {
        let Table { about, game, clock, paints } = &seat.table;
        let hidden = |tube| if about.mode.is_mystery() { game.unseen(tube) } else { 0 };
        GameView {
            id: about.id.to_string(),
            revision: self.revision,
            mode: about.mode,
            board: Board::new(game.position(), hidden),
            paints: paints.clone(),
            columns: about.columns,
            moves: game.moves(),
            par: about.par,
            difficulty: about.difficulty,
            ms: seat.table.time(now),
            clock_running: clock.is_running(),
            paused: !self.visible && game.is_ticking(),
            helped: game.is_helped(),
            can: Enabled {
                undo: game.allows(Event::Undo),
                redo: game.allows(Event::Redo),
                restart: game.allows(Event::Restart) || game.is_won(),
                help: !game.is_won(),
                extra_tube: game.allows(Event::ExtraTube),
                previous: seat.replaced.is_some(),
                deal: about.mode.is_random(),
                copy: !seat.table.hides_layers(),
            },
            selected: seat.selected,
            refused: seat.refused,
            pointer: match seat.coach.finding(game.position()) {
                Some(Finding::Way { next, .. }) if self.is_teaching(seat) => Some(next),
                _ => None,
            },
            advice: advice(seat),
            solving: seat.coach.wish() == Some(Wish::Solve),
            outlook: self.outlook(seat),
            win: seat.win.clone(),
        }
    }

    fn outlook(&self, seat: &Seat) -> Option<Outlook> {
        let Table { about, game, .. } = &seat.table;
        if game.position().water()?.is_stuck() {
            return Some(Outlook::Stuck);
        }
        let par = about.par.filter(|_| self.settings.par_watch).map(|par| par.moves);
        if !seat.is_open_water() || game.moves() == 0 || !(self.settings.early_warning || par.is_some()) {
            return None;
        }
        let Some(finding) = seat.coach.finding(game.position()) else {
            return (!game.is_won()).then_some(Outlook::Pending);
        };
        match (finding, par) {
            (Finding::Way { left, .. }, Some(par)) if (game.moves() + left) as usize <= par => {
                Some(Outlook::ParInReach)
            }
            (Finding::Way { proven: true, .. }, Some(_)) => Some(Outlook::ParMissed),
            (Finding::Way { .. }, _) => Some(Outlook::Winnable),
            (Finding::Lost, _) => Some(Outlook::Lost),
            (Finding::GaveUp, _) => None,
        }
    }
}

fn advice(seat: &Seat) -> Option<Advice> {
    let (coach, position) = (&seat.coach, seat.table.game.position());
    let lesson = coach.lesson(position).filter(|_| coach.wish() == Some(Wish::Teach));
    coach.wish().map(|_| match (lesson, coach.finding(position)) {
        (Some((next, tiles)), _) => Advice::Lesson { next: *next, tiles: tiles.clone() },
        (None, Some(finding)) if !coach.is_waiting(position) => match finding {
            Finding::Way { next, left, proven } => Advice::Move {
                next,
                liquid: Instruction::new(position, next).liquid.filter(|_| seat.is_open_water()),
                left,
                proven,
            },
            Finding::Lost => Advice::Lost,
            Finding::GaveUp => Advice::GaveUp,
        },
        _ => Advice::Thinking,
    })
}

pub(super) fn win(games: &[Finished], table: &Table) -> Win {
    let (id, mode) = (table.about.id, table.about.mode);
    let record = |measure: Measure| {
        // Puzzles that the player brought have nothing in common to compare.
        let best = ledger::best(games, mode, measure).filter(|_| !matches!(mode, Mode::Own { .. }));
        let had_rival =
            games.iter().any(|game| game.mode == mode && game.id != id && measure(game).is_some());
        (best.and_then(measure), had_rival && best.is_some_and(|best| best.id == id))
    };
    let ((best_moves, new_best_moves), (best_ms, new_best_time)) =
        (record(Finished::by_moves), record(Finished::by_time));
    let stars = games.iter().rfind(|game| game.id == id).and_then(Finished::stars);
    let tiles_per_second =
        table.game.start().slide().map(|_| tiles_per_second(table.game.moves(), table.time(0)));
    let is_fewest = table.about.par.is_some_and(|par| par.proven && table.game.moves() as usize <= par.moves);
    Win {
        stars,
        perfect: is_fewest && !table.game.is_helped(),
        tiles_per_second,
        best_moves,
        best_ms,
        new_best_moves,
        new_best_time,
    }
}
