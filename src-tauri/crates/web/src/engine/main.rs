//! The module that a first game needs: the engine, and the jobs that deal.

#![allow(unreachable_pub, reason = "`wasm_bindgen` exports what is `pub`")]

mod commands;
mod dealer;
mod host;
mod scheduler;
mod store;

fn main() {}
