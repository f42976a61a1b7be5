import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { ROOT, SITE } from "../../support/paths.js";

const NETWORK = join(ROOT, "src-tauri/crates/puzzles/src/slide/solver/learned/networks/small.bin");

test("the module that a first visit waits for leaves the sliding solver to the other", () => {
  const build = readdirSync(SITE, { withFileTypes: true }).find((entry) => entry.isDirectory()).name;
  const hasSolver = (name) =>
    gunzipSync(readFileSync(join(SITE, build, "shell", name))).includes(readFileSync(NETWORK));
  assert.deepEqual([hasSolver("engine.bin"), hasSolver("jobs.bin")], [false, true]);
});
