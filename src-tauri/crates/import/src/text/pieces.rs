//! Cuts a text's items at one kind of break, and gives each piece the statements that are about it.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};

use super::page::{Break, Item};
use super::statement::Statement;

/// Statements are copied to each puzzle that they are about, so there is a limit to them.
pub(super) const MAX_SHARED: usize = 32;

/// Whether nothing is stated between the lines, so that all of them are under the same statements.
pub(super) fn is_uninterrupted(items: &[Item]) -> bool {
    let is_line = |item: &Item| matches!(item, Item::Line(_));
    let (first, last) = (items.iter().position(is_line), items.iter().rposition(is_line));
    first
        .zip(last)
        .is_some_and(|(first, last)| !items[first..last].iter().any(|item| matches!(item, Item::Said(..))))
}

/// The items of each piece. Every piece has a line, and the statements that are about it.
pub(super) fn cut(items: &[Item], kind: Break) -> Vec<Vec<Item>> {
    let mut pieces: Vec<Vec<Item>> = Vec::new();
    // What has come since the last line.
    let mut waiting = Vec::new();
    let is_cut = |item: &Item| matches!(item, Item::Break(other) if *other == kind);
    for (index, item) in items.iter().enumerate() {
        // A line of dashes is an empty tube, unless the text is being cut there.
        if kind == Break::Dashes && index > 0 && is_cut(&items[index - 1]) && is_dashes(item) {
            continue;
        }
        waiting.push(item.clone());
        if !matches!(item, Item::Line(_)) {
            continue;
        }
        let begins = if kind == Break::Line { Some(0) } else { waiting.iter().position(is_cut) };
        match (pieces.last_mut(), begins) {
            (Some(piece), None) => piece.append(&mut waiting),
            (Some(piece), Some(at)) => {
                let next = hand_back(piece, waiting.split_off(at));
                piece.append(&mut waiting);
                pieces.push(next);
            }
            (None, _) => pieces.push(std::mem::take(&mut waiting)),
        }
    }
    if let Some(piece) = pieces.last_mut() {
        piece.append(&mut waiting);
    }
    share_statements(items, &mut pieces);
    pieces
}

fn is_dashes(item: &Item) -> bool {
    matches!(item, Item::Line(line) if line.trim().chars().all(|mark| mark == '-'))
}

/// A goal, a solution or a count of spares comes after its puzzle, unless that has its own already.
fn hand_back(previous: &mut Vec<Item>, between: Vec<Item>) -> Vec<Item> {
    let mut next = Vec::new();
    let mut is_past_heading = false;
    let mut stated: HashSet<_> = previous.iter().filter_map(kind_stated).collect();
    for item in between {
        is_past_heading |= matches!(item, Item::Break(Break::Heading));
        let follows = matches!(
            &item,
            Item::Said(Statement::Goal(_) | Statement::Solution(_) | Statement::Spares(_), _)
        );
        if follows && !is_past_heading && kind_stated(&item).is_some_and(|kind| stated.insert(kind)) {
            previous.push(item);
        } else {
            next.push(item);
        }
    }
    next
}

/// What is stated just once, above every puzzle or below them all, is about them all.
fn share_statements(items: &[Item], pieces: &mut [Vec<Item>]) {
    let is_outside = |item: &&Item| !matches!(item, Item::Line(_));
    let is_general = |item: &&Item| {
        matches!(item, Item::Said(Statement::Goal(_) | Statement::TopFirst(_) | Statement::Balls(_), _))
    };
    let below = items.iter().rev().take_while(is_outside).filter(is_general);
    let above = items.iter().take_while(is_outside).filter(|item| matches!(item, Item::Said(..)));
    for item in above.chain(below).take(MAX_SHARED) {
        let is_about_one = matches!(item, Item::Said(Statement::Solution(_) | Statement::Unclear, _));
        if !is_about_one && count_alike(items, item) == 1 {
            for piece in pieces.iter_mut().filter(|piece| count_alike(piece, item) == 0) {
                piece.insert(0, item.clone());
            }
        }
    }
}

/// How many items state the same kind of thing as this one.
fn count_alike(items: &[Item], item: &Item) -> usize {
    items.iter().filter(|other| kind_stated(other) == kind_stated(item)).count()
}

fn kind_stated(item: &Item) -> Option<Discriminant<Statement>> {
    if let Item::Said(statement, _) = item { Some(discriminant(statement)) } else { None }
}
