// Why a pour is good or bad, and the lessons that follow from that.
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../../support/driver.js";
import { open } from "../../support/edition.js";
import { STILL, waterGame } from "../../support/profile.js";
import { CHOOSE, MENU, action, control, tube } from "../../support/selectors.js";

/** Tube 2 into 3 loses, and 3 into 2 wins. */
const ONE_WAY = waterGame("AABA/AB/BCB/CCC", { par: { moves: 6, proven: true } });

const play = (t, game) => open(t, "water", { settings: STILL, games: [game] });

test("a hint says why, and rings what it speaks of", async (t) => {
  const app = await play(t, waterGame("AAB/AABB/BCCC/C/"));
  await app.act("hint");
  await app.find("[data-hint]");
  assert.match(await app.coachLine(), /Pour tube 3 into 4 .*\nIt finishes yellow\./);
  assert.equal(await app.count(`${tube(3)} .ring, ${tube(4)} .ring`), 2);
  await app.tubes(3, 4);
  assert.equal(await app.count(".ring"), 0);
});

test("a dead end shows the move that lost, what it spoiled and what would have won, and no stars", async (t) => {
  const app = await play(t, ONE_WAY);
  await app.tubes(2, 3);
  await app.find('.arc[data-tone="bad"]');
  const words =
    "Move 1 (2 → 3) lost the game. It buries the yellow in tube 3 for good. " +
    "Instead, 3 → 2 would have won. It uncovers the yellow that tube 4 can take.";
  assert.equal(await app.text(".coach .why"), words);
  assert.equal(await app.count(".star-gauge .earned"), 0);

  await app.act("rewind");
  await app.find(`${tube(3)} .ring`);
  assert.deepEqual([await app.count(".arc"), await app.count(".star-gauge .earned")], [2, 3]);
});

test("a mistake that keeps coming gets its lesson suggested, and the lesson explains a wrong pour", async (t) => {
  const app = await play(t, ONE_WAY);
  for (let times = 0; times < 3; times++) {
    await app.tubes(2, 3);
    await app.act("undo");
  }
  await app.play(await app.solution());
  const isAppraised = async () => (await app.saved("finished.json")).includes("appraisal");
  await until(isAppraised, "the game's appraisal");
  await app.click(MENU, control("progress"));
  assert.match(await app.text('[data-habit="direction"]'), /3 times/);
  await app.act("close", "next", "suggested-lesson");

  await app.tubes(2, 3);
  assert.match(await app.text(".coach .why"), /Not 2 → 3: that leaves no solution\. It buries/);
  assert.equal((await app.state()).moves, 0);
  await app.play(await app.solution());
  await app.find(".medal");
  await app.click(CHOOSE, control("lessons"));
  assert.match(await app.text(control("direction")), /Done/);
  await app.click(control("keep_spare"));
  assert.equal(await app.count(`${action("extra-tube")}:enabled`), 0);
});
