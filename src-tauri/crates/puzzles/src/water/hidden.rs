//! Pours in a game where a hidden layer stays behind, even under its own colour.
//!
//! The layer comes to light, and the same pour is made again. So one pour by our rules is several
//! *parts* there, and both games have the same board after the last. In a game that pours it all at
//! once the further parts do no harm: the colour is gone or the target is full, so they are refused.

use super::discoveries::Spot;
use super::position::UNKNOWN;
use super::{Pour, PourRule, Water, WaterDraft, ease, solve};
use crate::Puzzle;
use crate::search::Budget;

/// What one pour moves in such a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub pour: Pour,
    pub colour: u8,
    pub layers: usize,
    /// Whether the pour has to be made again.
    pub leaves_some: bool,
    pub after: Water,
}

/// The hidden layers that a pour should have moved, and was not seen to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remainder {
    /// The board if they stayed behind.
    pub board: Water,
    /// The part that would move the first of them.
    pub next: Part,
    /// Whether that layer was hidden for certain, as it had never come to light.
    pub was_unseen: bool,
}

/// The layers that a pour may leave behind: those under their own colour that are still hidden
/// after the pours `made`.
pub fn left_behind(start: &WaterDraft, made: &[Pour]) -> Vec<Spot> {
    if start.check().is_err() || start.pour == PourRule::One {
        return Vec::new();
    }
    let mut water = start.clone().deduced().as_seen();
    let mut hidden = start.hidden_layers();
    keep_buried(&mut hidden, &water);
    hidden.retain(|&(tube, layer)| {
        let layers = water.tube(tube as u8);
        layers[layer] != UNKNOWN && layers[layer] == layers[layer + 1]
    });
    for &pour in made {
        water.play(pour);
        keep_buried(&mut hidden, &water);
    }
    hidden
}

/// Cuts each pour into its parts. An illegal pour has none.
pub fn parts(start: &Water, hidden: &[Spot], pours: &[Pour]) -> Vec<Part> {
    let mut water = start.clone();
    let mut hidden = hidden.to_vec();
    let mut parts = Vec::new();
    for &pour in pours {
        while let Some(part) = first_part(&water, &hidden, pour) {
            water = part.after.clone();
            keep_buried(&mut hidden, &water);
            let is_last = !part.leaves_some;
            parts.push(part);
            if is_last {
                break;
            }
        }
    }
    parts
}

/// What is left of the last of the pours `made`, if only `moved` of its layers have gone.
pub fn remainder(start: &WaterDraft, made: &[Pour], moved: usize) -> Option<Remainder> {
    start.check().ok()?;
    let (&last, earlier) = made.split_last()?;
    let mut board = start.clone().deduced().as_seen().after(earlier)?;
    if board.amount(last) <= moved {
        return None;
    }
    board.move_layers(last, moved);
    let next = first_part(&board, &left_behind(start, earlier), last)?;
    let top = (usize::from(last.from), board.tube(last.from).len() - 1);
    Some(Remainder { board, next, was_unseen: !start.discoveries.named_earlier.contains(&top) })
}

/// A solution's pours up to the first that shows whether hidden layers stay behind. There are none
/// if the solution is the same either way.
pub fn trial(water: &Water, hidden: &[Spot], budget: &Budget) -> Vec<Pour> {
    if hidden.is_empty() {
        return Vec::new();
    }
    let outcome = solve(water, budget);
    let mut pours = ease::easiest_order(water, outcome.solution().unwrap_or_default());
    let telling = parts(water, hidden, &pours).iter().position(|part| part.leaves_some);
    pours.truncate(telling.map_or(0, |index| index + 1));
    pours
}

/// A layer is in sight for good once it has been on top.
fn keep_buried(hidden: &mut Vec<Spot>, water: &Water) {
    let top = |tube: usize| water.tubes().nth(tube).map_or(0, |layers| layers.len().saturating_sub(1));
    hidden.retain(|&(tube, layer)| layer < top(tube));
}

fn first_part(water: &Water, hidden: &[Spot], pour: Pour) -> Option<Part> {
    let amount = Some(water.amount(pour)).filter(|&amount| amount > 0)?;
    let (&colour, under) = water.tube(pour.from).split_last().filter(|&(&top, _)| top != UNKNOWN)?;
    let is_in_sight = |&layer: &usize| !hidden.contains(&(pour.from.into(), layer));
    let layers = amount.min(1 + (0..under.len()).rev().take_while(is_in_sight).count());
    let mut after = water.clone();
    after.move_layers(pour, layers);
    Some(Part { pour, colour, layers, leaves_some: layers < amount, after })
}
