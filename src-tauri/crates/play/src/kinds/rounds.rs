//! The puzzles that are dealt for a rating.

use puzzles::search::Budget;
use puzzles::water::twist::{self, Rule};
use puzzles::{Kind, Position, Random, slide, water};
use serde::{Deserialize, Serialize};

use super::Tag;
use crate::contract::Deal;

/// Every rule has been introduced by this twist.
const LAST_INTRODUCTION: u32 = 9;

/// What a puzzle should be like.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Wish {
    pub rating: u16,
    /// It may have these.
    pub allowed: Vec<Tag>,
    /// It must have this.
    pub wanted: Option<Tag>,
    /// The puzzle before it.
    pub unlike: Option<Position>,
}

impl Tag {
    fn rule(self) -> Option<Rule> {
        match self {
            Self::Water(rule) => Some(rule),
            Self::Slide(_) => None,
        }
    }
}

pub(crate) fn deal_for(kind: Kind, wish: Wish, random: &mut Random, budget: &Budget) -> Deal {
    match kind {
        Kind::Water => {
            let order = water::quick::Order {
                rating: wish.rating,
                allowed: wish.allowed.into_iter().filter_map(Tag::rule).collect(),
                wanted: wish.wanted.and_then(Tag::rule),
                unlike: if let Some(Position::Water(before)) = wish.unlike { Some(before) } else { None },
            };
            crate::water::rated(water::quick::deal(&order, random, budget))
        }
        Kind::Slide => {
            let unlike = if let Some(Position::Slide(before)) = &wish.unlike { Some(before) } else { None };
            let rated = slide::quick::deal(wish.rating, unlike, random, budget);
            Deal::rated(Position::Slide(rated.slide), rated.par, rated.rating)
        }
    }
}

/// The rules that a player has to be shown before they meet them, in the order of the journey.
pub(crate) fn taught_tags(kind: Kind) -> Vec<Tag> {
    match kind {
        Kind::Water => introducing_twists().map(|(rule, _)| Tag::Water(rule)).collect(),
        Kind::Slide => Vec::new(),
    }
}

/// The tiny level that shows a rule.
pub(crate) fn introduction(tag: Tag) -> Option<Deal> {
    let (rule, number) = introducing_twists().find(|&(rule, _)| Some(rule) == tag.rule())?;
    let start = Position::Water(twist::level(number).water);
    Some(Deal { hides_pieces: rule == Rule::Hidden, ..Deal::without_par(start) })
}

fn introducing_twists() -> impl Iterator<Item = (Rule, u32)> {
    (1..=LAST_INTRODUCTION).filter_map(|number| Some((twist::outline(number).teaches?, number)))
}

/// Where the journey starts for a player who is placed at a rating.
pub(crate) fn first_level(kind: Kind, rating: u16) -> u32 {
    match kind {
        Kind::Water => water::quick::first_level(rating),
        Kind::Slide => slide::quick::first_level(rating),
    }
}
