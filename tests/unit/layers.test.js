// The crates' layers. ESLint holds the page's.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileCircles, moduleCircles } from "../support/rust-imports.js";
import { RUST_FOLDERS, sourcesIn } from "../support/sources.js";

for (const folder of RUST_FOLDERS) {
  const sources = sourcesIn(folder, /\.rs$/);

  test(`the top-level modules of ${folder} form layers`, () => {
    assert.deepEqual(moduleCircles(sources), []);
  });

  test(`no file of ${folder} is in an import circle`, () => {
    assert.deepEqual(fileCircles(sources), []);
  });
}
