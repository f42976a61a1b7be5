//! Two devices' libraries as one.

use super::achievements::Achievements;
use super::games::Library;
use super::progress::BestAverage;
use crate::game::Game;
use crate::kinds::Mode;
use crate::records::{Finished, merge_results, other_id};

/// A game, and whether another has replaced it.
struct Held {
    game: Game,
    is_replaced: bool,
}

impl Library {
    /// What this device chose last stays as it is. `best_averages` finds those of a run of results.
    pub(crate) fn merged(
        &mut self,
        other: &mut Self,
        now: u64,
        best_averages: impl Fn(&[&Finished]) -> Vec<BestAverage>,
    ) -> Self {
        let logs = [&mut *self, &mut *other].map(|library| library.achievements.results().log().clone());
        let results = merge_results(&logs[0], &logs[1]);
        let mut progress = self.progress().merged(other.progress());
        let of_sides = logs.iter().flat_map(|log| best_averages(&log.games().collect::<Vec<_>>()));
        progress.keep_averages(of_sides, &best_averages(&results.iter().collect::<Vec<_>>()));

        let mut held = Vec::new();
        for one in self.held_with(other, now) {
            let was_decided_elsewhere =
                !one.game.is_decided() && results.iter().any(|result| result.decides(&one.game));
            if !was_decided_elsewhere {
                add(&mut held, one);
            }
        }
        let (mut games, mut replaced) = (Vec::new(), Vec::new());
        for (opened, Held { mut game, is_replaced }) in (0..).zip(held) {
            game.info.opened = opened;
            if is_replaced { replaced.push(game) } else { games.push(game) }
        }
        Self::new(games, replaced, Achievements::new(progress, || results))
    }

    /// The latest last. Each puzzle goes on from this device's game, unless the other is further on its journey.
    fn held_with(&self, other: &Self, now: u64) -> Vec<Held> {
        let other_leads = |held: &Held| {
            let journey = Mode::on_journey(held.game.kind(), 1);
            other.progress().reached(journey) > self.progress().reached(journey)
        };
        let (later, mut earlier): (Vec<_>, Vec<_>) = other.held(now).partition(other_leads);
        earlier.retain(|held| !held.game.is_spent());
        earlier.into_iter().chain(self.held(now)).chain(later).collect()
    }

    fn held(&self, now: u64) -> impl Iterator<Item = Held> {
        let hold = move |game: &Game, is_replaced| {
            let mut game = game.clone();
            game.update_clock(false, now);
            Held { game, is_replaced }
        };
        let replaced = self.replaced().iter().map(move |game| hold(game, true));
        replaced.chain(self.games().iter().map(move |game| hold(game, false)))
    }
}

/// An earlier merge may have given one game to both devices. If each has played on in it, it is now two.
fn add(held: &mut Vec<Held>, mut new: Held) {
    let Some(index) = held.iter().position(|old| old.game.info.id == new.game.info.id) else {
        return held.push(new);
    };
    let mut old = held.remove(index);
    let rank =
        |held: &Held| (held.game.history.log().len(), held.game.history.log().to_owned(), held.game.time(0));
    if rank(&old) > rank(&new) {
        std::mem::swap(&mut old, &mut new);
    }
    if new.game.history.continues(&old.game.history) {
        new.is_replaced &= old.is_replaced;
    } else {
        old.game.info.id = other_id(old.game.info.id, old.game.history.log());
        add(held, old);
    }
    held.push(new);
}
