//! Our own links, alone or among other words.

use puzzles::link::{Link, find_codes};

use crate::{ImportError, Reading};

/// Empty if the text has no link. Where it has, the words around are a message, and are not read.
pub(super) fn read_links(text: &str) -> Vec<Result<Reading, ImportError>> {
    find_codes(text).into_iter().map(read_link).collect()
}

fn read_link(code: &str) -> Result<Reading, ImportError> {
    let Link { start, win, .. } = Link::read(code)?;
    let solution = win.filter(|win| !win.has_spare).map(|win| win.line).unwrap_or_default();
    Ok(Reading { solution, ..Reading::new(start.to_draft(&[]), Vec::new()) })
}
