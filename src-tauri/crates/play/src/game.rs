//! A game is its start position and a log of timed events. Everything else follows from those.

use puzzles::{Move, Position, Puzzle};

use crate::event::Event;

/// A position in the history, and how it came about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub position: Position,
    /// The start counts as a restart.
    pub event: Event,
    /// The length of the line up to here.
    pub moves: u32,
    /// The time of the restart that began the line.
    origin: u64,
}

/// Times are milliseconds of play since the game's first move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    history: Vec<Step>,
    cursor: usize,
    /// Kept as text, so that saving a long game does not write it all out again.
    log: String,
    last_event_at: u64,
    ticking: bool,
    helped: bool,
    restarted: bool,
    /// For each tube, how many bottom layers have never been on top.
    unseen: Vec<usize>,
}

impl Game {
    pub(crate) fn new(start: Position) -> Self {
        let tubes = start.water().map_or(0, |water| water.tubes().len());
        let mut game = Self {
            history: vec![Step { position: start, event: Event::Restart, moves: 0, origin: 0 }],
            cursor: 0,
            log: String::new(),
            last_event_at: 0,
            ticking: false,
            helped: false,
            restarted: false,
            unseen: vec![usize::MAX; tubes],
        };
        game.uncover();
        game
    }

    /// Plays a log through, showing `watch` the game after each event. Fails if any is impossible.
    pub(crate) fn replay(start: Position, log: &str, mut watch: impl FnMut(&Self)) -> Option<Self> {
        let mut game = Self::new(start);
        for word in log.split_ascii_whitespace() {
            let (pause, event) = Event::parse_timed(word)?;
            game.apply(event, game.last_event_at.checked_add(pause)?).then_some(())?;
            watch(&game);
        }
        Some(game)
    }

    pub(crate) fn allows(&self, event: Event) -> bool {
        let position = self.position();
        // Nothing counts after the win.
        !position.is_solved()
            && match event {
                Event::Move(action) => position.after(&[action]).is_some(),
                Event::Undo => self.cursor > 0,
                Event::Redo => self.cursor + 1 < self.history.len(),
                Event::Restart => self.step().event != Event::Restart,
                Event::ExtraTube => self.with_extra_tube().is_some(),
                Event::Help => !self.helped,
            }
    }

    /// Returns false, and changes nothing, if the event is not allowed.
    pub(crate) fn apply(&mut self, event: Event, at: u64) -> bool {
        if !self.allows(event) {
            return false;
        }
        let at = at.max(self.last_event_at);
        match event {
            Event::Move(action) => self.play(action),
            Event::Undo => self.cursor -= 1,
            Event::Redo => self.cursor += 1,
            Event::Restart => self.push(Step { event, ..self.history[0].clone() }),
            Event::ExtraTube => {
                let position = self.with_extra_tube().unwrap_or_else(|| self.position().clone());
                self.push(Step { position, event, ..*self.step() });
            }
            Event::Help => {}
        }
        if matches!(event, Event::Restart | Event::Redo) && self.step().event == Event::Restart {
            (self.history[self.cursor].origin, self.ticking, self.restarted) = (at, false, true);
        } else if matches!(event, Event::Help | Event::ExtraTube) {
            self.helped = true;
        } else {
            self.ticking = true;
        }
        if event == Event::Redo && self.step().event != Event::Restart {
            // A redone restart began its line anew.
            self.history[self.cursor].origin = self.history[self.cursor - 1].origin;
        }
        let space = if self.log.is_empty() { "" } else { " " };
        self.log += &format!("{space}{}{event}", at - self.last_event_at);
        self.last_event_at = at;
        true
    }

    fn play(&mut self, action: Move) {
        let mut step = Step { event: Event::Move(action), ..self.step().clone() };
        step.moves += step.position.play(action).unwrap_or(0);
        self.push(step);
        self.uncover();
    }

    fn push(&mut self, step: Step) {
        self.cursor += 1;
        self.history.truncate(self.cursor);
        self.history.push(step);
    }

    fn uncover(&mut self) {
        let Position::Water(water) = &self.history[self.cursor].position else { return };
        for (unseen, tube) in self.unseen.iter_mut().zip(0..) {
            let done = water.is_complete(tube) || water.is_solved();
            *unseen = if done { 0 } else { water.tube(tube).len().saturating_sub(1).min(*unseen) };
        }
    }

    /// A line may have one extra tube.
    fn with_extra_tube(&self) -> Option<Position> {
        let water = self.position().water().filter(|water| water.tubes().len() == self.unseen.len())?;
        water.with_extra_tube().map(Position::Water)
    }

    fn step(&self) -> &Step {
        &self.history[self.cursor]
    }

    pub(crate) fn start(&self) -> &Position {
        &self.history[0].position
    }

    pub(crate) fn position(&self) -> &Position {
        &self.step().position
    }

    pub(crate) fn moves(&self) -> u32 {
        self.step().moves
    }

    /// The steps from the last restart to the position on the board.
    pub(crate) fn line(&self) -> &[Step] {
        let steps = &self.history[..=self.cursor];
        &steps[steps.iter().rposition(|step| step.event == Event::Restart).unwrap_or(0)..]
    }

    pub(crate) fn log(&self) -> &str {
        &self.log
    }

    pub(crate) fn last_event_at(&self) -> u64 {
        self.last_event_at
    }

    /// What the clock shows after `played` milliseconds: the time since the line began.
    pub(crate) fn time(&self, played: u64) -> u64 {
        let until = if self.is_ticking() { played } else { self.last_event_at };
        until.saturating_sub(self.step().origin)
    }

    pub(crate) fn is_ticking(&self) -> bool {
        self.ticking && !self.is_won()
    }

    pub(crate) fn is_won(&self) -> bool {
        self.position().is_solved()
    }

    pub(crate) fn is_begun(&self) -> bool {
        self.history.len() > 1
    }

    pub(crate) fn is_helped(&self) -> bool {
        self.helped
    }

    pub(crate) fn was_restarted(&self) -> bool {
        self.restarted
    }

    /// How many bottom layers of a tube the mystery mode still hides.
    pub(crate) fn unseen(&self, tube: usize) -> usize {
        self.unseen.get(tube).copied().unwrap_or(0)
    }
}
