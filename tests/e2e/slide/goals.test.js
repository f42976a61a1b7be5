// Arrangements to reach other than 1, 2, 3 in rows.
import assert from "node:assert/strict";
import { test } from "node:test";
import { resume } from "../../support/backend.js";
import { until } from "../../support/driver.js";
import { open } from "../../support/edition.js";
import { PHONE } from "../../support/page.js";
import { STILL } from "../../support/profile.js";
import { BOARDS } from "../../support/rule-samples.js";
import { CHOOSE, MENU, choice, control } from "../../support/selectors.js";
import { solve } from "../../support/tubetile.js";

test("a goal is chosen beside the size, and the picture, the tints and the records follow it", async (t) => {
  const app = await open(t, "slide", { settings: STILL, games: [BOARDS.spiral] });
  assert.equal(await app.attribute(".goal-cells", "aria-label"), "Goal, row by row: 1, 2, 3; 8, gap, 4; 7, 6, 5");
  const tint = (tile) => document.querySelector(`[data-tile="${tile}"]`).style.getPropertyValue("--tint");
  assert.equal(await app.run(tint, 8), await app.run(tint, 4));
  assert.notEqual(await app.run(tint, 8), await app.run(tint, 7));
  await app.click(MENU, control("teach"));
  await app.find('[data-advice="lesson"]');

  await app.click(CHOOSE, choice("goal", "snake"), '[data-size="3"]');
  assert.equal(await app.attribute(".goal", "data-goal-tiles"), "1,2,3,6,5,4,7,8,0");
  await resume(app, BOARDS.spiral);
  await app.play(solve(BOARDS.spiral.start));
  await app.click(CHOOSE, choice("goal", "usual"), '[data-size="3"]');
  assert.equal(await app.count(".goal"), 0);
  await app.click(MENU, control("records"), '.sizes [value="3,3,spiral"]');
  await until(async () => (await app.text("#sheet-title")) === "Records · 3 × 3 · Spiral", "the spiral's records");
});

test("a large picture's goal is not buried in numbers, and a press shows it at the size of the board", async (t) => {
  const app = await open(t, "slide", { settings: { ...STILL, picture: "harbour" }, progress: { size: [10, 10] } });
  await app.resize(...PHONE);
  await app.click(CHOOSE, choice("goal", "spiral"), '[data-action="start"]');
  await app.find("[data-goal-tiles]");
  assert.deepEqual([await app.count("[data-tile]"), await app.count(".goal b")], [99, 0]);
  await app.click('[data-open="goal"]');
  await app.find('[data-sheet="goal"] .pictured');
  const { width, place } = await app.run(() => {
    const tile = [...document.querySelectorAll(".sheet .tile")].find((node) => node.textContent === "11");
    return { width: tile.offsetWidth, place: ["--x", "--y"].map((name) => tile.style.getPropertyValue(name)) };
  });
  assert.deepEqual(place, ["9", "1"]);
  assert.ok(width >= 28, `a tile is ${width} px wide`);
  assert.equal((await app.state()).moves, 0);
});
