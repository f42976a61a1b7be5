import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../support/driver.js";
import { open } from "../support/edition.js";
import { STILL, slideGame } from "../support/profile.js";
import { MENU, control } from "../support/selectors.js";

test("records: bests, averages, history and a replay", async (t) => {
  const solve = (ms) => ({ mode: { type: "scramble", size: [3, 3] }, moves: 40, ms });
  const app = await open(t, "slide", {
    finished: [20_000, 30_000, 40_000, 90_000].map(solve),
    games: [slideGame("1 2 3/4 0 5/7 8 6")],
  });
  await app.tiles(5, 6);
  assert.match(await app.text(".win"), /New best time · Fewest moves yet/);
  await app.click(MENU, control("records"));
  assert.equal(await app.text(`${control("moves")} .value`), "2");
  assert.match(await app.text(`${control("time")} .value`), /^0:0\d\.\d{3}$/);
  assert.equal(await app.text('[data-averages="current"] dd'), "0:30.000");
  assert.equal(await app.count(".chart .dot"), 5);
  await app.click(control("time"));
  await until(async () => /^Moves 2/.test(await app.text(".caption-line")), "the replay's end");
});

test("a replay says that it cuts long pauses", async (t) => {
  const games = [slideGame("1 2 3/4 0 5/7 8 6", { log: "0t5", played: 9000 })];
  const app = await open(t, "slide", { settings: STILL, games });
  await app.tiles(6);
  await app.click(MENU, control("records"), control("moves"));
  assert.match(await app.text('[data-sheet="replay"] .footnote'), /cut to 3 seconds/);
});
