//! Where a level stands in its journey. Levels and chapters count from 1.

use std::ops::RangeInclusive;

use puzzles::Kind;
use serde::Serialize;
use ts_rs::TS;

use crate::contract::Source;
use crate::kinds::{self, Mode};
use crate::rewards::{Reward, World};

const CHAPTER_LEVELS: u32 = 20;
/// Two for each numbered level, so a player who skips every twist can still earn it.
pub(crate) const STARS_FOR_REWARD: u32 = 2 * CHAPTER_LEVELS;
/// The chapters go round these.
const WORLDS: [World; 6] =
    [World::Dusk, World::Laboratory, World::Beach, World::Teahouse, World::Aurora, World::Garden];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Place {
    pub chapter: u32,
    /// The chapter's last level.
    pub is_finale: bool,
    /// That, played early: winning it unhelped opens the next chapter.
    pub is_jump: bool,
}

pub(crate) fn chapter_of(level: u32) -> u32 {
    level.div_ceil(CHAPTER_LEVELS).max(1)
}

pub(crate) fn world_of(chapter: u32) -> World {
    WORLDS[chapter.saturating_sub(1) as usize % WORLDS.len()]
}

pub(crate) fn rewards_of(kind: Kind, chapter: u32) -> &'static [Reward] {
    kinds::features(kind).rewards.get(chapter.saturating_sub(1) as usize).unwrap_or(&&[Reward::Trophy][..])
}

pub(crate) fn finale_of(chapter: u32) -> u32 {
    chapter.saturating_mul(CHAPTER_LEVELS)
}

pub(crate) fn levels_of(chapter: u32) -> RangeInclusive<u32> {
    finale_of(chapter.saturating_sub(1)).saturating_add(1)..=finale_of(chapter)
}

/// A level's number, or that of the level before a twist. `None` for a mode that is on no journey.
pub(crate) fn level_of(mode: Mode) -> Option<u32> {
    match mode.source() {
        Source::Numbered(number) if Mode::on_journey(mode.kind(), number) == mode => Some(number),
        Source::Twist { after } => Some(after),
        Source::Numbered(_)
        | Source::Daily(_)
        | Source::Missed(_)
        | Source::Random
        | Source::Own
        | Source::Rounds
        | Source::Lesson => None,
    }
}

pub(crate) fn is_finale(mode: Mode) -> bool {
    level_of(mode).is_some_and(|level| mode.source() == Source::Numbered(finale_of(chapter_of(level))))
}

pub(crate) fn place(mode: Mode, reached: u32) -> Option<Place> {
    let level = level_of(mode)?;
    let is_finale = is_finale(mode);
    let is_jump = is_finale && reached < level && level < mode.traits().last_number;
    Some(Place { chapter: chapter_of(level), is_finale, is_jump })
}

/// The chapter that the journey of `mode` enters, as the level reached goes from `before` to `after`.
pub(crate) fn chapter_opened(mode: Mode, before: u32, after: u32) -> Option<u32> {
    let is_on_journey = level_of(mode).is_some() && after <= mode.traits().last_number;
    (is_on_journey && chapter_of(after) > chapter_of(before)).then(|| chapter_of(after))
}

/// The chapter after a chapter's last level, if the level reached is still short of it.
pub(crate) fn chapter_kept_shut(mode: Mode, reached: u32) -> Option<u32> {
    let level = level_of(mode).filter(|_| is_finale(mode))?;
    (reached <= level && level < mode.traits().last_number).then(|| chapter_of(level) + 1)
}

/// Whether `mode` is a numbered level of a chapter whose numbered levels are all won.
pub(crate) fn completes_chapter(mode: Mode, is_won: impl Fn(Mode) -> bool) -> bool {
    let level = level_of(mode).filter(|&level| mode.source() == Source::Numbered(level));
    level.is_some_and(|level| levels_of(chapter_of(level)).all(|each| is_won(mode.with_number(each))))
}
