//! A puzzle and its solution, drawn for a person.

use puzzles::{Draft, Move, Position, Puzzle};

use crate::kinds;
use crate::language::Language;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Boards {
    /// The moves follow it as a list.
    First,
    /// The first, and the one after each move.
    All,
}

pub(crate) fn solution(
    draft: &Draft,
    start: &Position,
    moves: &[Move],
    boards: Boards,
    language: Language,
) -> String {
    let mut drawing = format!("\n{}\n", kinds::draw(draft, None, language));
    if let Some(lines) = kinds::in_short(start, moves, language)
        && boards == Boards::First
        && !moves.is_empty()
    {
        drawing.extend(lines.iter().map(|line| format!("  {line}\n")));
        return drawing;
    }
    let mut position = start.clone();
    for (number, &action) in (1..).zip(moves) {
        drawing += &format!("  {number:>3}. {}\n", kinds::step(&position, action, draft.paints(), language));
        position.play(action);
        if boards == Boards::All {
            drawing += &kinds::draw(&kinds::redraft(&position, draft), Some(action), language);
            drawing.push('\n');
        }
    }
    drawing
}
