//! Deals the tiles of the sliding ladder: `cargo run -p puzzles --example ladder`.
//!
//! Each line of `levels.txt` keeps its first five words, and gets a board of exactly that par. The
//! line's number is the seed, so a second run changes nothing.

use std::error::Error;
use std::{fs, io};

use puzzles::search::{Budget, Tables};
use puzzles::slide::{Goal, NamedGoal, Size, Slide, solve};
use puzzles::{Puzzle, Random};

const TABLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/slide/ladder/levels.txt");
/// Keeps these seeds apart from those of the other series.
const SERIES: u64 = 6 << 32;
/// Moves that take a tile away from home are what a beginner can't see. A level needs none until
/// its par is well past this, and then one for every `MOVES_PER_DETOUR`.
const PLAIN_PAR: usize = 8;
const MOVES_PER_DETOUR: usize = 4;
/// Beyond this par, a level may need any number of them.
const LONGEST_GENTLE_PAR: usize = 20;

fn main() -> Result<(), Box<dyn Error>> {
    let tables = Tables::default();
    tables.build_large(&mut io::sink())?;
    let mut table = String::new();
    for (line, number) in fs::read_to_string(TABLE)?.lines().zip(1..) {
        let words: Vec<_> = line.split_whitespace().collect();
        let [width, height, goal, face, par, ..] = words[..] else {
            return Err(format!("line {number} has fewer than five words").into());
        };
        let name = NamedGoal::from_name(goal).ok_or(format!("line {number} names no goal"))?;
        let solved = Slide::at_goal(Goal::named(name, Size::new(width.parse()?, height.parse()?)?));
        let board = deal(&solved, par.parse()?, &tables, &mut Random::new(SERIES | number, 0));
        let tiles: Vec<_> = board.tiles().iter().map(u8::to_string).collect();
        table += &format!("{width} {height} {goal:11} {face} {par:>2} {}\n", tiles.join(","));
    }
    Ok(fs::write(TABLE, table)?)
}

fn deal(solved: &Slide, par: usize, tables: &Tables, random: &mut Random) -> Slide {
    // Two rows leave too few boards to choose among.
    let is_narrow = solved.size().width().min(solved.size().height()) == 2;
    let most_detours = par.saturating_sub(PLAIN_PAR) / MOVES_PER_DETOUR;
    loop {
        let board = walk_to_par(solved.clone(), par, tables, random);
        let detours = (par - board.manhattan()) / 2;
        if is_narrow || par > LONGEST_GENTLE_PAR || detours <= most_detours {
            return board;
        }
    }
}

/// A random walk that never steps straight back. A step changes the par by one, so the walk can
/// take as many as are missing before it is measured again.
fn walk_to_par(mut board: Slide, par: usize, tables: &Tables, random: &mut Random) -> Slide {
    let mut last_tile = 0;
    loop {
        let outcome = solve(&board, tables, &Budget::untimed());
        assert!(outcome.is_optimal(), "no proof for {board:?}");
        if outcome.lower_bound == par {
            return board;
        }
        for _ in outcome.lower_bound..par {
            let mut tiles = board.moves();
            tiles.retain(|&tile| tile != last_tile);
            last_tile = random.pick(&tiles).expect("every cell has two neighbours");
            board.play(last_tile);
        }
    }
}
