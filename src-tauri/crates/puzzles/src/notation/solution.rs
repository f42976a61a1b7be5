//! Short text for a puzzle and its solution, and the moves of such a text.

use serde_json::json;

use super::colours;
use crate::slide::{Direction, Slide};
use crate::water::{Finish, Pour};
use crate::{Draft, Invalid, Move, Position, Puzzle};

const MAX_MOVES: usize = 100_000;

/// Text that reads back as this puzzle, with these moves.
pub fn write(draft: &Draft, moves: &[Move]) -> String {
    let puzzle = match draft {
        Draft::Slide { size, tiles } => {
            let row = |row: &[u32]| row.iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
            tiles.chunks(size.width()).map(row).collect::<Vec<_>>().join("/")
        }
        Draft::Water(water) => {
            let tube = |tube: &Vec<Option<u8>>| {
                tube.iter().map(|layer| layer.map_or('?', colours::letter)).collect::<String>()
            };
            let loose = if water.finish == Finish::Loose { "loose\n" } else { "" };
            let letters = water.tubes.iter().map(tube).collect::<Vec<_>>().join("/");
            let reads_back = |text: &String| match super::read(text.as_bytes(), false)
                .map(|reading| reading.draft)
            {
                Ok(Draft::Water(read)) => {
                    (read.capacity, &read.tubes, read.finish) == (water.capacity, &water.tubes, water.finish)
                }
                _ => false,
            };
            // The shortest form that is not ambiguous. A tube can even spell a word, such as `RED`.
            let forms = [
                format!("{loose}{letters}"),
                format!("{loose}{} {}\n{letters}", water.tubes.len(), water.capacity),
            ];
            let literal = || {
                json!({"capacity": water.capacity, "tubes": water.tubes, "finish": water.finish}).to_string()
            };
            forms.into_iter().find(reads_back).unwrap_or_else(literal)
        }
    };
    let pour = |action: &Move| {
        if let Move::Pour(Pour { from, to }) = action {
            Some(format!("{}-{}", from + 1, to + 1))
        } else {
            None
        }
    };
    let tile = |action: &Move| if let Move::Tile(tile) = action { Some(*tile) } else { None };
    match draft.position() {
        _ if moves.is_empty() => puzzle,
        Ok(Position::Slide(slide)) => {
            format!("{puzzle}\nsolution: {}", slide.spell(&moves.iter().filter_map(tile).collect::<Vec<_>>()))
        }
        _ => format!("{puzzle}\nsolution: {}", moves.iter().filter_map(pour).collect::<Vec<_>>().join(" ")),
    }
}

/// The moves must be legal and end in a win.
pub(super) fn read(text: &str, draft: &Draft) -> Result<Vec<Move>, Invalid> {
    let mut position = draft.position()?;
    let mut moves = Vec::new();
    let mut play = |pick: &dyn Fn(&Position) -> Option<Move>| {
        let action =
            pick(&position).filter(|&action| moves.len() < MAX_MOVES && position.play(action).is_some());
        moves.push(action.ok_or(Invalid::BadSolution { step: moves.len() + 1 })?);
        Ok(())
    };
    if matches!(draft, Draft::Water(_)) {
        let numbers: Vec<_> =
            text.split(|letter: char| !letter.is_ascii_digit()).filter(|word| !word.is_empty()).collect();
        for pair in numbers.chunks(2) {
            let tube = |at: usize| pair.get(at)?.parse::<u8>().ok()?.checked_sub(1);
            play(&|_| Some(Move::Pour(Pour { from: tube(0)?, to: tube(1)? })))?;
        }
    } else {
        let letters: String = text.to_ascii_uppercase().split([' ', ',']).collect();
        for (at, letter) in letters.match_indices(|letter: char| !letter.is_ascii_digit()) {
            let digits: String =
                letters[at + letter.len()..].chars().take_while(char::is_ascii_digit).collect();
            let direction = "ULRD".find(letter).map(|index| Direction::ALL[index]);
            let next = |slide: &Slide| slide.tiles_towards(direction?).next().map(Move::Tile);
            for _ in 0..if digits.is_empty() { 1 } else { digits.parse().unwrap_or(usize::MAX) } {
                play(&|position| next(position.slide()?))?;
            }
        }
    }
    if position.is_solved() { Ok(moves) } else { Err(Invalid::BadSolution { step: moves.len() + 1 }) }
}
