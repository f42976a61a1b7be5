//! `tubetile`: the solvers and generators on the command line.

mod generate;
mod input;
mod read;
mod report;
mod solve;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Solves and generates Water Sort and sliding puzzles.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Solve each puzzle in a file
    Solve(solve::Options),
    /// Print the puzzle in a text or a screenshot, as a JSON line
    Read(input::Source),
    /// Make new puzzles, as JSON lines
    #[command(subcommand)]
    Generate(generate::Kind),
    /// Print levels of the water campaign, as JSON lines
    Level(generate::Levels),
}

enum Failure {
    /// Some puzzles were invalid, and each has been reported in its place.
    Reported,
    Refused(String),
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

fn main() -> ExitCode {
    let out = &mut io::stdout().lock();
    let result = match Arguments::parse().command {
        Command::Solve(options) => solve::run(&options, out),
        Command::Read(source) => read::run(&source, out),
        Command::Generate(kind) => generate::puzzles(&kind, out),
        Command::Level(levels) => generate::levels(&levels, out),
    };
    let (message, status) = match result {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Reported) => return ExitCode::from(2),
        // The reader has all that it wants, as with `| head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => (format!("can't write the output: {error}"), 1),
        Err(Failure::Refused(message)) => (message, 2),
    };
    note(&message);
    ExitCode::from(status)
}

/// Unlike `eprintln!`, this can't panic.
fn note(message: &str) {
    let _ = writeln!(io::stderr(), "tubetile: {message}");
}

fn write_json(out: &mut dyn Write, value: &impl serde::Serialize) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string(value)?)
}
