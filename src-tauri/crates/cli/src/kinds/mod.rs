//! What differs by puzzle: the commands that deal, the drawings, and the words for a picture's doubts.

mod slide;
mod water;

use std::io::Write;

use clap::Subcommand;
use puzzles::water::Paint;
use puzzles::{Draft, Move, Position};

use crate::batch::Numbers;
use crate::language::Language;
use crate::output::Failure;

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Make new puzzles, as JSON lines
    #[command(subcommand)]
    Generate(Generate),
    /// Print levels of the water campaign, as JSON lines
    Level(Numbers),
    /// Print twists, the water levels under further rules, as JSON lines
    Twist(Numbers),
    /// Print levels of the sliding ladder, as JSON lines
    Ladder(Numbers),
}

#[derive(Subcommand)]
pub(crate) enum Generate {
    /// Solvable Water Sort levels, each with its par
    Water(water::dealing::Options),
    /// Uniformly scrambled, solvable sliding boards
    Slide(slide::dealing::Options),
}

impl Command {
    pub(crate) fn run(&self, out: &mut dyn Write) -> Result<(), Failure> {
        match self {
            Self::Generate(Generate::Water(options)) => water::dealing::generate(options, out),
            Self::Generate(Generate::Slide(options)) => slide::dealing::generate(options, out),
            Self::Level(numbers) => water::dealing::levels(numbers, out),
            Self::Twist(numbers) => water::dealing::twists(numbers, out),
            Self::Ladder(numbers) => slide::dealing::ladder(numbers, out),
        }
    }
}

/// A board, with the move that has just been made marked on it.
pub(crate) fn draw(draft: &Draft, made: Option<Move>, language: Language) -> String {
    match draft {
        Draft::Water(draft) => water::drawing::tubes(draft, made.and_then(Move::pour), language),
        Draft::Slide(draft) => slide::drawing::board(draft, made.and_then(Move::tile)),
    }
}

/// A later position, with the colours and the rows of the first.
pub(crate) fn redraft(position: &Position, first: &Draft) -> Draft {
    let mut draft = position.to_draft(first.paints());
    if let Draft::Water(tubes) = &mut draft {
        tubes.columns = first.columns();
    }
    draft
}

pub(crate) fn step(before: &Position, action: Move, paints: &[Paint], language: Language) -> String {
    let words = match before {
        Position::Water(before) => {
            action.pour().map(|pour| water::drawing::step(before, pour, paints, language))
        }
        Position::Slide(before) => action.tile().map(|tile| slide::drawing::step(before, tile, language)),
    };
    words.unwrap_or_default()
}

/// A whole solution in a line or two, for a puzzle whose moves are too many for a line each.
pub(crate) fn in_short(start: &Position, moves: &[Move], language: Language) -> Option<Vec<String>> {
    let Position::Slide(board) = start else { return None };
    let tiles: Vec<_> = moves.iter().copied().filter_map(Move::tile).collect();
    Some(language.pick(start.moves_in_words(moves, &[]), slide::drawing::chinese_moves(board, &tiles)))
}

/// A place in a picture's board, given from 0.
pub(crate) fn place(draft: &Draft, (outer, inner): (usize, usize), language: Language) -> String {
    let (outer, inner) = (outer + 1, inner + 1);
    match draft {
        Draft::Water(_) => {
            language.pick(format!("tube {outer}, layer {inner}"), format!("{outer} 号管第 {inner} 层"))
        }
        Draft::Slide(_) => {
            language.pick(format!("row {outer}, column {inner}"), format!("第 {outer} 行第 {inner} 列"))
        }
    }
}

pub(crate) fn likely_misreading(draft: &Draft, language: Language) -> &'static str {
    match draft {
        Draft::Water(_) => language.pick(
            "that no spare tube was missed, then the rule: whether a move carries one piece or the whole run",
            "有没有漏掉空管，再看规则：每步是移动一个，还是整段同色",
        ),
        Draft::Slide(_) => language.pick(
            "that no two tiles were mistaken for each other, then the rule: which goal the game has",
            "有没有两个方块认反，再看规则：游戏的目标是哪一种",
        ),
    }
}
