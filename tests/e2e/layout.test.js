// Where the boards stand, from the smallest window to the largest.
import assert from "node:assert/strict";
import { test } from "node:test";
import { resume } from "../support/backend.js";
import { launch, open, relaunch } from "../support/edition.js";
import { SIZES, misplaced } from "../support/layout.js";
import { PHONE } from "../support/page.js";
import { Profile, STILL, slideGame, unsortedTubes, waterGame } from "../support/profile.js";
import { profileWith } from "../support/rule-samples.js";

const ONE_MOVE_LEFT = "1 2 3/4 5 6/7 0 8";

test("home and the largest boards fit every screen without scrolling", async (t) => {
  const tubes = [..."ABCDEFGHIJKLMNOPQRST"].map((_, index, colours) =>
    (colours[index] + colours.at(index - 1)).repeat(4),
  );
  const largest = waterGame(`${tubes.join("/")}////`);
  largest.start.capacity = 8;
  const app = await launch(
    t,
    new Profile().with({ progress: { size: [10, 10] }, games: [largest], settings: { animation: false } }),
  );
  for (const size of SIZES) {
    await app.resize(...size);
    assert.deepEqual(await app.run(misplaced), [], `home at ${size}`);
    for (const [game, pieces] of [
      ["water", 24],
      ["slide", 99],
    ]) {
      await app.open(game);
      await app.resize(...size);
      assert.equal(await app.count("[data-tube], [data-tile]"), pieces);
      assert.deepEqual(await app.run(misplaced), [], `${game} at ${size}`);
      await app.act("home");
    }
    await app.click('[data-open="editor"]');
    await app.resize(...size);
    assert.deepEqual(await app.run(misplaced), [], `the editor at ${size}`);
    await app.act("home");
  }
});

test("on a phone, a board of few or many tubes fills its stage and sits low", async (t) => {
  const game = (number, tubes) => waterGame(tubes, { mode: { type: "level", number }, log: "0h" });
  const games = [game(1, "AABB/BBAA/"), game(2, `${unsortedTubes(14)}//`)];
  const app = await launch(t, profileWith(games, STILL));
  await app.resize(...PHONE);
  for (const saved of games) {
    await resume(app, saved);
    await app.resize(...PHONE);
    const [board, stage] = await app.run(() =>
      ["[data-board]", ".play > .stage"].map((part) => document.querySelector(part).getBoundingClientRect().toJSON()),
    );
    assert.ok(board.width > stage.width * 0.9 && board.height > stage.height * 0.75, JSON.stringify([board, stage]));
    assert.ok(stage.bottom - board.bottom <= board.top - stage.top + 1);
  }
});

test("on a phone the tray fills the width, and most of the spare height is above it", async (t) => {
  const app = await open(t, "slide", { games: [slideGame(ONE_MOVE_LEFT)] });
  await app.resize(...PHONE);
  const [tray, stage] = await app.run(() => {
    const board = document.querySelector("[data-board]");
    return [board, board.parentElement].map((node) => node.getBoundingClientRect().toJSON());
  });
  assert.ok(tray.width > 0.85 * 360, `${tray.width} px wide`);
  assert.ok(tray.top - stage.top > 2 * (stage.bottom - tray.bottom));
});

/** Runs in the page. How many tubes each row has. */
function rowLengths() {
  const tops = [...document.querySelectorAll("[data-tube]")].map((tube) => tube.offsetTop);
  return [...new Set(tops)].map((top) => tops.filter((other) => other === top).length);
}

test("an added tube moves no tube to another row, and the last game outlasts New twice and a relaunch", async (t) => {
  const games = [waterGame(`${unsortedTubes(12)}//`, { log: "0p0-12" })];
  const app = await launch(t, new Profile().with({ settings: STILL, games }));
  await app.resize(...PHONE);
  await app.open("water");
  const [first, second] = await app.run(rowLengths);
  assert.deepEqual([first, second], [7, 7]);
  await app.act("extra-tube");
  assert.deepEqual(await app.run(rowLengths), [7, 8]);
  assert.equal(await app.text("[data-standing]"), "With help");
  const before = await app.state();
  await app.act("new", "new", "home");

  const again = await relaunch(t, app, '"log":""');
  await again.resize(...PHONE);
  await again.open("water");
  await again.act("hint");
  await again.find('[data-advice="move"]');
  await again.act("previous");
  assert.deepEqual([await again.state(), await again.run(rowLengths)], [before, [7, 8]]);
  await again.act("undo");
  assert.deepEqual(await again.run(rowLengths), [7, 7]);
});

test("the banner covers no control", async (t) => {
  const profile = new Profile().with({ settings: STILL, games: [waterGame("ABAB/BABA//")] });
  const app = await launch(t, profile.write("editor.json", {}, 99));
  await app.resize(320, 640);
  await app.open("water");
  await app.tubes(1, 3);
  await app.find(".notice");
  const covered = await app.run(() => {
    const banner = document.querySelector(".notice").getBoundingClientRect();
    const boxes = [...document.querySelectorAll("main button")].map((node) => node.getBoundingClientRect());
    return boxes.filter(({ top, bottom }) => (top < banner.bottom && bottom > banner.top) || bottom > innerHeight);
  });
  assert.deepEqual(covered, []);
});
