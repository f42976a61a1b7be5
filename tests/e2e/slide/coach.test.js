// Hints.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "../../support/edition.js";
import { STILL, slideGame } from "../../support/profile.js";
import { CHOOSE } from "../../support/selectors.js";

test("following hints wins a 3×3 in the fewest moves", async (t) => {
  const app = await open(t, "slide", { settings: STILL });
  const shortest = (await app.solution()).length;
  for (let move = 0; move < shortest; move++) {
    await app.act("hint");
    await app.click("[data-tile][data-hint]");
  }
  assert.equal((await app.state()).solved, true);
});

/** Runs in the page. */
function marks() {
  const drawn = (part, art) =>
    [...document.querySelectorAll("[data-tile]")]
      .filter((tile) => getComputedStyle(tile, part).backgroundImage.includes(art))
      .map((tile) => Number(tile.dataset.tile));
  const dimmed = getComputedStyle(document.querySelector(".tray-shade")).opacity > 0;
  return { arrows: drawn("::after", "arrow"), hands: drawn("::before", "hand"), dimmed };
}

test("a hint is one arrow over dimmed tiles, until the move is made", async (t) => {
  const app = await open(t, "slide", { games: [slideGame("1 2 3/4 5 6/0 7 8")] });
  const unmarked = { arrows: [], hands: [], dimmed: false };
  assert.deepEqual(await app.run(marks), unmarked);
  await app.act("hint");
  await app.find("[data-hint]");
  assert.deepEqual(await app.run(marks), { arrows: [7], hands: [], dimmed: true });
  await app.tiles(7);
  assert.deepEqual(await app.run(marks), unmarked);
});

test("a beginner is shown a hand, which comes to rest", async (t) => {
  const app = await open(t, "slide", { progress: { learned: [] } });
  const tile = Number(await app.attribute("[data-hint]", "data-tile"));
  assert.deepEqual(await app.run(marks), { arrows: [tile], hands: [tile], dimmed: true });
  await app.still();
});

test("a hint on a big board says 'about', and leads to a lesson", async (t) => {
  const app = await open(t, "slide");
  await app.click(CHOOSE, '[data-size="5"]');
  await app.act("hint");
  assert.match(await app.text('[data-advice="move"]'), /about \d+ to go/);
  await app.act("teach");
  await app.find('[data-advice="lesson"]');
  await app.find("[data-goal]");
  assert.equal(await app.count("[data-hint]"), 0);
});

test("where tiles show no numbers, nothing names one by its number alone", async (t) => {
  const settings = { ...STILL, picture: "harbour", picture_numbers: false };
  const app = await open(t, "slide", { settings, games: [slideGame("1 2 3/4 0 5/7 8 6")] });
  await app.act("hint");
  assert.match(await app.text('[data-advice="move"]'), /^Slide the marked tile left ·/);
  await app.tiles(4, 4, 5, 6);
  await app.click('[data-open="review"]');
  await app.find(".sheet .pictured:not(.unnumbered)");

  await app.act("close", "next", "solve", "pause");
  await app.click('[data-open="steps"]');
  await app.find('.step-list [data-face="picture"]');
});
