import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../support/driver.js";
import { launch } from "../support/edition.js";
import { Profile, STILL, perfectLevels, slideGame, waterGame } from "../support/profile.js";
import { crowd, reachFaults } from "../support/reach-faults.js";
import { textFaults } from "../support/text-faults.js";

const DAY_MS = 86_400_000;
const within = (kind, selector) => `[data-entry="${kind}"] ${selector}`;
const home = (t, save) => launch(t, new Profile().with(save));

/** The numbers of the tiles under `parent`, each with its column and row. */
async function tilesIn(app, parent) {
  await app.find(`${parent} .tile`);
  const read = (parent) =>
    [...document.querySelectorAll(`${parent} .tile`)].map(({ textContent, style }) =>
      [textContent, style.getPropertyValue("--x"), style.getPropertyValue("--y")].join(),
    );
  return app.run(read, parent);
}

test("home shows the boards that one tap leads to, as the player left them", async (t) => {
  const app = await home(t, { games: [waterGame("AAAB/BBBA//"), slideGame("1 2 3/4 0 5/7 8 6")] });
  await until(async () => (await app.count(within("water", ".tube"))) === 4, "the player's tubes");
  const before = await tilesIn(app, ".own-board");
  await app.open("slide");
  assert.deepEqual(await tilesIn(app, "[data-board]"), before);
  await app.tiles(5);
  const after = await tilesIn(app, "[data-board]");
  assert.notDeepEqual(after, before);
  await app.act("home");
  assert.deepEqual(await tilesIn(app, ".own-board"), after);
  assert.equal(await app.count('[data-game="slide"] small'), 1, "it offers to continue");
  await app.click(within("water", ".own-board"));
  assert.equal((await app.state()).board, "AAAB/BBBA//");
});

test("a new player sees the first board of each journey, and no empty streak or trophy", async (t) => {
  const app = await launch(t);
  for (const kind of ["water", "slide"]) {
    assert.match(await app.text(`[data-game="${kind}"]`), /Level 1$/);
    assert.equal(await app.count(within(kind, "[data-tally]")), 1);
    assert.equal(await app.count(within(kind, "small")), 0);
    await app.find(within(kind, ".own-board .stage"));
  }
  await app.still();
});

test("each game shows its own stars and streak", async (t) => {
  const now = new Date();
  const today = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
  const days = [today - 2, today - 1].map((day) => ["water", day]);
  const app = await home(t, { finished: perfectLevels(4), progress: { level: 5, days } });
  await until(async () => (await app.text(within("water", '[data-tally="star"]'))) === "12", "twelve stars");
  assert.equal(await app.text(within("water", '[data-tally="flame"]')), "2");
  assert.equal(await app.text(within("slide", ".tallies")), "0");
});

test("a free scramble is of the size last chosen", async (t) => {
  const app = await home(t, { progress: { size: [5, 4] } });

  await app.click(within("slide", '[data-open="free"]'));
  await app.find("[data-board]");
  assert.equal(await app.count("[data-tile]"), 19);
});

test("each game's map is one tap away", async (t) => {
  const app = await home(t, { settings: STILL });
  for (const kind of ["water", "slide"]) {
    await app.click(within(kind, '[data-open="map"]'), '[data-level="1"]');
    await app.find(kind === "water" ? "[data-tube]" : "[data-tile]");
    await app.act("home");
  }
});

async function assertFits(app, name) {
  for (const size of ["320×568", "360×740", "568×320", "1280×800"]) {
    await app.resize(...size.split("×").map(Number));
    for (const textSize of ["200%", ""]) {
      await app.setTextSize(textSize);
      assert.deepEqual(await app.run(textFaults), [], `${name} at ${size} ${textSize}`);
    }
    await crowd(app, true);
    assert.deepEqual(await app.run(reachFaults), [], `${name} at ${size}, crowded`);
    await crowd(app, false);
  }
}

test("a full home fits small and wide screens in both languages, with usual and doubled text", async (t) => {
  const game = slideGame("1 2 3/4 0 5/7 8 6", { log: "400t5" });
  for (const language of ["en", "zh-Hans"]) {
    const save = { finished: perfectLevels(400), progress: { level: 401 }, games: [game], settings: { language } };
    const app = await home(t, save);
    await app.find(within("water", '[data-tally="trophy"]'));
    await assertFits(app, language);
    await app.transfer("paste", { text: "RB/BR" });
    await app.act("solve", "home");
    await app.find('[data-open="follow"]');
    await assertFits(app, `${language} with a solution to continue`);
    await app.kill();
  }
});
