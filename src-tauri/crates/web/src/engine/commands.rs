//! Hands the page's commands to the engine.

use std::rc::Rc;
use std::sync::Arc;

use engine::{Engine, Payload, Reply, Sink, Store, Surroundings};
use js_sys::{Promise, Uint8Array};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;

use crate::host::Host;
use crate::scheduler::Workers;
use crate::store::Files;

/// The name of the screen that is open, to return to after a reload.
const SCREEN_FILE: &str = "screen.json";

#[wasm_bindgen]
pub struct WebEngine {
    engine: Rc<Engine>,
    host: Host,
    files: Files,
    workers: Workers,
}

#[wasm_bindgen]
impl WebEngine {
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host, files: Files, locale: String, link_address: String) -> Self {
        let workers = Workers::new(host.clone());
        let engine = Engine::start(
            Arc::new(host.clone()),
            Arc::new(files.clone()),
            Arc::new(workers.clone()),
            Surroundings { locale: Some(locale), link_address },
        );
        if let Ok(screen) = serde_json::from_slice(&files.read(SCREEN_FILE).unwrap_or_default()) {
            engine.return_to(screen);
        }
        Self { engine: Rc::new(engine), host, files, workers }
    }

    /// Resolves to JSON or bytes, or rejects with JSON.
    #[wasm_bindgen(js_name = callWithJson)]
    pub fn call_with_json(&self, name: String, json: &str) -> Result<Promise, JsError> {
        let arguments: Value = serde_json::from_str(json)?;
        let sink = arguments["channel"].as_u64().map(|channel| self.sink(channel as u32));
        Ok(self.call(name, Payload::Json(arguments, sink)))
    }

    #[wasm_bindgen(js_name = callWithBytes)]
    pub fn call_with_bytes(&self, name: String, bytes: Vec<u8>) -> Promise {
        self.call(name, Payload::Bytes(bytes))
    }

    #[wasm_bindgen(js_name = takeResult)]
    pub fn take_result(&self, job: u32, json: &str) -> Result<(), JsError> {
        Ok(self.workers.take_result(job, json)?)
    }

    #[wasm_bindgen(js_name = endJob)]
    pub fn end_job(&self, job: u32) {
        self.workers.forget(job);
    }

    #[wasm_bindgen(js_name = exportProgress)]
    pub fn export_progress(&self) -> Result<Vec<u8>, JsError> {
        let mut bytes = Vec::new();
        self.engine.export(&mut bytes)?;
        Ok(bytes)
    }

    fn call(&self, name: String, payload: Payload) -> Promise {
        let engine = self.engine.clone();
        let files = self.files.clone();
        future_to_promise(async move {
            let answer = engine.call(&name, payload).await;
            note_screen(&engine, &files);
            match answer {
                Ok(Reply::Json(json)) => Ok(json.into()),
                Ok(Reply::Bytes(bytes)) => Ok(Uint8Array::from(&bytes[..]).buffer().into()),
                Err(failure) => Err(json!(failure).to_string().into()),
            }
        })
    }

    fn sink(&self, channel: u32) -> Sink {
        let host = self.host.clone();
        Box::new(move |json| {
            host.send(channel, &json);
            // A worker never outlives its page.
            true
        })
    }
}

fn note_screen(engine: &Engine, files: &Files) {
    let screen = json!(engine.screen_name()).to_string().into_bytes();
    if files.read(SCREEN_FILE).ok().as_ref() != Some(&screen) {
        // This store's writes can't fail.
        let _ = files.overwrite(SCREEN_FILE, &screen);
    }
}
