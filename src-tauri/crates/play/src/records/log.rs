use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::finished::Finished;

/// Few enough that writing a page takes a millisecond or two. It decides the files' names.
const PAGE_SIZE: u64 = 256;
/// So many full pages keep all their replays: at least the latest 1,024 results.
const PAGES_WITH_EVERY_REPLAY: u64 = 4;

/// Every result, in pages by its number. Only the last page grows, and a copy is cheap.
#[derive(Clone)]
pub struct ResultLog {
    pages: BTreeMap<u64, Arc<Vec<Finished>>>,
    revisions: BTreeMap<u64, u32>,
}

/// Where a log ended, by which a copy is seen to be whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LogEnd {
    count: usize,
    last_id: Option<u64>,
}

impl ResultLog {
    pub(super) fn new() -> Self {
        Self { pages: BTreeMap::new(), revisions: BTreeMap::new() }
    }

    /// In order.
    pub fn page_numbers(&self) -> impl DoubleEndedIterator<Item = u64> {
        self.pages.keys().copied()
    }

    /// How often a result on a page has been changed since the log was read.
    pub fn revision(&self, page: u64) -> u32 {
        self.revisions.get(&page).copied().unwrap_or(0)
    }

    pub fn end(&self) -> LogEnd {
        LogEnd { count: self.count(), last_id: self.games().next_back().map(|game| game.id) }
    }

    /// Whether it has every result of the other, in any order.
    pub fn covers(&self, other: &Self) -> bool {
        let won: HashMap<_, _> = self.games().map(|game| (game.id, game.won)).collect();
        other.games().all(|game| won.get(&game.id).is_some_and(|&won| won || !game.won))
    }

    pub(crate) fn count(&self) -> usize {
        self.pages.values().map(|page| page.len()).sum()
    }

    /// How many results the pages that are absent before the last one would have held.
    pub(crate) fn count_on_absent_pages(&self) -> usize {
        let Some(last) = self.page_numbers().next_back() else { return 0 };
        let absent = last - (self.pages.len() as u64 - 1);
        // There is no result number 0.
        let lacks_first = !self.pages.contains_key(&0);
        (absent * PAGE_SIZE - u64::from(lacks_first)) as usize
    }

    pub(crate) fn page(&self, page: u64) -> &[Finished] {
        self.pages.get(&page).map_or(&[], |games| games)
    }

    /// Oldest first.
    pub(crate) fn games(&self) -> impl DoubleEndedIterator<Item = &Finished> {
        self.pages.values().flat_map(|page| page.iter())
    }

    pub(super) fn push(&mut self, game: Finished) {
        Arc::make_mut(self.pages.entry(game.number / PAGE_SIZE).or_default()).push(game);
    }

    pub(super) fn find(&self, id: u64, number: u64) -> Option<&Finished> {
        self.page(number / PAGE_SIZE).iter().find(|game| game.id == id)
    }

    pub(super) fn remove(&mut self, id: u64, number: u64) {
        self.revise(number / PAGE_SIZE, |games| games.retain(|game| game.id != id));
    }

    pub(super) fn change(&mut self, id: u64, number: u64, change: impl FnOnce(&mut Finished)) {
        self.revise(number / PAGE_SIZE, |games| {
            if let Some(game) = games.iter_mut().find(|game| game.id == id) {
                change(game);
            }
        });
    }

    /// Notes that a result differs from what its file holds.
    pub(super) fn mark_revised(&mut self, number: u64) {
        self.revise(number / PAGE_SIZE, |_| {});
    }

    pub(super) fn has_just_begun_a_page(&self) -> bool {
        self.pages.values().next_back().is_some_and(|page| page.len() == 1)
    }

    pub(super) fn expire_replays(&mut self) {
        let last = self.page_numbers().next_back().unwrap_or(0);
        let old_pages = self.pages.range(..last.saturating_sub(PAGES_WITH_EVERY_REPLAY));
        let due = old_pages.filter(|(_, games)| games.iter().any(|game| game.replay_expires));
        let expire = |game: Finished| if game.replay_expires { game.without_replay() } else { game };
        for page in due.map(|(&page, _)| page).collect::<Vec<_>>() {
            self.revise(page, |games| *games = games.drain(..).map(expire).collect());
        }
    }

    pub(crate) fn with_replays_of(&self, ids: &HashSet<u64>) -> Self {
        let mut log = Self::new();
        for game in self.games().cloned() {
            log.push(if ids.contains(&game.id) { game } else { game.without_replay() });
        }
        log
    }

    fn revise(&mut self, page: u64, change: impl FnOnce(&mut Vec<Finished>)) {
        if let Some(games) = self.pages.get_mut(&page) {
            change(Arc::make_mut(games));
            *self.revisions.entry(page).or_default() += 1;
        }
    }
}
