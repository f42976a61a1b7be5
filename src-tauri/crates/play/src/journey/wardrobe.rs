//! The looks that the player may choose.

use puzzles::Kind;
use serde::Serialize;
use ts_rs::TS;

use crate::chapters::STARS_FOR_REWARD;
use crate::kinds;
use crate::records::StarCount;
use crate::rewards::{GIFTS, Outfit, Reward};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Wardrobe {
    pub offers: Vec<Offer>,
    /// The stars in a chapter that earn its reward.
    pub price: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Offer {
    pub reward: Reward,
    /// The chapter that earns it. A gift has none.
    pub chapter: Option<u32>,
    /// The games whose chapter of that number does.
    pub games: Vec<Kind>,
    pub is_owned: bool,
}

pub(crate) fn wardrobe(stars: &StarCount) -> Wardrobe {
    let gift = |reward| Offer { reward, chapter: None, games: Vec::new(), is_owned: true };
    let mut offers = Vec::from(GIFTS.map(gift));
    for &kind in Kind::ALL {
        for (chapter, reward) in looks_of(kind) {
            let is_owned = stars.rewards(kind).any(|earned| earned == reward);
            match offers.iter_mut().find(|offer| offer.reward == reward) {
                Some(offer) => {
                    offer.games.push(kind);
                    offer.is_owned |= is_owned;
                }
                None => offers.push(Offer { reward, chapter: Some(chapter), games: vec![kind], is_owned }),
            }
        }
    }
    Wardrobe { offers, price: STARS_FOR_REWARD }
}

/// All that a journey earns but its trophies, each with its chapter.
fn looks_of(kind: Kind) -> impl Iterator<Item = (u32, Reward)> {
    let chapters = (1..).zip(kinds::features(kind).rewards);
    let rewards =
        chapters.flat_map(|(chapter, rewards)| rewards.iter().map(move |&reward| (chapter, reward)));
    rewards.filter(|&(_, reward)| reward != Reward::Trophy)
}

/// Whether the player owns all that a new outfit chooses. What was chosen before may stay.
pub(crate) fn is_allowed(new: Outfit, old: Outfit, wardrobe: impl FnOnce() -> Wardrobe) -> bool {
    let chosen: Vec<_> =
        new.rewards().filter(|&reward| old.rewards().all(|before| before != reward)).collect();
    let is_barred = |offer: &Offer| !offer.is_owned && chosen.contains(&offer.reward);
    chosen.is_empty() || !wardrobe().offers.iter().any(is_barred)
}
