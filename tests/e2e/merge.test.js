// Bringing another device's progress in, and beginning again.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launch, relaunch } from "../support/edition.js";
import { EXPORT } from "../support/paths.js";
import { Profile, STILL, perfectLevels } from "../support/profile.js";
import { CHOOSE, control } from "../support/selectors.js";
import { mergeFile, openTransfer, summaryRow } from "../support/sharing.js";

const VETERAN = { settings: { ...STILL, theme: "dark" }, progress: { level: 5 }, finished: perfectLevels(4) };

test("the sheet shows what is gained, a merge keeps it all, and a second gains nothing", async (t) => {
  const app = await launch(t, new Profile().with(VETERAN));
  await openTransfer(app);
  await app.choose(EXPORT);
  assert.deepEqual(await summaryRow(app, "finished"), ["4", "2", "6", "+2"]);
  assert.deepEqual(await summaryRow(app, "level"), ["5", "2", "5", ""]);
  await app.act("close");
  await mergeFile(app, EXPORT);

  const again = await relaunch(t, app, '"result_count":6');
  assert.equal(await again.attribute("html", "data-theme"), "dark");
  await openTransfer(again);
  await again.choose(EXPORT);
  assert.deepEqual(await summaryRow(again, "in_progress"), ["2", "2", "2", ""]);
  assert.deepEqual(await summaryRow(again, "finished"), ["6", "2", "6", ""]);
  await again.act("close");
  await again.open("water");
  assert.equal(await again.text(CHOOSE), "Level 2");
});

test("Start afresh clears the progress and keeps the settings, and its backup brings it back", async (t) => {
  const app = await launch(t, new Profile().with(VETERAN));
  const level = () => app.text('[data-game="water"]');
  await openTransfer(app);
  await app.click(control("afresh"));
  await app.act("start-afresh");
  await app.find('[data-sheet="imported"]');
  await app.act("close");
  assert.match(await level(), /Level 1$/);
  assert.equal(await app.attribute("html", "data-theme"), "dark");
  await openTransfer(app);
  await app.click(control("backup"));
  await app.act("merge");
  await app.find('[data-sheet="imported"]');
  assert.match(await level(), /Level 5$/);
});
