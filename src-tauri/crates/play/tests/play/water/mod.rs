mod colours;
mod editing;
mod guide;
mod mystery;
mod other_game;
pub(crate) mod rules;
mod special_tubes;
