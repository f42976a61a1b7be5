//! Everything that the player has, and the one place where actions change it.

mod begin;
mod export;
mod own;
mod show;
mod store;

use puzzles::slide::Size;
use puzzles::water::Pour;
use puzzles::{Move, Position};

use crate::coach::{Coach, Finding, Wish};
use crate::editor::Entry;
use crate::event::Event;
use crate::ledger::{Finished, Ledger};
use crate::progress::Progress;
use crate::review::Line;
use crate::table::Table;
use crate::view::Win;
use crate::{Action, Answer, Context, Mode, Notice, Question, Refusal, Settings};

pub use export::Summary;
pub(crate) use own::Instruction;
pub use own::Shared;

pub struct Session {
    settings: Settings,
    progress: Progress,
    ledger: Ledger,
    /// The games that are not on the board, the latest last.
    shelf: Vec<Table>,
    seat: Option<Seat>,
    entry: Entry,
    editing: bool,
    visible: bool,
    notices: Vec<Notice>,
    serial: u64,
    revision: u64,
    unsaved: bool,
    ledger_unsaved: bool,
}

/// The game on the board, with what is forgotten when the player leaves it.
struct Seat {
    table: Table,
    coach: Coach,
    selected: Option<u8>,
    refused: Option<u8>,
    win: Option<Win>,
    /// The unfinished game that this one replaced, in case that was a slip.
    replaced: Option<Table>,
}

impl Session {
    pub fn act(&mut self, action: Action, context: &Context) -> Result<(), Refusal> {
        if let Some(seat) = &mut self.seat {
            seat.refused = None;
        }
        match action {
            Action::Begin { request } => self.begin(request, context)?,
            Action::Home => self.leave_seat(context.now),
            Action::Edit { entry } => self.edit(entry, context.now)?,
            Action::Show { visible } => self.visible = visible,
            Action::Configure { settings } => self.settings = settings.within_limits(),
            Action::DismissNotices => self.notices.clear(),
            Action::Restart if self.seat.as_ref().is_some_and(|seat| seat.table.game.is_won()) => {
                self.play_again(context)
            }
            action => self.play(&action, context.now),
        }
        self.unsaved = true;
        self.settle(context);
        Ok(())
    }

    /// The search that the coach is waiting for.
    pub fn question(&self) -> Option<Question> {
        let seat = self.seat.as_ref()?;
        let watching = seat.is_open_water() && (self.settings.early_warning || self.settings.par_watch);
        seat.coach.question(&seat.table.game, watching || self.is_teaching(seat), self.revision)
    }

    /// Returns false for an answer that came too late.
    pub fn learn(&mut self, answer: Answer, context: &Context) -> bool {
        let fresh = self.seat.as_mut().is_some_and(|seat| seat.coach.learn(answer, self.revision));
        if fresh {
            self.settle(context);
        }
        fresh
    }

    /// The game on the board, once it is won.
    pub fn line_to_review(&self) -> Option<Line> {
        let game = &self.seat.as_ref()?.table.game;
        game.is_won().then(|| Line(game.line().to_vec()))
    }

    pub(crate) fn finished(&mut self) -> &[Finished] {
        self.ledger.games()
    }

    /// The size of the sliding board in play, so that its tables can be made ready.
    pub fn slide_size(&self) -> Option<Size> {
        Some(self.seat.as_ref()?.table.game.start().slide()?.size())
    }

    pub fn notify(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
            self.serial += 1;
        }
    }

    fn play(&mut self, action: &Action, now: u64) {
        let Some(seat) = self.seat.as_mut().filter(|seat| !seat.table.game.is_won()) else { return };
        let Some(event) = seat.interpret(action, self.settings.invert_keys, now) else { return };
        let before = seat.table.game.position().clone();
        if !seat.table.apply(event, now) {
            return;
        }
        seat.coach.leave(&before);
        if seat.coach.wish() == Some(Wish::Solve) && !matches!(action, Action::Step | Action::Undo) {
            seat.coach.set_wish(None);
        }
        (seat.selected, seat.replaced, self.visible) = (None, None, true);
        self.revision += 1;
    }

    /// Draws the consequences of a change: a rewind, the mark of help, the clock and a win.
    fn settle(&mut self, context: &Context) {
        self.serial += 1;
        let now = context.now;
        let rewound = self.seat.as_ref().is_some_and(|seat| seat.coach.wish() == Some(Wish::Rewind))
            && self.question().is_none();
        let Some(seat) = &mut self.seat else { return };
        if rewound {
            for _ in 0..seat.coach.steps_back(&seat.table.game) {
                seat.table.apply(Event::Undo, now);
            }
            seat.coach.set_wish(None);
            (seat.selected, self.unsaved) = (None, true);
            self.revision += 1;
        }
        seat.coach.drop_empty_solution(seat.table.game.position());
        if self.settings.par_watch && seat.table.about.par.is_some() && seat.table.game.moves() > 0 {
            seat.table.apply(Event::Help, now);
        }
        seat.table.clock.set_running(self.visible && seat.table.game.is_ticking(), now);
        if seat.table.game.is_won() && seat.win.is_none() {
            seat.coach.set_wish(None);
            self.progress.record_win(seat.table.kind(), seat.table.about.mode);
            self.ledger.add(&seat.table, now, context.today);
            self.ledger_unsaved = true;
            seat.win = Some(show::win(self.ledger.games(), &seat.table));
        }
    }

    /// The first game of each kind points at its first moves.
    fn is_teaching(&self, seat: &Seat) -> bool {
        const POINTED_MOVES: u32 = 2;
        let first =
            matches!(seat.table.about.mode, Mode::Level { number: 1 } | Mode::Scramble { size: Size::THREE });
        first && !self.progress.has_learned(seat.table.kind()) && seat.table.game.moves() < POINTED_MOVES
    }
}

impl Seat {
    /// Handles selections and wishes, and returns the event that an action stands for, if any.
    fn interpret(&mut self, action: &Action, invert_keys: bool, now: u64) -> Option<Event> {
        let position = self.table.game.position();
        match *action {
            Action::TapTube { tube } => return self.tap_tube(tube),
            Action::Pour { pour } => return self.attempt(Move::Pour(pour), pour.from),
            Action::TapTile { tile } => return self.attempt(Move::Tile(tile), tile),
            Action::Arrow { direction } => {
                let direction = if invert_keys { direction.opposite() } else { direction };
                return position
                    .slide()?
                    .tiles_towards(direction)
                    .next()
                    .map(|tile| Event::Move(Move::Tile(tile)));
            }
            Action::Step if self.coach.wish() == Some(Wish::Solve) => {
                let Finding::Way { next, .. } = self.coach.finding(position)? else { return None };
                return Some(Event::Move(next));
            }
            Action::Undo => return Some(Event::Undo),
            Action::Redo => return Some(Event::Redo),
            Action::Restart => return Some(Event::Restart),
            Action::ExtraTube => return Some(Event::ExtraTube),
            Action::PutDown => self.selected = None,
            Action::Hint => self.ask(Wish::Hint, now),
            Action::Teach if matches!(position, Position::Slide(_)) => self.ask(Wish::Teach, now),
            Action::Rewind if matches!(position, Position::Water(_)) => self.ask(Wish::Rewind, now),
            Action::Solve => self.ask(Wish::Solve, now),
            Action::StopSolving => self.coach.set_wish(None),
            _ => {}
        }
        None
    }

    fn ask(&mut self, wish: Wish, now: u64) {
        self.table.apply(Event::Help, now);
        self.coach.set_wish(Some(wish));
        self.selected = None;
    }

    fn attempt(&mut self, action: Move, piece: u8) -> Option<Event> {
        let event = Some(Event::Move(action)).filter(|&event| self.table.game.allows(event));
        (self.selected, self.refused) = (None, event.is_none().then_some(piece));
        event
    }

    fn tap_tube(&mut self, tube: u8) -> Option<Event> {
        let water = self.table.game.position().water()?;
        match self.selected.take() {
            Some(from) if from == tube => {}
            Some(from) if water.amount(Pour { from, to: tube }) > 0 => {
                return Some(Event::Move(Move::Pour(Pour { from, to: tube })));
            }
            _ => self.selected = Some(tube).filter(|&tube| !water.tube(tube).is_empty()),
        }
        None
    }

    /// Whether this is a water level with nothing hidden.
    fn is_open_water(&self) -> bool {
        self.table.game.start().water().is_some() && !self.table.about.mode.is_mystery()
    }
}
