// The buttons under the board.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launch, open } from "../support/edition.js";
import { keyNames, keyPlaces } from "../support/layout.js";
import { PHONE } from "../support/page.js";
import { STILL, waterGame } from "../support/profile.js";
import { CHOOSE } from "../support/selectors.js";

test("undo, redo and an undoable restart", async (t) => {
  const app = await open(t, "water", { games: [waterGame("ABAB/BABA//")] });
  await app.tubes(1, 3, 2, 1);
  const after = await app.state();
  assert.deepEqual(after, { board: "ABAA/BAB/B/", moves: 2, solved: false });
  await app.act("undo");
  assert.deepEqual(await app.state(), { board: "ABA/BABA/B/", moves: 1, solved: false });
  await app.act("redo", "restart");
  assert.deepEqual(await app.state(), { board: "ABAB/BABA//", moves: 0, solved: false });
  assert.equal(await app.clock(), 0);
  await app.act("undo");
  assert.deepEqual(await app.state(), after);
});

test("a level has four keys, Redo shifts none of them, and a hint does not move the board", async (t) => {
  const app = await open(t, "water", { progress: { level: 8 }, settings: STILL });
  const stageHeight = () => app.run(() => document.querySelector(".stage").offsetHeight);
  await app.resize(...PHONE);
  assert.deepEqual(await keyNames(app), ["undo", "restart", "hint", "extra-tube"]);
  assert.deepEqual([await app.coachLine(), await app.count("[role=timer]")], ["", 0]);
  const [places, height] = [await app.run(keyPlaces), await stageHeight()];
  assert.ok(height > 740 * 0.7, "the board has most of the screen");

  await app.play((await app.solution()).slice(0, 1));
  await app.act("undo", "hint");
  await app.find('[data-advice="move"]');
  const [[first], ...others] = await app.run(keyPlaces);
  assert.deepEqual([first, others, await stageHeight()], ["redo", places, height]);
  await app.act("redo");
  assert.deepEqual([await app.run(keyPlaces), (await app.state()).moves], [places, 1]);
});

test("a scramble keeps its clock and New in view, and the ladder leaves them a tap away", async (t) => {
  const app = await launch(t);
  await app.open("slide");
  assert.deepEqual([await keyNames(app), await app.count("[role=timer]")], [["undo", "restart", "hint"], 0]);
  await app.click(CHOOSE, '[data-size="3"]');
  assert.deepEqual([await keyNames(app), await app.count("[role=timer]")], [["undo", "restart", "hint", "new"], 1]);
});

test("a new deal by a slip of the finger is taken back", async (t) => {
  const app = await open(t, "water", { games: [waterGame("AAAB/BBB/A", { log: "0p0-1" })] });
  const before = await app.state();
  await app.act("new");
  assert.notDeepEqual(await app.state(), before);
  await app.act("previous");
  assert.deepEqual(await app.state(), before);
});
