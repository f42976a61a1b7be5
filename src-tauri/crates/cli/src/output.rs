use std::io::{self, IsTerminal, Write};

use crate::language::Language;

pub(crate) enum Failure {
    /// Some puzzles were invalid, and each has been reported in its place.
    Reported,
    /// By Ctrl-C, and the answers so far have been printed.
    Interrupted,
    Refused(String),
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// Unlike `eprintln!`, this can't panic.
pub(crate) fn note(message: &str) {
    let _ = writeln!(io::stderr(), "tubetile: {message}");
}

pub(crate) fn write_json(out: &mut dyn Write, value: &impl serde::Serialize) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string(value)?)
}

/// A puzzle's JSON line, and under it on a terminal its drawing.
pub(crate) fn write_puzzle(
    out: &mut dyn Write,
    line: &impl serde::Serialize,
    draw: impl FnOnce() -> String,
) -> io::Result<()> {
    write_json(out, line)?;
    if is_watched() { write_drawing(&draw()) } else { Ok(()) }
}

/// Whether a person reads the output, rather than a program.
pub(crate) fn is_watched() -> bool {
    io::stdout().is_terminal()
}

/// A program may match on the words, so it always gets English.
pub(crate) fn language() -> Language {
    if is_watched() { Language::of_system() } else { Language::english() }
}

/// The colours are dropped in a pipe, and under `NO_COLOR`.
pub(crate) fn write_drawing(drawing: &str) -> io::Result<()> {
    write!(anstream::stdout(), "{drawing}")
}
