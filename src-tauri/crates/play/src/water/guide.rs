//! Leads a player to the hidden layers of a level in another maker's game.

use std::iter::once;

use puzzles::search::Budget;
use puzzles::water::hidden::{self, Remainder};
use puzzles::water::uncover::{self, Guidance, Next};
use puzzles::water::{MAX_COLOURS, Pour, Water, WaterDraft};
use puzzles::{Invalid, Move, Position};
use serde::Serialize;
use ts_rs::TS;

use super::board::WaterBoard;
use crate::contract::{Carried, MovePart, OtherGame, Spot};

/// The next stretch of uncovering a level. See `puzzles::water::uncover`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Guide {
    /// The player must first take back every pour.
    pub restart: bool,
    /// Before the first of `pours`, then after each.
    pub boards: Vec<WaterBoard>,
    pub pours: Vec<(Pour, Carried)>,
    /// The tube and layer to name after them. With none, the guide is to be asked again.
    pub ask: Option<Spot>,
    /// The colours that the counts allow there.
    pub choices: Vec<u8>,
    /// If so, any pours only serve to show whether hidden layers stay behind.
    pub all_known: bool,
    /// Must be settled before anything else.
    pub unsettled: Option<UnsettledPour>,
}

/// The last pour had another layer of its colour hidden under it. Some games pour that too, and in
/// others it stays, so that the pour must be made again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct UnsettledPour {
    pub pour: Pour,
    pub colour: u8,
    /// How many layers the pour has moved in all, once that one has gone too.
    pub moved: usize,
    /// Whether the layer had never come to light before this pour.
    pub was_unseen: bool,
    /// Whether the other game is known to leave hidden layers behind.
    pub stays: bool,
}

impl Guide {
    pub(crate) fn new(
        start: &WaterDraft,
        other: &OtherGame,
        made: &[Pour],
        budget: &Budget,
    ) -> Result<Self, Invalid> {
        if let Some(guide) = Self::about_last_pour(start, other, made) {
            return Ok(guide);
        }
        let Guidance { restart, water, mut pours, then } = uncover::guide(start, made, budget)?;
        let hidden = left_behind(start, other, if restart { &[] } else { made });
        let all_known = then == Next::Solve;
        if all_known && !restart && other.hidden_stay.is_none() {
            pours = hidden::trial(&water, &hidden, budget);
        }
        let mut parts = hidden::parts(&water, &hidden, &pours);
        // What the other game did with such a pour has to be settled before the next.
        let unsure = parts.iter().position(|part| part.leaves_some);
        parts.truncate(unsure.map_or(parts.len(), |index| index + 1));
        let ask = match then {
            Next::Ask { tube, layer } if unsure.is_none() => Some((tube, layer)),
            _ => None,
        };
        Ok(Self {
            restart,
            boards: once(&water).chain(parts.iter().map(|part| &part.after)).map(board).collect(),
            pours: parts.iter().map(|part| (part.pour, (part.colour, part.layers))).collect(),
            ask,
            choices: ask.map_or_else(Vec::new, |spot| possible_colours(start, spot)),
            all_known,
            unsettled: None,
        })
    }

    /// `None` if the last pour has moved all that it should.
    fn about_last_pour(start: &WaterDraft, other: &OtherGame, made: &[Pour]) -> Option<Self> {
        let is_as_noted = other.made.iter().copied().eq(made.iter().copied().map(Move::Pour));
        let moved = other.moved.filter(|_| is_as_noted)?;
        let Remainder { board: if_stayed, next, was_unseen, .. } = hidden::remainder(start, made, moved)?;
        let unsettled = UnsettledPour {
            pour: next.pour,
            colour: next.colour,
            moved: moved + next.layers,
            was_unseen,
            stays: other.hidden_stay == Some(true),
        };
        Some(Self { boards: vec![board(&if_stayed)], unsettled: Some(unsettled), ..Self::default() })
    }
}

pub(crate) fn left_behind(start: &WaterDraft, other: &OtherGame, made: &[Pour]) -> Vec<Spot> {
    if other.hidden_stay == Some(false) { Vec::new() } else { hidden::left_behind(start, made) }
}

pub(crate) fn in_parts(start: &Water, left_behind: &[Spot], pours: &[Pour]) -> Vec<MovePart> {
    let part = |part: hidden::Part| MovePart {
        action: Move::Pour(part.pour),
        carried: (part.colour, part.layers),
        after: Position::Water(part.after),
    };
    hidden::parts(start, left_behind, pours).into_iter().map(part).collect()
}

/// The search holds each unknown layer as a colour beyond the palette, which a draft has as `None`.
fn board(water: &Water) -> WaterBoard {
    let mut board = WaterBoard::new(water, &[]);
    for (tube, layers) in board.tubes.iter_mut().zip(WaterDraft::of(water).tubes) {
        tube.layers = layers;
        tube.complete = false;
    }
    board
}

fn possible_colours(start: &WaterDraft, (tube, layer): Spot) -> Vec<u8> {
    let fits = |&colour: &u8| {
        let mut named = start.clone();
        named.tubes[tube][layer] = Some(colour);
        named.check().is_ok()
    };
    (0..MAX_COLOURS as u8).filter(fits).collect()
}
