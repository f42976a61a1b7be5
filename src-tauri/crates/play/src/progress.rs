use std::collections::BTreeSet;

use puzzles::slide::Size;
use puzzles::water::Recipe;
use serde::{Deserialize, Serialize};

use crate::{Kind, Mode};

/// How far the player has come, and what they chose last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The highest open level of each series.
    pub(crate) level: u32,
    pub(crate) mystery: u32,
    /// The days whose puzzle was won. A set stays right however the date jumps about.
    days: BTreeSet<(Kind, u32)>,
    /// The games that have been won once, and need no more teaching.
    learned: BTreeSet<Kind>,
    pub(crate) recipe: Recipe,
    pub(crate) size: Size,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            level: 1,
            mystery: 1,
            days: BTreeSet::new(),
            learned: BTreeSet::new(),
            recipe: Recipe::default(),
            size: Size::THREE,
        }
    }
}

impl Progress {
    pub(crate) fn record_win(&mut self, kind: Kind, mode: Mode) {
        self.learned.insert(kind);
        match mode {
            Mode::Level { number } => self.level = self.level.max(number.saturating_add(1)),
            Mode::Mystery { number } => self.mystery = self.mystery.max(number.saturating_add(1)),
            Mode::Daily { game, day } => drop(self.days.insert((game, day))),
            _ => {}
        }
    }

    pub(crate) fn has_learned(&self, kind: Kind) -> bool {
        self.learned.contains(&kind)
    }

    pub(crate) fn won_day(&self, kind: Kind, day: u32) -> bool {
        self.days.contains(&(kind, day))
    }

    pub(crate) fn days_won(&self) -> usize {
        self.days.len()
    }

    /// Days won in a row. Today's puzzle may still be waiting.
    pub(crate) fn streak(&self, kind: Kind, today: u32) -> usize {
        let before = (0..today).rev().take_while(|&day| self.won_day(kind, day)).count();
        before + usize::from(self.won_day(kind, today))
    }
}
