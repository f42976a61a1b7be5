//! The stars of the journeys, counted as the results come in.

use std::collections::{BTreeMap, HashMap};

use puzzles::Kind;
use serde::Serialize;
use ts_rs::TS;

use super::finished::Finished;
use crate::chapters::{STARS_FOR_REWARD, chapter_of, level_of, rewards_of};
use crate::kinds::Mode;
use crate::rewards::Reward;

/// The most that one level has been won with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Stars {
    pub unaided: u8,
    pub helped: u8,
}

impl Stars {
    pub(crate) fn is_won(self) -> bool {
        self != Self::default()
    }
}

#[derive(Clone, Copy, Default)]
struct ChapterStars {
    /// Those won with help don't count.
    unaided: u32,
    /// The game that brought them up to the reward.
    earned_by: Option<u64>,
}

#[derive(Default)]
pub(crate) struct StarCount {
    levels: HashMap<Mode, Stars>,
    /// The game that first won each level.
    first_wins: HashMap<Mode, u64>,
    chapters: BTreeMap<(Kind, u32), ChapterStars>,
}

impl StarCount {
    pub(super) fn add(&mut self, game: &Finished) {
        let (Some(level), Some(won)) = (level_of(game.mode), game.stars()) else { return };
        self.first_wins.entry(game.mode).or_insert(game.id);
        let stars = self.levels.entry(game.mode).or_default();
        if game.helped {
            stars.helped = stars.helped.max(won);
            return;
        }
        let gained = won.saturating_sub(stars.unaided);
        stars.unaided += gained;

        let chapter = self.chapters.entry((game.mode.kind(), chapter_of(level))).or_default();
        chapter.unaided += u32::from(gained);
        if chapter.unaided >= STARS_FOR_REWARD {
            chapter.earned_by.get_or_insert(game.id);
        }
    }

    pub(crate) fn of(&self, mode: Mode) -> Stars {
        self.levels.get(&mode).copied().unwrap_or_default()
    }

    pub(crate) fn is_first_win(&self, mode: Mode, id: u64) -> bool {
        self.first_wins.get(&mode) == Some(&id)
    }

    pub(crate) fn in_chapter(&self, kind: Kind, chapter: u32) -> u32 {
        self.chapters.get(&(kind, chapter)).map_or(0, |stars| stars.unaided)
    }

    pub(crate) fn total(&self, kind: Kind) -> u32 {
        self.chapters_of(kind).map(|(_, stars)| stars.unaided).sum()
    }

    pub(crate) fn rewards(&self, kind: Kind) -> impl Iterator<Item = Reward> {
        let earned = self.chapters_of(kind).filter(|(_, stars)| stars.earned_by.is_some());
        earned.flat_map(move |(chapter, _)| rewards_of(kind, chapter)).copied()
    }

    /// The rewards that this very game earned.
    pub(super) fn rewards_for(&self, mode: Mode, id: u64) -> Option<&'static [Reward]> {
        let chapter = chapter_of(level_of(mode)?);
        let earned_by = self.chapters.get(&(mode.kind(), chapter))?.earned_by?;
        (earned_by == id).then(|| rewards_of(mode.kind(), chapter))
    }

    fn chapters_of(&self, kind: Kind) -> impl Iterator<Item = (u32, ChapterStars)> {
        self.chapters.range((kind, 0)..=(kind, u32::MAX)).map(|(&(_, chapter), &stars)| (chapter, stars))
    }
}
