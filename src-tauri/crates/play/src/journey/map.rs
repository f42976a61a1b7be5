//! One chapter of a journey's map. Making it deals nothing, so the last is as quick as the first.

use puzzles::Kind;
use serde::Serialize;
use ts_rs::TS;

use crate::chapters::{STARS_FOR_REWARD, chapter_of, is_finale, level_of, levels_of, rewards_of, world_of};
use crate::contract::Source;
use crate::kinds::{Mode, Tag};
use crate::library::Library;
use crate::records::{MOST_STARS, Stars};
use crate::rewards::{Reward, World};

#[derive(Clone, Debug, Serialize, TS)]
pub struct ChapterMap {
    pub number: u32,
    /// How many the map shows: up to the one after that which the player is in.
    pub chapters: u32,
    pub world: World,
    /// Won unaided, twists included.
    pub stars: u32,
    pub most_stars: u32,
    pub rewards: &'static [Reward],
    pub stars_for_reward: u32,
    pub is_earned: bool,
    /// Each twist comes after its level.
    pub stops: Vec<Stop>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Stop {
    pub mode: Mode,
    /// For a twist, the level before it.
    pub level: u32,
    pub is_twist: bool,
    pub is_finale: bool,
    pub state: StopState,
    pub stars: Stars,
    pub tags: Vec<Tag>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum StopState {
    Locked,
    /// The level reached.
    Current,
    /// A twist, or a level that was skipped.
    Waiting,
    /// The chapter's last level, which may be tried early.
    Jump,
    Won,
}

/// With no `number`, the chapter that the player is in. `None` if the map has no such chapter.
pub(crate) fn chapter_map(library: &mut Library, kind: Kind, number: Option<u32>) -> Option<ChapterMap> {
    library.achievements.results();
    let journey = Mode::on_journey(kind, 1);
    let last = chapter_of(journey.traits().last_number);
    let current = chapter_of(library.progress().reached(journey)).min(last);
    let chapters = last.min(current + 1);
    let number = Some(number.unwrap_or(current)).filter(|number| (1..=chapters).contains(number))?;

    let levels = levels_of(number).map(|level| journey.with_number(level));
    let modes = levels.flat_map(|level| std::iter::once(level).chain(level.twist_after()));
    let stops: Vec<_> = modes.filter_map(|mode| stop(library, mode)).collect();
    let stars = library.achievements.stars().in_chapter(kind, number);
    Some(ChapterMap {
        number,
        chapters,
        world: world_of(number),
        stars,
        most_stars: u32::from(MOST_STARS) * stops.len() as u32,
        rewards: rewards_of(kind, number),
        stars_for_reward: STARS_FOR_REWARD,
        is_earned: stars >= STARS_FOR_REWARD,
        stops,
    })
}

fn stop(library: &Library, mode: Mode) -> Option<Stop> {
    let level = level_of(mode)?;
    let is_twist = matches!(mode.source(), Source::Twist { .. });
    let stars = library.achievements.stars().of(mode);
    let reached = library.progress().reached(mode);
    let state = match level {
        _ if !library.progress().is_open(mode) => StopState::Locked,
        _ if level > reached => StopState::Jump,
        _ if level == reached => StopState::Current,
        _ if stars.is_won() => StopState::Won,
        _ => StopState::Waiting,
    };
    Some(Stop { mode, level, is_twist, is_finale: is_finale(mode), state, stars, tags: mode.tags() })
}
