// Levels whose lower layers are hidden.
import assert from "node:assert/strict";
import { test } from "node:test";
import { currentView } from "../../support/backend.js";
import { open } from "../../support/edition.js";
import { STILL } from "../../support/profile.js";
import { CHOOSE, MENU, control } from "../../support/selectors.js";

test("mystery shows only what has been uncovered, even to the page", async (t) => {
  const app = await open(t, "water");
  await app.click(CHOOSE, control("free"), control("mystery"), '[data-level="1"]');
  assert.match((await app.state()).board, /^(\?\?\?\w\/){3}\/$/);
  const sent = (await currentView(app)).game;
  assert.deepEqual([sent.board.tubes[0].layers.slice(0, 3), sent.par, sent.pointer], [[null, null, null], null, null]);
  await app.tubes(1, 4);
  const [uncovered, , , poured] = (await app.state()).board.split("/");
  assert.match(uncovered, /^\?*\w$/);
  assert.equal(await app.count("[data-outlook]"), 0);
  await app.act("undo");
  assert.equal((await app.state()).board.split("/")[0], uncovered + poured);
  await app.act("solve", "speed", "speed");
  await app.find(".win");
  assert.equal(await app.count("[data-stars]"), 0);
});

test("Mystery's How to play explains hidden layers, and promises no par", async (t) => {
  const app = await open(t, "water", { settings: STILL });
  await app.click(MENU, control("rules"));
  assert.match(await app.text(".sheet-body"), /Par is/);
  assert.doesNotMatch(await app.text(".sheet-body"), /hidden/);
  await app.act("close");
  await app.click(CHOOSE, control("free"), control("mystery"), '[data-level="1"]');
  await app.click(MENU, control("rules"));
  assert.match(await app.text(".sheet-body"), /question mark is hidden/);
  assert.doesNotMatch(await app.text(".sheet-body"), /Par|stars/);
});

test("Mystery offers no list of steps", async (t) => {
  const app = await open(t, "water", { settings: STILL });
  await app.click(CHOOSE, control("free"), control("mystery"), '[data-level="1"]');
  await app.act("solve", "pause");
  await app.find('[data-advice="move"]');
  assert.equal(await app.count('[data-open="steps"]'), 0);
});
