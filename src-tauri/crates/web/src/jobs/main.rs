//! The module that searches and reads, for `site/job-worker.js`.

#![allow(unreachable_pub, reason = "`wasm_bindgen` exports what is `pub`")]

use std::io::{self, Read, Write};
use std::sync::LazyLock;

use engine::Job;
use puzzles::TABLE_FILES;
use puzzles::search::{TableFile, Tables};
use wasm_bindgen::prelude::*;
use web::{Client, run_job};

static TABLES: LazyLock<Tables> = LazyLock::new(Tables::default);

#[wasm_bindgen]
extern "C" {
    /// A file of tables. It passes a part at a time, as WebAssembly's memory never shrinks.
    pub type TableStream;

    #[wasm_bindgen(method, js_name = read)]
    fn read_into(this: &TableStream, buffer: &mut [u8]) -> usize;

    #[wasm_bindgen(method, js_name = write)]
    fn append(this: &TableStream, bytes: &[u8]);
}

const PART_BYTES: usize = 1 << 20;

fn main() {}

#[wasm_bindgen(js_name = runJob)]
pub fn run(json: &str, file: Vec<u8>, client: &Client) -> Result<(), JsError> {
    let mut next = Some(Job::unpack(json, file)?);
    while let Some(job) = next {
        next = run_job(job, client, |job, budget| Some(job.run(&TABLES, budget)))?;
    }
    Ok(())
}

/// Returns false if they are damaged or from another version.
#[wasm_bindgen(js_name = loadTables)]
pub fn load_tables(name: &str, mut file: TableStream) -> Result<bool, JsError> {
    Ok((table_file(name)?.load)(&TABLES, &mut file))
}

#[wasm_bindgen(js_name = buildTables)]
pub fn build_tables(name: &str, mut file: TableStream) -> Result<(), JsError> {
    Ok((table_file(name)?.build)(&TABLES, &mut file)?)
}

fn table_file(name: &str) -> Result<&'static TableFile, JsError> {
    TABLE_FILES.iter().find(|file| file.file_name == name).ok_or_else(|| JsError::new("no such tables"))
}

impl Read for TableStream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = buffer.len().min(PART_BYTES);
        Ok(self.read_into(&mut buffer[..count]))
    }
}

impl Write for TableStream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = bytes.len().min(PART_BYTES);
        self.append(&bytes[..count]);
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
