import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/paths.js";
import { NOTICES, shippedCrates } from "../support/shipped.js";

const notices = readFileSync(NOTICES, "utf8");

test("the notices credit the crates that are shipped, and no others", () => {
  const lists = [...notices.matchAll(/^\* ([\w-]+@\d+\.\d+\.[^:]+):/gm)].map(([, list]) => list.replace(/\s+/g, " "));
  const credited = new Set(lists.flatMap((list) => list.replaceAll("@", " ").split(", ")));
  const shipped = shippedCrates();
  const missing = shipped.filter((crate) => !credited.has(crate));
  const gone = [...credited].filter((crate) => !shipped.includes(crate));
  assert.ok(shipped.length > 100);
  assert.deepEqual([...missing, ...gone], [], `Run scripts/make-notices, for ${[...missing, ...gone].join(", ")}`);
});

test("the notices credit each font that the digit model was trained on", () => {
  const [, fonts] = readFileSync(join(ROOT, "scripts/train-digits"), "utf8").match(/TRAINING_FONTS = """([^"]+)/);
  const credited = notices.match(/== Fonts ==[^=]+/)[0].split(/[\s,]+/);
  for (const font of fonts.split(/\s+/)) assert.ok(credited.includes(font), font);
});

test("the notices hold no path, registry address or gap", () => {
  assert.doesNotMatch(notices, /\.cargo\/|\/(home|root|tmp|Users)\/|registry\+|crates\.io|NOT FOUND/);
});

test("the notices hold nothing that lintian takes for zlib", () => {
  assert.doesNotMatch(notices, /(in|de)flate \d/);
});
