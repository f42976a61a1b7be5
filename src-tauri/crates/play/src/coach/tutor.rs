//! Watches a learner try each task: when to praise, and when to show the move.

use serde::Serialize;
use ts_rs::TS;

use crate::contract::Task;

/// After this many wrong moves in one small step, the learner is shown the way.
const PATIENCE: u32 = 3;

/// A lesson as the page sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Lesson {
    pub task: Task,
    /// The piece to move, if the learner has asked or is lost.
    pub arrow: Option<u8>,
    pub remark: Option<Remark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Remark {
    /// A piece or two have come home.
    Settled,
    /// They complete a row, or the like.
    Milestone,
    /// Pieces that were home for good have been moved.
    Broken,
    /// They are back.
    Mended,
}

pub(super) struct Tutor {
    task: Task,
    /// The task when the learner had come furthest. Going back and forth earns no praise, and
    /// puts no arrow away.
    furthest: Task,
    wrong_moves: u32,
    is_asked: bool,
    remark: Option<Remark>,
}

impl Tutor {
    pub(super) fn new(task: Task) -> Self {
        Self { furthest: task.clone(), task, wrong_moves: 0, is_asked: false, remark: None }
    }

    pub(super) fn lesson(&self) -> Lesson {
        let shows_arrow = self.is_asked || self.wrong_moves >= PATIENCE || self.is_broken();
        Lesson { task: self.task.clone(), arrow: shows_arrow.then_some(self.task.next), remark: self.remark }
    }

    /// Shows the moves of the small step in hand.
    pub(super) fn show_the_way(&mut self) {
        self.is_asked = true;
    }

    /// The learner has moved, and `task` is what now follows.
    pub(super) fn judge(&mut self, task: Task) {
        let before = std::mem::replace(&mut self.task, task);
        if self.is_broken() {
            self.remark = Some(Remark::Broken);
        } else if self.task.settled.len() > before.settled.len() {
            self.begin_small_step(Some(self.praise()));
        } else if !self.task.is_nearer_than(&before) {
            self.wrong_moves = self.wrong_moves.saturating_add(1);
            self.remark = None;
        } else if self.ends_small_step(&before) {
            self.begin_small_step(None);
        }
    }

    /// The position has changed by an undo or a redo, which is neither right nor wrong.
    pub(super) fn look_again(&mut self, task: Task) {
        if self.is_broken() {
            return self.judge(task);
        }
        self.furthest = task.clone();
        self.task = task;
        self.remark = None;
    }

    fn is_broken(&self) -> bool {
        self.task.settled.len() < self.furthest.settled.len()
    }

    fn praise(&self) -> Remark {
        if self.task.milestones > self.furthest.milestones {
            Remark::Milestone
        } else if self.task.settled.len() > self.furthest.settled.len() {
            Remark::Settled
        } else {
            Remark::Mended
        }
    }

    /// Whether a piece in hand has got further than ever.
    fn ends_small_step(&self, before: &Task) -> bool {
        let has_moved_on = self.task.routes != before.routes || !self.task.has_aim_of(before);
        has_moved_on && self.task.distance < self.furthest.distance
    }

    fn begin_small_step(&mut self, remark: Option<Remark>) {
        *self = Self { remark, ..Self::new(self.task.clone()) };
    }
}
