//! Progress that is made from this session's: with another's merged in, or with none at all.

use serde::Serialize;
use ts_rs::TS;

use super::saving::Summary;
use super::state::Session;
use crate::rewards::Outfit;
use crate::save::first_records;
use crate::settings::Settings;
use crate::speed::best_averages;

/// What an import may lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Comparison {
    pub now: Summary,
    pub merged: Summary,
    pub replaced: Summary,
}

impl Session {
    /// Every result and game of both, with this one's settings and editor. It is the same in either order.
    pub fn merged(&mut self, other: &mut Self, now: u64) -> Self {
        let mut merged = Self {
            settings: self.settings.clone(),
            speed: self.speed,
            library: self.library.merged(&mut other.library, now, best_averages),
            editor: self.editor.clone(),
            ..Self::load([], Vec::new)
        };
        merged.load_results();
        merged
    }

    pub fn compare(&mut self, other: &mut Self, now: u64) -> Comparison {
        Comparison {
            now: self.summary(),
            merged: self.merged(other, now).summary(),
            replaced: other.summary(),
        }
    }

    /// A new player's progress. The settings stay, but for the looks, which have to be earned again.
    pub fn afresh(&self) -> Self {
        let settings = Settings { outfit: Outfit::default(), ..self.settings.clone() };
        Self { settings, speed: self.speed, ..Self::load(first_records(), Vec::new) }
    }
}
