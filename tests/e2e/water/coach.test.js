// Hints, and warnings of a dead end.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launch, open } from "../../support/edition.js";
import { PHONE } from "../../support/page.js";
import { STILL, waterGame } from "../../support/profile.js";
import { action } from "../../support/selectors.js";
import { textFaults } from "../../support/text-faults.js";

/** The second pour of these tests loses it, and the third leaves no useful move. */
const TRAP = "ABAD/ACDB/CDCD/CBAB/";
const outlook = (name) => `[data-outlook="${name}"]`;

test("following hints wins in par, recorded as helped", async (t) => {
  const app = await open(t, "water", { progress: { level: 8 }, settings: STILL });
  const par = (await app.solution()).length;
  for (let left = par; left > 0; left--) {
    await app.act("hint");
    assert.match(await app.text('[data-advice="move"]'), new RegExp(`at best ${left} `));
    const [from, to] = [
      await app.attribute('[data-hint="from"]', "data-tube"),
      await app.attribute('[data-hint="to"]', "data-tube"),
    ];
    await app.tubes(from, to);
  }
  assert.equal((await app.state()).solved, true);
  await app.find(".win[data-helped]");
});

/** Runs in the page. The tubes nearest to the two ends of the arc, and those at full strength. */
function advice() {
  const tubes = [...document.querySelectorAll("[data-tube]")];
  const path = document.querySelector(".arc path");
  const nearest = (length) => {
    const { x, y } = path.getPointAtLength(length).matrixTransform(path.getScreenCTM());
    const distances = tubes.map((tube) => {
      const { left, width, top } = tube.querySelector(".vessel").getBoundingClientRect();
      return Math.hypot(left + width / 2 - x, top - y);
    });
    return distances.indexOf(Math.min(...distances)) + 1;
  };
  const lit = tubes.filter((tube) => getComputedStyle(tube.querySelector(".liquid")).opacity === "1");
  return { ends: [nearest(0), nearest(path.getTotalLength())], lit: lit.map((tube) => Number(tube.dataset.tube)) };
}

test("a hint is one arc between its tubes, at any size, and those that it doesn't name are dimmed until the move", async (t) => {
  const app = await open(t, "water", { progress: { level: 24 }, settings: STILL });
  await app.act("hint");
  await app.find(".arc path[d]");
  const hinted = async (role) => Number(await app.attribute(`[data-hint="${role}"]`, "data-tube"));
  const ends = [await hinted("from"), await hinted("to")];
  const named = await app.run(() =>
    [...document.querySelectorAll("[data-named]")].map(({ dataset }) => Number(dataset.tube)),
  );
  const lit = [...new Set([...ends, ...named])].sort((a, b) => a - b);
  for (const size of [[1000, 700], PHONE]) {
    await app.resize(...size);
    assert.deepEqual(await app.run(advice), { ends, lit });
  }
  await app.tubes(...ends);
  assert.equal(await app.count(".arc, [data-advised]"), 0);
});

test("a hint says when no solution is left", async (t) => {
  const app = await open(t, "water", { games: [waterGame("BAA/BAA/BB")] });
  await app.act("hint");
  assert.match(await app.text('[data-advice="lost"]'), /No solution/);
});

test("in a lesson a hand marks the one tube to tap now", async (t) => {
  const app = await launch(t);
  await app.open("water");
  for (const role of ["from", "to"]) {
    assert.equal(await app.attribute("[data-tap]", "data-hint"), role);
    assert.deepEqual([await app.count("[data-tap]"), await app.count(".arc")], [1, 0]);
    await app.click("[data-tap]");
  }
  assert.equal((await app.state()).moves, 1);
});

test("the coach warns of a dead end, and one tap rewinds to the last winnable position", async (t) => {
  const app = await open(t, "water", { games: [waterGame(TRAP)] });
  await app.tubes(2, 5);
  await app.find(outlook("winnable"));
  const winnable = await app.state();
  await app.tubes(3, 2);
  await app.find(outlook("lost"));
  await app.tubes(4, 5);
  await app.act("rewind");
  await app.find(outlook("winnable"));
  assert.deepEqual(await app.state(), winnable);
  assert.equal(await app.count("[data-standing]"), 0);
});

test("without the early warning, only being stuck is announced, and an extra tube helps out", async (t) => {
  const app = await open(t, "water", { games: [waterGame(TRAP)], settings: { ...STILL, early_warning: false } });
  await app.tubes(2, 5, 3, 2);
  assert.equal(await app.count("[data-outlook]"), 0);
  await app.tubes(4, 5);
  await app.find(outlook("stuck"));
  await app.act("extra-tube");
  assert.equal(await app.count("[data-tube]"), 6);
  await app.find('[data-action="extra-tube"]:disabled');
  await app.play(await app.solution());
  await app.find(".win[data-helped]");
});

test("the coach is silent until no useful move is left, and then offers the early warning", async (t) => {
  const games = [waterGame("ABAD/ACDB/CDCD/CBAB/")];
  const app = await open(t, "water", { games, settings: { ...STILL, early_warning: false } });
  await app.tubes(2, 5, 3, 2);
  assert.deepEqual([await app.coachLine(), await app.count(".coach button")], ["", 0]);
  await app.tubes(4, 5);
  await app.find('[data-outlook="stuck"]');
  await app.resize(320, 640);
  await app.setTextSize("200%");
  assert.deepEqual(await app.run(textFaults), []);
  await app.act("warn");
  assert.equal(await app.count(action("warn")), 0);
  await app.act("undo");
  await app.find('[data-outlook="lost"]');
});

test("par watch says whether par is in reach, and counts as help", async (t) => {
  const app = await open(t, "water", { settings: { ...STILL, par_watch: true } });
  const [first] = await app.solution();
  await app.play([first]);
  await app.find(outlook("par_in_reach"));
  await app.tubes(first[1], 7 - first[1]);
  await app.find(outlook("par_missed"));
  await app.play(await app.solution());
  await app.find(".win[data-helped]");
});
