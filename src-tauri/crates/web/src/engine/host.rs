//! What `site/engine-worker.js` does for the engine.

use std::time::Duration;

use engine::{Callback, Clock};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Host;

    #[wasm_bindgen(method)]
    fn today(this: &Host) -> u32;

    #[wasm_bindgen(method)]
    fn seed(this: &Host) -> u64;

    #[wasm_bindgen(method)]
    pub(crate) fn send(this: &Host, channel: u32, json: &str);

    #[wasm_bindgen(method, js_name = startJob)]
    pub(crate) fn start_job(this: &Host, number: u32, lane: &str, json: &str, file: &[u8]);

    #[wasm_bindgen(method, js_name = stopJob)]
    pub(crate) fn stop_job(this: &Host, number: u32);

    #[wasm_bindgen(method, js_name = prepareTables)]
    pub(crate) fn prepare_tables(this: &Host, name: &str);

    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: JsValue, milliseconds: f64);
}

impl Clock for Host {
    fn now(&self) -> u64 {
        web::now() as u64
    }

    fn today(&self) -> u32 {
        Host::today(self)
    }

    fn seed(&self) -> u64 {
        Host::seed(self)
    }

    fn after(&self, delay: Duration, callback: Callback) {
        set_timeout(Closure::once_into_js(callback), delay.as_millis() as f64);
    }
}
