use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use host::import::{self, Imported};
use puzzles::Invalid;
use puzzles::notation::{MAX_BYTES, decode};
use serde_json::Value;

use crate::Failure;

/// A batch or a picture may be larger than one puzzle's text, but not without end.
const MAX_FILE_BYTES: u64 = 256_000_000;

#[derive(Args)]
pub(crate) struct Source {
    /// A puzzle as text or a screenshot, or a puzzle a line in JSON; - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Tubes are written top first
    #[arg(long)]
    top_first: bool,
}

pub(crate) struct Entry {
    pub id: Option<Value>,
    pub imported: Result<Imported, Invalid>,
}

impl Source {
    pub(crate) fn entries(&self) -> Result<Vec<Entry>, Failure> {
        let bytes = self
            .bytes()
            .map_err(|error| Failure::Refused(format!("can't read {}: {error}", self.file.display())))?;
        let text = if import::is_picture(&bytes) { String::new() } else { decode(&bytes) };
        if !is_batch(&text) {
            return Ok(vec![self.entry(&bytes, &text)]);
        }
        let lines = text
            .split(['\n', '\r'])
            .map(str::trim)
            .filter(|line| !line.is_empty() && !line.starts_with(['#', '`']));
        let is_title = |line: &&str| !line.contains(['{', '}', '[', ']', '"']);
        Ok(lines.skip_while(is_title).map(|line| self.batch_entry(line)).collect())
    }

    /// A JSON line that has lost its start must not pass for typed tubes.
    fn batch_entry(&self, line: &str) -> Entry {
        if line.starts_with(['{', '[']) {
            return self.entry(line.as_bytes(), line);
        }
        Entry { id: None, imported: Err(Invalid::Json { detail: "the line does not begin with `{`".into() }) }
    }

    fn entry(&self, bytes: &[u8], text: &str) -> Entry {
        let json = (bytes.len() <= MAX_BYTES).then(|| serde_json::from_str::<Value>(text).ok()).flatten();
        Entry {
            id: json.and_then(|json| json.get("id").cloned()),
            imported: import::read(bytes, self.top_first),
        }
    }

    /// Stops just past the limit for one puzzle, unless this is a picture or a batch.
    fn bytes(&self) -> io::Result<Vec<u8>> {
        let mut input: Box<dyn Read> = if self.file == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(std::fs::File::open(&self.file)?)
        };
        let mut bytes = Vec::new();
        input.by_ref().take(MAX_BYTES as u64 + 2).read_to_end(&mut bytes)?;
        if bytes.len() > MAX_BYTES && (import::is_picture(&bytes) || is_batch(&decode(&bytes))) {
            input.take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;
        }
        if bytes.len() as u64 > MAX_FILE_BYTES {
            Err(io::Error::other("it is larger than 256 MB"))
        } else {
            Ok(bytes)
        }
    }
}

/// Whether the text has JSON objects a line each, rather than one spread over several lines.
fn is_batch(text: &str) -> bool {
    let lines = || text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    lines().count() > 1
        && !lines().any(|line| line.starts_with("solution:"))
        && lines().any(|line| line.starts_with('{') && line.ends_with('}'))
        && serde_json::from_str::<serde::de::IgnoredAny>(text).is_err()
}
