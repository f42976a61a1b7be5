use std::io::Write;

use import::{ImportError, Reading};
use puzzles::link::Link;

use crate::explain;
use crate::input::Source;
use crate::output::{Failure, language, note};

pub(crate) fn run(source: &Source, out: &mut dyn Write) -> Result<(), Failure> {
    let mut result = Ok(());
    for (number, entry) in (1..).zip(source.entries()?) {
        match entry.reading.and_then(code_of) {
            Ok(code) => writeln!(out, "{}#{code}", host::link_address())?,
            Err(invalid) => {
                note(&format!("puzzle {number}: {}", explain::problem(&invalid, language())));
                result = Err(Failure::Reported);
            }
        }
    }
    result
}

fn code_of(Reading { draft, .. }: Reading) -> Result<String, ImportError> {
    let start = draft.position()?;
    start.check_playable()?;
    Ok(Link::of_puzzle(start).code()?)
}
