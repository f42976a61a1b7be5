//! The engine's store, over the files of `site/files.js`.

use std::io::{self, Cursor, ErrorKind};
use std::time::Duration;

use engine::{Blob, Details, Fill, Store, is_expendable};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Files;

    #[wasm_bindgen(method, js_name = names)]
    fn list(this: &Files) -> Vec<String>;

    #[wasm_bindgen(method)]
    fn get(this: &Files, name: &str) -> Option<File>;

    #[wasm_bindgen(method)]
    fn put(this: &Files, name: &str, bytes: &[u8], is_expendable: bool);

    #[wasm_bindgen(method)]
    fn delete(this: &Files, name: &str);

    type File;

    #[wasm_bindgen(method, getter)]
    fn bytes(this: &File) -> js_sys::Uint8Array;

    #[wasm_bindgen(method, getter, js_name = writtenAt)]
    fn written_at(this: &File) -> f64;
}

impl Files {
    fn find(&self, name: &str) -> io::Result<File> {
        self.get(name).ok_or(ErrorKind::NotFound.into())
    }
}

/// All that one task changes is stored in one transaction, so every write is whole.
impl Store for Files {
    fn names(&self) -> Vec<String> {
        self.list()
    }

    fn details(&self, name: &str) -> io::Result<Details> {
        let file = self.find(name)?;
        let written_at = Duration::from_millis(file.written_at() as u64);
        Ok(Details { bytes: file.bytes().length().into(), written_at })
    }

    fn open(&self, name: &str) -> io::Result<Box<dyn Blob>> {
        Ok(Box::new(Cursor::new(self.read(name)?)))
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        Ok(self.find(name)?.bytes().to_vec())
    }

    fn write_whole(&self, name: &str, fill: Fill) -> io::Result<()> {
        let mut bytes = Vec::new();
        fill(&mut bytes)?;
        self.overwrite(name, &bytes)
    }

    fn overwrite(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.put(name, bytes, is_expendable(name));
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.overwrite(to, &self.read(from)?)?;
        self.remove(from)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.find(name)?;
        self.delete(name);
        Ok(())
    }
}
