import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/paths.js";

const run = (script, args, env) =>
  spawnSync(join(ROOT, "scripts", script), args, { env: { ...process.env, ...env }, encoding: "utf8" });

test("with no display, scripts/play says so in one line and builds nothing", () => {
  const { status, stdout, stderr } = run("play", [], { DISPLAY: undefined, WAYLAND_DISPLAY: undefined });
  assert.deepEqual([status, stdout], [1, ""]);
  assert.match(stderr, /^.*needs a display.*tubetile.*\n$/);
});

test("scripts/test refuses an unknown area before it runs any, and lists the areas", () => {
  const { status, stdout, stderr } = run("test", ["lint", "nonsense"]);
  assert.deepEqual([status, stdout], [2, ""]);
  assert.match(stderr, /no area 'nonsense'.*lint.*puzzles.*water/s);
});
