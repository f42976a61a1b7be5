//! The help that the player has asked for, and what to find out next.

use std::time::Duration;

use puzzles::Position;

use super::blunder::{Blunder, Inquest, inquest};
use super::findings::{Finding, Findings};
use super::question::{Answer, Question};
use super::tutor::{Lesson, Tutor};
use crate::game::{Event, History};
use crate::kinds;

/// For a whole solution, or to tell a dead end from a hard position.
const LONG_THOUGHT: Duration = Duration::from_millis(1000);
const SHORT_THOUGHT: Duration = Duration::from_millis(300);
/// For where each move leads. It only adds to what is said, so it holds a hint up no longer than this.
const SURVEY_THOUGHT: Duration = Duration::from_millis(120);
const SHORTEST_THOUGHT: Duration = Duration::from_millis(15);
/// Thinking this much less each time gets an answer in between the moves of a fast player.
const HURRY: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Help {
    Hint,
    /// A solution to step through.
    Solve,
    /// Goes back to the last position that can be won.
    Rewind,
}

/// What the coach looks into unasked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Watch {
    Nothing,
    /// Whether the position on the board can be won.
    Position,
    /// It can't, and the player has been told: which move lost it.
    DeadEnd,
}

#[derive(Default)]
pub(crate) struct Coach {
    pub findings: Findings,
    /// The help that needs a search. A lesson needs none.
    help: Option<Help>,
    /// How often the player has moved on while the help was awaited.
    interruptions: u32,
    /// There is one during a lesson.
    tutor: Option<Tutor>,
    /// That of the last dead end.
    pub blunder: Option<Blunder>,
}

impl Coach {
    pub(crate) fn help(&self) -> Option<Help> {
        self.help
    }

    pub(crate) fn is_giving(&self, help: Help) -> bool {
        self.help == Some(help)
    }

    pub(crate) fn lesson(&self) -> Option<Lesson> {
        self.tutor.as_ref().map(Tutor::lesson)
    }

    pub(crate) fn is_teaching(&self) -> bool {
        self.tutor.is_some()
    }

    pub(crate) fn ask(&mut self, help: Help) {
        // A hint by another method would undo the lesson's work.
        if let (Help::Hint, Some(tutor)) = (help, &mut self.tutor) {
            return tutor.show_the_way();
        }
        self.stop();
        self.help = Some(help);
        // Asking again is asking for another try.
        self.findings.forget_failures();
    }

    /// Begins a lesson in a method that people can learn, unless one is under way.
    pub(crate) fn teach(&mut self, position: &Position) {
        if !self.is_teaching() {
            self.stop();
            self.tutor = kinds::task(position).map(Tutor::new);
        }
    }

    pub(crate) fn stop(&mut self) {
        self.help = None;
        self.interruptions = 0;
        self.tutor = None;
    }

    /// Call on coming to a position, so that a lesson keeps up.
    pub(crate) fn arrive(&mut self, position: &Position, event: Event) {
        let Some(tutor) = &mut self.tutor else { return };
        match (kinds::task(position), event) {
            (None, _) => self.tutor = None,
            (Some(task), Event::Move(_)) => tutor.judge(task),
            (Some(task), Event::Restart) => *tutor = Tutor::new(task),
            (Some(task), _) => tutor.look_again(task),
        }
    }

    /// Whether the help still needs a search of this position.
    pub(crate) fn is_waiting(&self, position: &Position) -> bool {
        match self.help {
            None => false,
            Some(Help::Rewind) => true,
            Some(Help::Hint | Help::Solve) => {
                self.findings.at(position).is_none() || self.lacks_survey(position)
            }
        }
    }

    /// A hint may say that every other move loses.
    fn lacks_survey(&self, position: &Position) -> bool {
        let has_way = matches!(self.findings.at(position), Some(Finding::Way { .. }));
        let can_lose = kinds::features(position.kind()).dead_ends;
        self.is_giving(Help::Hint) && has_way && can_lose && !self.findings.is_surveyed(position)
    }

    /// Call on leaving a position. A hint that was shown is spent, and one still awaited is kept.
    /// Solve and a lesson go on until they are stopped.
    pub(crate) fn leave(&mut self, position: &Position) {
        if self.is_waiting(position) && !self.is_giving(Help::Rewind) {
            self.interruptions += 1;
        } else if !self.is_giving(Help::Solve) && !self.is_teaching() {
            self.stop();
        }
    }

    /// With nothing to play, Solve can only say so, as a hint does.
    pub(crate) fn drop_empty_solution(&mut self, position: &Position) {
        if self.is_giving(Help::Solve) && self.findings.is_hopeless(position) {
            self.help = Some(Help::Hint);
        }
    }

    /// How many undos lead to the last position not known to be lost. At most, to the line's start.
    pub(crate) fn steps_back(&self, history: &History) -> usize {
        let earlier = history.line()[1..].iter().rev();
        earlier.take_while(|step| self.findings.is_hopeless(&step.position)).count()
    }

    pub(crate) fn question(&self, history: &History, watch: Watch, revision: u64) -> Option<Question> {
        let position = self.position_to_search(history, watch)?;
        let is_survey = self.findings.at(position).is_some();
        let allowance = if is_survey { SURVEY_THOUGHT } else { self.allowance(position) };
        Some(Question { revision, position: position.clone(), is_survey, allowance })
    }

    /// Call at a dead end, after any change.
    pub(crate) fn find_blunder(&mut self, history: &History, hidden: &[usize]) {
        if !self.knows_blunder(history)
            && let Inquest::Found(step, played) = inquest(history, &self.findings)
        {
            self.blunder = Blunder::new(step, played, hidden, &self.findings);
        }
    }

    fn knows_blunder(&self, history: &History) -> bool {
        self.blunder.as_ref().is_some_and(|blunder| blunder.is_in_line(history))
    }

    /// One that has been searched already is to be surveyed.
    fn position_to_search<'a>(&self, history: &'a History, watch: Watch) -> Option<&'a Position> {
        let is_unknown = |position: &&Position| self.findings.at(position).is_none();
        let current = history.position();
        if history.is_won() {
            None
        } else if self.is_giving(Help::Rewind) {
            let step = history.line().iter().nth_back(self.steps_back(history))?;
            Some(&step.position).filter(is_unknown)
        } else if self.is_waiting(current) {
            Some(current)
        } else if watch == Watch::DeadEnd && !self.knows_blunder(history) {
            match inquest(history, &self.findings) {
                Inquest::Awaits(position) => Some(position),
                Inquest::Found(..) | Inquest::Closed => None,
            }
        } else {
            Some(current).filter(|position| watch != Watch::Nothing && is_unknown(position))
        }
    }

    fn allowance(&self, position: &Position) -> Duration {
        let is_long = kinds::features(position.kind()).dead_ends || self.is_giving(Help::Solve);
        let thought = if is_long { LONG_THOUGHT } else { SHORT_THOUGHT };
        (thought / HURRY.saturating_pow(self.interruptions)).max(SHORTEST_THOUGHT)
    }

    /// Returns false for an answer to an earlier revision, which is dropped.
    pub(crate) fn learn(&mut self, answer: Answer, revision: u64) -> bool {
        if answer.revision != revision {
            return false;
        }
        // A rewind and a survey are counting on what has been found so far.
        if !self.is_giving(Help::Rewind) && answer.surveyed.is_none() {
            self.findings.make_room();
        }
        for (position, outcome) in answer.outcomes {
            self.findings.learn_outcome(position, &outcome);
        }
        if let Some(position) = answer.surveyed {
            self.findings.note_surveyed(position);
        }
        true
    }
}
