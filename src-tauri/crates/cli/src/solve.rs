use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use clap::Args;
use host::{Cancel, Deadline, cache};
use indicatif::{ProgressBar, ProgressStyle};
use puzzles::slide::{self, Size, Tables};
use puzzles::{Position, water};

use crate::input::{self, Entry};
use crate::report::Report;
use crate::{Failure, note, write_json};

#[derive(Args)]
pub(crate) struct Options {
    /// A file of puzzles, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Print a JSON line for each puzzle
    #[arg(long)]
    json: bool,
    /// The time for each puzzle
    #[arg(long, default_value = "10", value_name = "SECONDS", value_parser = seconds)]
    time_limit: Duration,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("give a number of seconds, 0 or more")
}

pub(crate) fn run(options: &Options, out: &mut dyn Write) -> Result<(), Failure> {
    let entries = input::read(&options.file)?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(options.threads.map_or(0, usize::from)).build();
    let pool = pool.map_err(|error| Failure::Refused(format!("can't start the threads: {error}")))?;
    let tables = tables_for(&entries);
    let cancel = Cancel::default();
    let deadline = Deadline::after(options.time_limit).or_when(cancel.clone());
    // A batch keeps the cores busy with a puzzle each. A lone puzzle gets them all.
    let alone = entries.len() == 1 && pool.current_num_threads() > 1;
    let next = AtomicUsize::new(0);
    let (sender, reports) = mpsc::channel();
    pool.in_place_scope(|scope| {
        for sender in std::iter::repeat_n(sender, pool.current_num_threads().min(entries.len())) {
            let (entries, tables, deadline, next, cancel) = (&entries, &tables, &deadline, &next, &cancel);
            scope.spawn(move |_| {
                for index in std::iter::repeat_with(|| next.fetch_add(1, Relaxed)) {
                    let Some(entry) = entries.get(index).filter(|_| !cancel.is_cancelled()) else { break };
                    let _ = sender.send((index, solve(entry, tables, deadline, alone)));
                }
            });
        }
        print_in_order(reports, entries.len(), options.json, out).inspect_err(|_| cancel.cancel())
    })?;
    if entries.iter().all(|entry| entry.position.is_ok()) { Ok(()) } else { Err(Failure::Reported) }
}

fn tables_for(entries: &[Entry]) -> Tables {
    let tables = Tables::default();
    let is_fifteen = |entry: &Entry| matches!(&entry.position, Ok(Position::Slide(slide)) if slide.size() == Size::FOUR && slide.is_solvable());
    if let Some(folder) = cache::default_folder()
        && entries.iter().any(is_fifteen)
        && !cache::load(&tables, &folder)
    {
        note("building the 4x4 tables, once");
        if let Err(error) = cache::build(&tables, &folder) {
            note(&format!("can't keep the tables in {}: {error}", folder.display()));
        }
    }
    tables
}

fn solve(entry: &Entry, tables: &Tables, deadline: &Deadline, alone: bool) -> Report {
    if let Ok(Position::Slide(slide)) = &entry.position {
        tables.prepare(slide.size());
    }
    let began = Instant::now();
    let report = deadline.run(|budget| match &entry.position {
        Ok(Position::Water(water)) => {
            let outcome = water::solve(water, &budget);
            Report::water(water, outcome, began.elapsed())
        }
        Ok(Position::Slide(slide)) => {
            let outcome = slide::solve(slide, tables, &if alone { budget.on_every_core() } else { budget });
            Report::slide(slide, outcome, began.elapsed())
        }
        Err(invalid) => Report::invalid(invalid),
    });
    report.with_id(entry.id.clone())
}

fn print_in_order(
    reports: mpsc::Receiver<(usize, Report)>,
    count: usize,
    json: bool,
    out: &mut dyn Write,
) -> std::io::Result<()> {
    // The bar draws itself only on a terminal.
    let style = ProgressStyle::with_template("{spinner} {bar:30} {pos}/{len} {elapsed}");
    let progress =
        ProgressBar::new(count as u64).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    if !progress.is_hidden() {
        progress.enable_steady_tick(Duration::from_millis(200));
    }
    let (mut waiting, mut printed) = (BTreeMap::new(), 0);
    for (index, report) in reports {
        waiting.insert(index, report);
        progress.inc(1);
        while let Some(report) = waiting.remove(&printed) {
            progress.suspend(|| if json { write_json(out, &report) } else { writeln!(out, "{report}") })?;
            printed += 1;
        }
    }
    progress.finish_and_clear();
    Ok(())
}
