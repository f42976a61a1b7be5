//! Putting games on the board and taking them off.

use super::{Seat, Session};
use crate::coach::Coach;
use crate::table::Table;
use crate::{Context, Kind, Mode, Refusal, Request};

/// How many games in progress are kept beside the one on the board.
const SHELF: usize = 20;

impl Session {
    pub(super) fn begin(&mut self, request: Request, context: &Context) -> Result<(), Refusal> {
        let (mode, anew) = match request {
            Request::Own { made, solve } => return self.begin_own(&made, solve, context),
            Request::Previous => {
                self.take_back(context);
                return Ok(());
            }
            Request::Open { game } => (self.next_mode(game), false),
            Request::Resume { mode } => (mode, false),
            Request::Deal { mode } => (mode, mode.is_random()),
            Request::Next => match self.seat.as_ref().map(|seat| &seat.table) {
                None => return Ok(()),
                Some(table) if table.about.mode.is_random() => (table.about.mode, true),
                Some(table) => (self.following(table), false),
            },
        };
        let resumable = |table: &Table| table.about.mode == mode && !table.game.is_won();
        // Dealing comes first: if it fails, the board stays as it is.
        let dealt =
            if anew || !self.tables().any(resumable) { Some(self.deal(mode, context)?) } else { None };
        self.leave_seat(context.now);
        let table =
            dealt.or_else(|| self.shelf.iter().rposition(resumable).map(|index| self.shelf.remove(index)));
        if let Some(table) = table {
            self.take_seat(table, context);
        }
        Ok(())
    }

    pub(super) fn play_again(&mut self, context: &Context) {
        if let Some(seat) = self.seat.take() {
            self.take_seat(seat.table.again(context.seed), context);
        }
    }

    fn take_back(&mut self, context: &Context) {
        if let Some(table) = self.seat.as_mut().and_then(|seat| seat.replaced.take()) {
            self.ledger_unsaved |= self.ledger.forget(table.about.id);
            self.leave_seat(context.now);
            self.take_seat(table, context);
        }
    }

    fn deal(&self, mode: Mode, context: &Context) -> Result<Table, Refusal> {
        let (level, mystery) = (self.progress.level, self.progress.mystery);
        match mode {
            Mode::Level { number } if !(1..=level).contains(&number) => {
                Err(Refusal::Locked { reached: level })
            }
            Mode::Mystery { number } if !(1..=mystery).contains(&number) => {
                Err(Refusal::Locked { reached: mystery })
            }
            Mode::Daily { day, .. } if day != context.today => Err(Refusal::NotToday),
            _ => {
                let mut table = Table::deal(mode, context.seed, &context.budget).map_err(Refusal::Unmet)?;
                table.about.seen =
                    matches!(mode, Mode::Daily { game, day } if self.progress.won_day(game, day));
                Ok(table)
            }
        }
    }

    pub(super) fn take_seat(&mut self, mut table: Table, context: &Context) {
        let (mode, kind) = (table.about.mode, table.kind());
        table.about.opened = self.shelf.last().map_or(0, |last| last.about.opened.saturating_add(1));
        // A won or untouched game is kept only while it says what its kind opens with.
        let spent = |old: &Table| {
            old.kind() == kind && (old.game.is_won() || !(old.game.is_begun() || old.game.is_helped()))
        };
        let mut dropped: Vec<_> =
            self.shelf.extract_if(.., |old| mode.replaces(old.about.mode) || spent(old)).collect();
        if self.shelf.len() > SHELF
            && let Some(least) = (0..self.shelf.len())
                .min_by_key(|&index| self.worth(self.shelf[index].about.mode, context.today))
        {
            dropped.push(self.shelf.remove(least));
        }
        dropped.retain(|old| old.game.is_begun() && !old.game.is_won());
        for old in &dropped {
            if matches!(old.about.mode, Mode::Scramble { .. }) {
                self.ledger.add(old, context.now, context.today);
                self.ledger_unsaved = true;
            }
        }
        match mode {
            Mode::Custom { recipe } => self.progress.recipe = recipe,
            Mode::Scramble { size } => self.progress.size = size,
            _ => {}
        }
        let replaced = dropped.into_iter().find(|old| mode.replaces(old.about.mode));
        self.seat =
            Some(Seat { table, coach: Coach::default(), selected: None, refused: None, win: None, replaced });
        self.visible = true;
        self.revision += 1;
    }

    /// On a full shelf, a daily puzzle that is over goes first, and the level reached never.
    fn worth(&self, mode: Mode, today: u32) -> u8 {
        match mode {
            Mode::Daily { day, .. } if day < today => 0,
            Mode::Level { number } if number == self.progress.level => 2,
            Mode::Mystery { number } if number == self.progress.mystery => 2,
            _ => 1,
        }
    }

    pub(super) fn leave_seat(&mut self, now: u64) {
        self.editing = false;
        if let Some(Seat { mut table, .. }) = self.seat.take() {
            table.clock.set_running(false, now);
            self.shelf.push(table);
        }
    }

    /// Every game, the latest last.
    pub(super) fn tables(&self) -> impl DoubleEndedIterator<Item = &Table> {
        self.shelf.iter().chain(self.seat.as_ref().map(|seat| &seat.table))
    }

    /// What opening a kind of game leads to.
    pub(super) fn next_mode(&self, kind: Kind) -> Mode {
        self.tables()
            .rfind(|table| table.kind() == kind)
            .map_or(self.usual_mode(kind), |table| self.following(table))
    }

    fn following(&self, table: &Table) -> Mode {
        match table.about.mode {
            mode if !table.game.is_won() || mode.is_random() => mode,
            Mode::Level { number } => {
                Mode::Level { number: number.saturating_add(1).min(self.progress.level) }
            }
            Mode::Mystery { number } => {
                Mode::Mystery { number: number.saturating_add(1).min(self.progress.mystery) }
            }
            _ => self.usual_mode(table.kind()),
        }
    }

    fn usual_mode(&self, kind: Kind) -> Mode {
        match kind {
            Kind::Water => Mode::Level { number: self.progress.level },
            Kind::Slide => Mode::Scramble { size: self.progress.size },
        }
    }
}
