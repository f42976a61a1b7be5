//! What makes the solvers fit for a phone: memory, the first answer, cancelling and start-up.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use host::{Cancel, Deadline};
use puzzles::search::{Budget, Tables};
use puzzles::slide::{Goal, Size, Slide, scramble};
use puzzles::water::campaign;
use puzzles::{Position, Random};

use crate::sets::deal;

pub(crate) fn milliseconds(work: impl FnOnce()) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64() * 1000.0
}

fn slowest(times: impl Iterator<Item = f64>) -> f64 {
    times.fold(0.0, f64::max)
}

fn board(width: usize, height: usize) -> Position {
    Position::Slide(scramble(
        &Goal::blank_last(Size::new(width, height).expect("a valid size")),
        &mut Random::new(1, 0),
    ))
}

pub(crate) fn report(tables: &Tables) {
    let tiles = [1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15, 4, 8, 12, 0];
    let transposed =
        Position::Slide(Slide::new(&tiles, Goal::blank_last(Size::FOUR)).expect("a valid board"));
    let hard = [
        transposed,
        board(2, 8),
        board(5, 5),
        board(7, 7),
        board(10, 10),
        deal(20, 8, 4, 1),
        deal(20, 8, 3, 2),
        deal(20, 16, 12, 3),
    ];
    println!("tables: {:.1} MB (limit 32)", tables.large_bytes().unwrap_or(0) as f64 / 1e6);

    let first_answer = |board: Position| {
        milliseconds(|| {
            let outcome =
                Deadline::after(Duration::ZERO).run(|budget| board.solve(&Tables::default(), &budget));
            assert!(outcome.solution().is_some());
        })
    };
    let every_size = (2..=10).flat_map(|width| (2..=10).map(move |height| board(width, height)));
    println!(
        "first sliding solution, no tables yet, slowest size: {:.1} ms (limit 50)",
        slowest(every_size.map(first_answer))
    );

    let moments = [30, 300, 1500].into_iter().flat_map(|after| [(after, false), (after, true)]);
    let cancels = moments.flat_map(|(after, on_every_core)| {
        hard.iter().map(move |position| cancel_delay(position, tables, after, on_every_core))
    });
    println!("from cancel to return, slowest: {:.1} ms (limit 20)", slowest(cancels));

    let start = |_| milliseconds(|| _ = run_tubetile(&board(4, 4), "0"));
    println!(
        "warm `tubetile solve` on a 4x4, slowest of 10: {:.0} ms (limit 100)",
        slowest((0..10).map(start))
    );
    if let Some(peak) = hard[1..].iter().filter_map(|position| run_tubetile(position, "10")).max() {
        println!("peak memory of a whole 10 s `tubetile solve`: {:.0} MB (limit 200)", peak as f64 / 1e6);
    }

    let levels = (1..=10_000).map(|number| milliseconds(|| drop(campaign::level(number))));
    println!("slowest of levels 1 to 10,000 to deal: {:.0} ms (limit 100)", slowest(levels));
}

fn cancel_delay(position: &Position, tables: &Tables, after_ms: u64, on_every_core: bool) -> f64 {
    let cancel = Cancel::default();
    let deadline = Deadline::after(Duration::from_secs(10)).or_when(cancel.clone());
    let solve =
        |budget: Budget| position.solve(tables, &if on_every_core { budget.on_every_core() } else { budget });
    std::thread::scope(|scope| {
        let search = scope.spawn(|| deadline.run(solve));
        std::thread::sleep(Duration::from_millis(after_ms));
        cancel.cancel();
        milliseconds(|| drop(search.join()))
    })
}

/// Returns the peak of resident bytes, where the system tells it.
fn run_tubetile(position: &Position, seconds: &str) -> Option<u64> {
    let file = tempfile::NamedTempFile::new().expect("a scratch file");
    serde_json::to_writer(&file, position).expect("the puzzle");
    let mut command = Command::new(env!("CARGO_BIN_EXE_tubetile"));
    command.args(["solve", "--time-limit", seconds]).arg(file.path());
    peak_memory(&mut command)
}

/// Runs a command to its end, and gives the most bytes that it held, where the system tells.
pub(crate) fn peak_memory(command: &mut Command) -> Option<u64> {
    let mut child = command.stdout(Stdio::null()).spawn().expect("tubetile");
    let mut peak = None;
    while child.try_wait().expect("a status").is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let kilobytes = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<u64>().ok());
        peak = peak.max(kilobytes.map(|kilobytes| kilobytes * 1024));
        std::thread::sleep(Duration::from_millis(1));
    }
    peak
}
