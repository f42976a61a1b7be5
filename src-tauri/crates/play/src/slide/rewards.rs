use crate::rewards::{Material, Reward, World};

/// By chapter. Each begins with something that the player has not seen yet. None is ever moved or taken away.
pub(super) const REWARDS: &[&[Reward]] = &[
    &[Reward::Material(Material::Jelly), Reward::Trophy],
    &[Reward::Material(Material::Biscuit), Reward::World(World::Laboratory)],
    &[Reward::Material(Material::Bricks), Reward::World(World::Beach)],
    &[Reward::Material(Material::Felt), Reward::World(World::Teahouse)],
    &[Reward::Material(Material::Marble), Reward::World(World::Aurora)],
    &[Reward::Material(Material::Neon), Reward::World(World::Garden)],
    &[Reward::Material(Material::Jewel), Reward::Trophy],
    &[Reward::Material(Material::Gold), Reward::Trophy],
];
