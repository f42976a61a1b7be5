//! Sliding goals other than the usual one, each beside the usual one.

use std::io::{Seek, Write};
use std::process::Command;
use std::time::Duration;

use puzzles::Random;
use puzzles::search::Tables;
use puzzles::slide::{Goal, NamedGoal, Size, Slide, scramble};
use serde_json::{Value, json};

use crate::race::TURNS;
use crate::reference::Reference;
use crate::replay::{DEFAULT_LIMIT, assert_solves, length, solve_board};
use crate::sets;

const PROVEN_BOARDS: u64 = 100;
const LARGE_SIZES: [(usize, usize); 4] = [(6, 3), (5, 5), (7, 7), (10, 10)];
const LARGE_BOARDS: u64 = 30;
const LARGE_LIMIT: Duration = Duration::from_millis(150);
/// The hardest kind of 4×4 goal: its blank is in no corner and on no diagonal, so it has no mirror image.
const BLANK_ON_AN_EDGE: [u32; 16] = [1, 0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

pub(crate) fn report(reference: Option<&Reference>, tables: &Tables) {
    blank_first(reference, tables);
    for name in [NamedGoal::Snake, NamedGoal::Spiral] {
        proofs(&name.to_string(), &Goal::named(name, Size::FOUR), tables);
    }
    proofs("a blank on an edge", &Goal::new(Size::FOUR, &BLANK_ON_AN_EDGE).expect("a goal"), tables);
    for (width, height) in LARGE_SIZES {
        lengths(Size::new(width, height).expect("a valid size"), tables);
    }
}

/// Korf's paper has the blank first. Its boards are the set's, turned half round and numbered backwards.
fn as_printed(board: &Slide) -> Slide {
    let renumber = |&tile: &u8| if tile == 0 { 0 } else { 16 - u32::from(tile) };
    let tiles: Vec<_> = board.tiles().iter().rev().map(renumber).collect();
    Slide::new(&tiles, Goal::named(NamedGoal::BlankFirst, Size::FOUR)).expect("a board")
}

fn blank_first(reference: Option<&Reference>, tables: &Tables) {
    let cases = sets::boards(reference, "korf100", Size::FOUR, PROVEN_BOARDS);
    let mut printed_boards = Vec::new();
    let mut lengths = Vec::new();
    let mut usual_time = Duration::ZERO;
    let mut printed_time = Duration::ZERO;
    for case in &cases {
        let usual = case.board();
        let printed = as_printed(usual);
        let turn = |_| [usual, &printed].map(|board| solve_board(board, tables, DEFAULT_LIMIT));
        let turns: Vec<_> = (0..TURNS).map(turn).collect();
        let best_time = |side: usize| turns.iter().map(|turn| turn[side].1).min().expect("a turn");
        usual_time += best_time(0);
        printed_time += best_time(1);
        let [(usual_outcome, _), (outcome, _)] = &turns[0];
        assert!(outcome.is_optimal(), "no proof for {printed:?}");
        assert_eq!(outcome.lower_bound, case.recorded.unwrap_or(usual_outcome.lower_bound));
        lengths.push(outcome.lower_bound);
        printed_boards.push(printed);
    }
    assert_eq!(lengths_from_tubetile(&printed_boards), lengths);
    println!(
        "4x4 to blank_first: {} boards proven, {} moves in all, as tubetile finds too, in {:.2} of the usual goal's time",
        cases.len(),
        lengths.iter().sum::<usize>(),
        printed_time.div_duration_f64(usual_time)
    );
}

fn lengths_from_tubetile(boards: &[Slide]) -> Vec<usize> {
    let mut input = tempfile::tempfile().expect("a scratch file");
    for board in boards {
        writeln!(input, "{}", json!(board)).expect("the input");
    }
    input.rewind().expect("the input");
    let output = Command::new(env!("CARGO_BIN_EXE_tubetile")).args(["solve", "--json"]).stdin(input).output();
    let output = String::from_utf8(output.expect("tubetile").stdout).expect("text");
    let checked_length = |(line, board): (&str, &Slide)| {
        let mut answer: Value = serde_json::from_str(line).expect("JSON");
        assert_eq!(answer["optimal"], true, "{line}");
        let moves: Vec<u8> = serde_json::from_value(answer["moves"].take()).expect("moves");
        assert_solves(board, &moves);
        moves.len()
    };
    output.lines().zip(boards).map(checked_length).collect()
}

/// The first board's time includes building the goal's tables.
fn proofs(name: &str, goal: &Goal, tables: &Tables) {
    let run = |seed| solve_board(&scramble(goal, &mut Random::new(seed, 0)), tables, DEFAULT_LIMIT);
    let runs: Vec<_> = (0..PROVEN_BOARDS).map(run).collect();
    assert!(runs.iter().all(|(outcome, _)| outcome.solution().is_some()));
    let proven = runs.iter().filter(|(outcome, _)| outcome.is_optimal()).count();
    let nodes: u64 = runs.iter().map(|(outcome, _)| outcome.states).sum();
    let mut times: Vec<_> = runs.iter().map(|&(_, took)| took).collect();
    times.sort_unstable();
    println!(
        "4x4 to {name}: {proven} of {PROVEN_BOARDS} proven, mean {} nodes, median {:.1?}, slowest {:.1?}",
        nodes / PROVEN_BOARDS,
        times[times.len() / 2],
        times[times.len() - 1]
    );
}

/// The goals take turns, so that a change in the machine's pace falls on all alike.
fn lengths(size: Size, tables: &Tables) {
    let goals =
        [NamedGoal::BlankLast, NamedGoal::Snake, NamedGoal::Spiral].map(|name| Goal::named(name, size));
    let mut totals = [0.0; 3];
    for seed in 0..LARGE_BOARDS {
        for (goal, total) in goals.iter().zip(&mut totals) {
            let board = scramble(goal, &mut Random::new(seed, 0));
            let (outcome, _) = solve_board(&board, tables, LARGE_LIMIT);
            *total += length(&outcome) as f64;
        }
    }
    let [usual, snake, spiral] = totals;
    println!(
        "{}x{}, {LARGE_LIMIT:?}: {LARGE_BOARDS} boards, mean {:.1} moves to the usual goal, snake {:.3} of that, spiral {:.3} (target 1.1)",
        size.width(),
        size.height(),
        usual / LARGE_BOARDS as f64,
        snake / usual,
        spiral / usual
    );
}
