//! The worlds and stoppers that the player may choose.

use puzzles::Kind;
use serde::Serialize;
use ts_rs::TS;

use crate::chapters::STARS_FOR_REWARD;
use crate::records::StarCount;
use crate::rewards::{GIFTS, PRIZES, Reward};
use crate::settings::Settings;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Wardrobe {
    pub offers: Vec<Offer>,
    /// The stars in a chapter that earn its reward.
    pub price: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Offer {
    pub reward: Reward,
    /// The chapter that has yet to earn it.
    pub locked_until: Option<u32>,
}

pub(crate) fn wardrobe(stars: &StarCount) -> Wardrobe {
    let gifts = GIFTS.map(|reward| Offer { reward, locked_until: None });
    let prizes = PRIZES.into_iter().zip(1..).map(|(reward, chapter)| {
        let is_earned = Kind::ALL.iter().any(|&kind| stars.rewards(kind).any(|earned| earned == reward));
        Offer { reward, locked_until: (!is_earned).then_some(chapter) }
    });
    Wardrobe { offers: gifts.into_iter().chain(prizes).collect(), price: STARS_FOR_REWARD }
}

/// Whether the player has all that new settings choose. What was chosen before may stay.
pub(crate) fn is_allowed(new: &Settings, old: &Settings, wardrobe: impl FnOnce() -> Wardrobe) -> bool {
    let world = new.world.filter(|_| new.world != old.world).map(|world| Reward::World { world });
    let stopper = (new.stopper != old.stopper).then_some(Reward::Stopper { stopper: new.stopper });
    let chosen: Vec<_> = world.into_iter().chain(stopper).collect();
    let is_barred = |offer: &Offer| offer.locked_until.is_some() && chosen.contains(&offer.reward);
    chosen.is_empty() || !wardrobe().offers.iter().any(is_barred)
}
