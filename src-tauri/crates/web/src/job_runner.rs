//! What `site/job-worker.js` calls: running jobs, and the tables that they use.

use std::io::{self, Read, Write};

use engine::Job;
use js_sys::Uint8Array;
use puzzles::TABLE_FILES;
use puzzles::search::{Budget, TableFile, Tables};
use wasm_bindgen::prelude::*;

use crate::host::now;

#[wasm_bindgen]
extern "C" {
    /// Whoever waits for a job.
    pub type Client;

    #[wasm_bindgen(method)]
    fn report(this: &Client, json: &str);

    #[wasm_bindgen(method, js_name = hasLeft)]
    fn has_left(this: &Client, now: f64) -> bool;
}

#[wasm_bindgen]
#[derive(Default)]
pub struct JobRunner {
    tables: Tables,
}

#[wasm_bindgen]
impl JobRunner {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn run(&self, json: &str, file: Vec<u8>, client: &Client) -> Result<(), JsError> {
        let mut next = Some(Job::unpack(json, file)?);
        while let Some(job) = next.filter(|_| !client.has_left(now())) {
            let began = now();
            let allowed = job.allowance().as_secs_f64() * 1000.0;
            let spent = || {
                let now = now();
                if client.has_left(now) { 1.0 } else { (now - began) / allowed }
            };
            let (result, rest) = job.run(&self.tables, Budget::new(&spent));
            client.report(&serde_json::to_string(&result)?);
            next = rest;
        }
        Ok(())
    }

    /// Returns false if they are damaged or from another version.
    #[wasm_bindgen(js_name = loadTables)]
    pub fn load_tables(&self, name: &str, bytes: Uint8Array) -> Result<bool, JsError> {
        Ok((table_file(name)?.load)(&self.tables, &mut OutsideReader(bytes)))
    }

    /// Returns their file, in parts.
    #[wasm_bindgen(js_name = buildTables)]
    pub fn build_tables(&self, name: &str) -> Result<Vec<Uint8Array>, JsError> {
        let mut parts = OutsideWriter(Vec::new());
        (table_file(name)?.build)(&self.tables, &mut parts)?;
        Ok(parts.0)
    }
}

fn table_file(name: &str) -> Result<&'static TableFile, JsError> {
    TABLE_FILES.iter().find(|file| file.file_name == name).ok_or_else(|| JsError::new("no such tables"))
}

/// WebAssembly's memory never shrinks, so a large file stays outside it.
struct OutsideReader(Uint8Array);

impl Read for OutsideReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = buffer.len().min(self.0.length() as usize);
        self.0.subarray(0, count as u32).copy_to(&mut buffer[..count]);
        self.0 = self.0.subarray(count as u32, self.0.length());
        Ok(count)
    }
}

struct OutsideWriter(Vec<Uint8Array>);

impl Write for OutsideWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.push(bytes.into());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
