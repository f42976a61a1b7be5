//! The looks that play earns, and those that the player has chosen.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Each is a folder of `ui/worlds`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum World {
    Dusk,
    Laboratory,
    Beach,
    Teahouse,
    Aurora,
    Garden,
    Plain,
}

/// A container's shape, in place of the world's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Glassware {
    Milk,
    Potion,
    Amphora,
    Lantern,
    Bamboo,
    Perfume,
    Goblet,
    Rocket,
}

/// What containers stand on, in place of the world's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Shelf {
    Marble,
    Books,
    Cloud,
    Candy,
    Neon,
    Gold,
}

/// What closes a finished container.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Stopper {
    #[default]
    Cork,
    Gem,
    Acorn,
    Shell,
    Star,
    Crown,
    Strawberry,
    Mushroom,
    Duck,
    Candle,
    Snowflake,
    Moon,
}

/// What pieces are made of, in place of the world's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Material {
    Jelly,
    Biscuit,
    Felt,
    Marble,
    Bricks,
    Neon,
    Jewel,
    Gold,
}

/// Each type but the trophy is a field of [`Outfit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", content = "name", rename_all = "snake_case")]
pub enum Reward {
    World(World),
    Vessel(Glassware),
    Shelf(Shelf),
    Stopper(Stopper),
    Material(Material),
    Trophy,
}

/// Every player has these.
pub(crate) const GIFTS: [Reward; 3] =
    [Reward::World(World::Dusk), Reward::World(World::Plain), Reward::Stopper(Stopper::Cork)];

/// What the player has chosen. With no world, it follows the journey, and the rest follow the world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Outfit {
    pub world: Option<World>,
    pub vessel: Option<Glassware>,
    pub shelf: Option<Shelf>,
    pub stopper: Stopper,
    pub material: Option<Material>,
}

impl Outfit {
    pub(crate) fn rewards(self) -> impl Iterator<Item = Reward> {
        let chosen = [
            self.world.map(Reward::World),
            self.vessel.map(Reward::Vessel),
            self.shelf.map(Reward::Shelf),
            Some(Reward::Stopper(self.stopper)),
            self.material.map(Reward::Material),
        ];
        chosen.into_iter().flatten()
    }
}
