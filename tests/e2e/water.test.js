import assert from "node:assert/strict";
import { test } from "node:test";
import { launch, open } from "../support/app.js";
import { until } from "../support/driver.js";
import { STILL, waterGame } from "../support/profile.js";

const held = (app) => app.run(() => document.querySelector('[data-tube][aria-pressed="true"]')?.dataset.tube ?? null);

test("a new player wins level 1 by clicking and goes on to level 2", async (t) => {
  const app = await launch(t);
  await app.open("water");
  const moves = await app.solution();
  assert.match(await app.text(".counters"), new RegExp(`Moves 0 / ${moves.length}`));
  await app.play(moves);
  const won = await app.state();
  assert.deepEqual([won.solved, won.moves], [true, moves.length]);
  assert.equal(await app.count("[data-helped]"), 0);
  await app.act("next");
  assert.equal(await app.text("h1"), "Level 2");
  assert.equal((await app.state()).moves, 0);
});

test("taps pick up, put down, switch and pour", async (t) => {
  const app = await open(t, "water", { games: [waterGame("AABB/BBA/A/")] });
  await app.tubes(4);
  assert.equal(await held(app), null);
  await app.tubes(1);
  assert.equal(await held(app), "1");
  await app.tubes(1);
  assert.equal(await held(app), null);
  await app.tubes(1, 2);
  assert.equal(await held(app), "2");
  await app.tubes(3);
  assert.deepEqual(await app.state(), { board: "AABB/BB/AA/", moves: 1, solved: false });
  assert.equal(await held(app), null);
});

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

test("a hint says when no solution is left", async (t) => {
  const app = await open(t, "water", { games: [waterGame("BAA/BAA/BB")] });
  await app.act("hint");
  assert.match(await app.text('[data-advice="lost"]'), /No solution/);
});

test("Solve pauses, steps, goes back and plays to the win at speed", async (t) => {
  const app = await open(t, "water", { progress: { level: 8 }, settings: { solve_speed: 1 } });
  await app.act("solve");
  await app.find('[data-advice="move"]');
  await app.act("pause");
  const { moves } = await app.state();
  await app.act("step", "step", "back");
  assert.equal((await app.state()).moves, moves + 1);
  await app.act("speed", "speed", "speed", "pause");
  await until(async () => (await app.state()).solved, "the win");
  await app.find(".win[data-helped]");
});

test("a custom game follows its settings, and impossible ones say what to relax", async (t) => {
  const app = await open(t, "water");
  await app.act("new");
  await app.click(
    '[data-control="custom"]',
    '[data-control="spare"] [value="more"]',
    '[data-control="capacity"] [value="less"]',
    '[data-control="min_moves"]',
  );
  await app.press("9", "0");
  await app.act("start");
  assert.match(await app.text(".problem"), /Lower the lowest par/);
  await app.click('[data-control="min_moves"]');
  await app.press("\uE010", "\uE003", "\uE003");
  await app.act("start");
  const tubes = (await app.state()).board.split("/");
  assert.deepEqual(
    tubes.map((tube) => tube.length),
    [3, 3, 3, 3, 3, 3, 3, 0, 0, 0],
  );
  await app.act("new");
  assert.notDeepEqual((await app.state()).board.split("/"), tubes);
});

test("a new deal by a slip of the finger is taken back", async (t) => {
  const app = await open(t, "water", { games: [waterGame("AAAB/BBB/A", { log: "0p0-1" })] });
  const before = await app.state();
  await app.act("new");
  assert.notDeepEqual(await app.state(), before);
  await app.act("previous");
  assert.deepEqual(await app.state(), before);
});
