//! The proofs of the 4×4.

use std::process::Command;
use std::time::Duration;

use host::cache;
use puzzles::search::{Outcome, TableFile, Tables};
use puzzles::slide::{Goal, Size, Slide};
use serde_json::Value;
use tempfile::TempDir;

use crate::race::race;
use crate::reference::Reference;
use crate::replay::solve_board;
use crate::sets::{self, Case};

const PROOF_LIMIT: Duration = Duration::from_secs(600);
/// The goal reflected in each diagonal, or nearly: its tiles are near home, but all in the wrong order.
const REFLECTIONS: [[u32; 16]; 2] = [
    [0, 15, 8, 3, 12, 11, 7, 4, 14, 10, 6, 5, 9, 13, 2, 1],
    [1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15, 4, 8, 12, 0],
];

/// Loads a set of tables from the user's cache, or builds it there.
pub(crate) fn prepare(file: &TableFile, tables: &Tables) {
    let folder = cache::default_folder().expect("a cache folder");
    if !cache::load(file, tables, &folder) {
        cache::build(file, tables, &folder).expect("a writable cache");
    }
}

pub(crate) fn ordinary(reference: Option<&Reference>, tables: &Tables) {
    let mut cases = sets::boards(reference, "korf100", Size::FOUR, 0);
    cases.extend(sets::fresh_boards(Size::FOUR, 100));
    race("4x4, Korf's and 100 fresh, proven shortest", &cases, reference, tables, 13.0);
}

pub(crate) fn hardest(reference: Option<&Reference>, tables: &Tables) {
    let baseline = reference.map(|reference| {
        let answers = reference.solve(&reference.cases("slide/korf100"));
        answers.iter().map(|answer| answer.seconds).sum::<f64>()
    });
    let beside_baseline = |seconds: f64| {
        let ratio = |baseline| format!(", {:.2}x the baseline's time for Korf's 100", seconds / baseline);
        baseline.map(ratio).unwrap_or_default()
    };
    for tiles in REFLECTIONS {
        let board = Slide::new(&tiles, Goal::blank_last(Size::FOUR)).expect("a board");
        let (outcome, seconds) = prove(&board, tables);
        let millions = outcome.states / 1_000_000;
        print!("{tiles:?}: {} moves, {millions} million nodes, {seconds:.1} s", outcome.lower_bound);
        println!("{}", beside_baseline(seconds));
    }
    let Some(cases) = reference.map(|reference| reference.cases("slide/hardest15")) else { return };
    let mut times = longest(&cases);
    let total: f64 = times.iter().sum();
    times.sort_by(f64::total_cmp);
    let [quickest, median, slowest] = [0, times.len() / 2, times.len() - 1].map(|place| times[place]);
    print!("{} boards of 80 moves: {quickest:.1} to {slowest:.1} s, median {median:.1}", times.len());
    println!("{}", beside_baseline(median));
    if let Ok(earlier) = std::env::var("EARLIER_TUBETILE") {
        println!(
            "the same: {:.2} times as long as the earlier build (target 1)",
            total / seconds_in(&earlier, &cases)
        );
    }
}

/// The seconds that each takes, with the tables that it asks for.
fn longest(cases: &[Case]) -> Vec<f64> {
    let tables = Tables::default();
    let time = |case: &Case| {
        prepare(case.board().table_file().expect("a 4x4"), &tables);
        let (outcome, seconds) = prove(case.board(), &tables);
        assert_eq!(Some(outcome.lower_bound), case.recorded);
        seconds
    };
    cases.iter().map(time).collect()
}

/// What another build of `tubetile` reports for them all. Its tables are kept apart from ours.
fn seconds_in(program: &str, cases: &[Case]) -> f64 {
    let scratch = TempDir::new().expect("a scratch folder");
    let input = scratch.path().join("boards.jsonl");
    let lines: Vec<_> =
        cases.iter().map(|case| serde_json::to_string(&case.position).expect("JSON")).collect();
    std::fs::write(&input, lines.join("\n")).expect("the input");
    let mut command = Command::new(program);
    command.args(["solve", "--json", "--threads", "1", "--time-limit", &PROOF_LIMIT.as_secs().to_string()]);
    let output = command.arg(input).env("XDG_CACHE_HOME", scratch.path()).output().expect(program);
    let reports = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    reports.map(|report| report.expect("JSON")["seconds"].as_f64().expect("a time")).sum()
}

/// With the seconds that it took.
fn prove(board: &Slide, tables: &Tables) -> (Outcome<u8>, f64) {
    let (outcome, took) = solve_board(board, tables, PROOF_LIMIT);
    assert!(outcome.is_optimal(), "no proof for {board:?}");
    (outcome, took.as_secs_f64())
}
