// Exports a very long history from the real app, imports it and restores its backup. `scripts/soak` runs it.
import assert from "node:assert/strict";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { saveAs } from "../../tests/support/desktop.js";
import { until } from "../../tests/support/driver.js";
import { launch } from "../../tests/support/edition.js";
import { Profile } from "../../tests/support/profile.js";
import { control } from "../../tests/support/selectors.js";
import { speedResults } from "./speed-results.mjs";

const RESULTS = 200_000;
const PATIENCE_MS = 30 * 60_000;
const waitFor = (app, selector) => until(() => app.count(selector), selector, PATIENCE_MS);
const openTransfer = (app) => app.click('[data-open="settings"]', control("transfer"));
const peakMegabytes = (app) =>
  Math.round(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${app.session.pid}/status`, "utf8"))[1] / 1000);

async function exportFrom(app) {
  const file = join(app.profile.root, `export-${Date.now()}.json`);
  await openTransfer(app);
  await app.click(control("export"));
  await saveAs(app, file);
  await until(() => existsSync(file), "the export", PATIENCE_MS);
  await app.act("close");
  return file;
}

async function replace(app) {
  await waitFor(app, '[data-action="replace"]');
  await app.act("replace");
  await waitFor(app, '[data-sheet="imported"]');
  await app.act("close");
}

const first = await launch(null, new Profile().with({ finished: speedResults(RESULTS), paged: true }));
const original = await exportFrom(first);
const exportPeak = peakMegabytes(first);
await first.kill();

const second = await launch(null, new Profile());
const blank = await exportFrom(second);
for (const file of [original, blank]) {
  await openTransfer(second);
  await second.choose(file);
  await replace(second);
}
await openTransfer(second);
await second.click(control("backup"));
await replace(second);
const importPeak = peakMegabytes(second);
await second.kill();

const third = await launch(null, second.profile);
const copy = readFileSync(await exportFrom(third));
await third.kill();
assert.ok(copy.equals(readFileSync(original)), "the export of the import differs");
assert.equal(copy.toString("latin1").match(/"replay":/g).length, RESULTS);
const megabytes = Math.round(statSync(original).size / 1e6);
console.log(
  `${RESULTS} Speed results, ${megabytes} MB, came back byte for byte through an import and a backup. ` +
    `The app's memory peaked at ${exportPeak} MB in the export, and ${importPeak} MB in the imports.`,
);
