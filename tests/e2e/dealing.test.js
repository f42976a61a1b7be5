// Asking for a new puzzle, which may take a while.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { open } from "../support/edition.js";
import { KEY } from "../support/page.js";
import { CHOOSE, choice, control } from "../support/selectors.js";

test("a custom game follows its settings, and impossible ones say what to relax", async (t) => {
  const app = await open(t, "water");
  await app.click(
    CHOOSE,
    control("free"),
    control("custom"),
    choice("spare", "more"),
    choice("capacity", "less"),
    control("min_moves"),
  );
  await app.press("9", "0");
  await app.act("start");
  assert.match(await app.text(".problem"), /Lower the lowest par/);
  await app.click(control("min_moves"));
  await app.press(KEY.end, KEY.backspace, KEY.backspace);
  await app.act("start");
  const tubes = (await app.state()).board.split("/");
  assert.deepEqual(
    tubes.map((tube) => tube.length),
    [3, 3, 3, 3, 3, 3, 3, 0, 0, 0],
  );
  await app.act("new");
  assert.notDeepEqual((await app.state()).board.split("/"), tubes);
});

test("presets and any other size can be chosen", async (t) => {
  const app = await open(t, "slide");
  await app.click(CHOOSE, '[data-size="5"]');
  assert.equal(await app.count("[data-tile]"), 24);
  await app.click(CHOOSE, choice("width", "more"), choice("height", "less"));
  await app.act("start");
  assert.deepEqual(
    (await app.state()).board.split("/").map((row) => row.split(" ").length),
    [6, 6, 6, 6],
  );
});

/** Asks for a par that no level has, so that the deal goes on until its time is up. */
async function startSlowDeal(t, settings = {}) {
  const app = await open(t, "water", { settings: { animation: false, ...settings } });
  await app.click(CHOOSE, control("free"), control("custom"), choice("colours", "more"));
  await app.type(control("min_moves"), "900");
  // Not `app.click`, which would wait for the deal to end.
  await app.run(() => document.querySelector('[data-action="start"]').click());
  await app.find("[data-progress]");
  return app;
}

async function assertCancelled(app) {
  await app.settled();
  assert.equal(await app.count("[data-progress]"), 0);
  assert.equal(await app.count(".problem, .notice"), 0, "the deal did not run to its refusal, and no error shows");
  assert.equal(await app.count('[data-sheet="custom"] [data-action="start"]:enabled'), 1);
  assert.match(await app.text(CHOOSE), /1/);
}

test("a slow deal shows its progress over the sheet, and Cancel ends it", async (t) => {
  const app = await startSlowDeal(t);
  await app.act("cancel-begin");
  await assertCancelled(app);

  await app.type(control("min_moves"), "1");
  await app.act("start");
  assert.equal(await app.text(CHOOSE), "Custom game");
});

test("the progress speaks Chinese too, and Escape cancels", async (t) => {
  const app = await startSlowDeal(t, { language: "zh-Hans" });
  assert.equal(await app.text("[data-progress]"), "正在出题…取消");
  await app.press(KEY.escape);
  await assertCancelled(app);
});

test("a slow deal that is left alone ends with its cause, and the progress goes", async (t) => {
  const app = await startSlowDeal(t);
  assert.match(await app.text(".problem"), /Lower the lowest par/);
  assert.equal(await app.count("[data-progress]"), 0);
});

test("a game that has begun leaves no progress to appear later", async (t) => {
  const app = await open(t, "slide");
  await app.act("new");
  await sleep(500);
  assert.equal(await app.count("[data-progress]"), 0);
});
