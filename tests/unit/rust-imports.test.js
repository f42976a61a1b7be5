// The test of each crate's layers is only as good as this reading of imports.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileCircles, moduleCircles } from "../support/rust-imports.js";

const amongFiles = (files) => fileCircles(new Map(Object.entries(files)));
const amongModules = (files) => moduleCircles(new Map(Object.entries(files)));

test("a circle of Rust modules is found however the path is written", () => {
  const crate = { "lib.rs": "pub use a::A as First; pub use a::*;", "a.rs": "use crate::b::B; pub struct A;" };
  const withB = (code) => ({ ...crate, "b/mod.rs": `pub struct B; ${code}` });
  for (const code of [
    "use crate::a::A;",
    "use crate::First;",
    "use crate::A;",
    "use super::{a::{self}, b};",
    "fn make() { crate::First::new() }",
    'fn show() { println!("{}", crate::First::new()) }',
    "fn make() { if ready && let Some(16..) = size { crate::First::new() } }",
  ]) {
    for (const circlesOf of [amongFiles, amongModules]) {
      assert.deepEqual(circlesOf(withB(code)), ["a.rs → b/mod.rs, b/mod.rs → a.rs"], code);
    }
  }
  for (const code of [
    "/// See [crate::First].",
    'const NAME: &str = "crate::First";',
    "use other::A;",
    "#[cfg(test)] mod tests { use crate::First; }",
  ]) {
    assert.deepEqual([...amongFiles(withB(code)), ...amongModules(withB(code))], [], code);
  }
});

test("a child may take what its parent re-exports, but not what a parent that calls it defines", () => {
  const crate = {
    "lib.rs": "mod p;",
    "p/mod.rs": "pub use base::Base; struct Own; fn run() { child::run() }",
    "p/base.rs": "pub struct Base;",
  };
  assert.deepEqual(amongFiles({ ...crate, "p/child.rs": "use super::Base; fn run() {}" }), []);
  assert.deepEqual(amongFiles({ ...crate, "p/child.rs": "use super::Own; fn run() {}" }), [
    "p/mod.rs → p/child.rs, p/child.rs → p/mod.rs",
  ]);
});

test("two folders that import each other are a circle, though no file is in one", () => {
  const crate = {
    "lib.rs": "mod a; mod b;",
    "a/mod.rs": "mod high; pub mod low;",
    "a/high.rs": "use crate::b::B;",
    "a/low.rs": "pub struct Low;",
  };
  for (const code of ["use crate::a::low::Low;", "pub use crate::a::low::Low;"]) {
    const sources = { ...crate, "b.rs": `pub struct B; ${code}` };
    assert.deepEqual(amongFiles(sources), []);
    assert.deepEqual(amongModules(sources), ["a/high.rs → b.rs, b.rs → a/low.rs"], code);
  }
});
