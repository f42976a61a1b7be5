// The help that both puzzles have.
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../support/driver.js";
import { launch, open } from "../support/edition.js";
import { STILL } from "../support/profile.js";
import { MENU, control } from "../support/selectors.js";

test("the first games point at a move, and block no other", async (t) => {
  const app = await launch(t);
  await app.open("water");
  const pointed = await app.attribute('[data-hint="from"]', "data-tube");
  await app.tubes(3 - pointed, 4);
  assert.equal((await app.state()).moves, 1);
  await app.play(await app.solution());
  assert.equal(await app.count("[data-helped]"), 0);
  await app.act("restart");
  assert.equal(await app.count("[data-hint]"), 0);
  await app.act("home");
  await app.open("slide");
  await app.find("[data-tile][data-hint]");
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

test("a slip on Hint is left behind by starting afresh, which Restart offers", async (t) => {
  const app = await open(t, "water", { settings: STILL, progress: { level: 4 } });
  const face = (key) => getComputedStyle(document.querySelector(`[data-action="${key}"]`)).getPropertyValue("--face");
  assert.notEqual(await app.run(face, "hint"), "");
  assert.equal(
    await app.run(face, "hint"),
    await app.run(face, "extra-tube"),
    "Hint is no brighter than its neighbour",
  );
  await app.act("hint");
  await app.click(MENU, control("afresh"));
  await until(async () => !(await app.count("dialog, [data-standing]")), "an unmarked game");

  await app.act("hint");
  await app.play((await app.solution()).slice(0, 1));
  await app.act("restart", "afresh");
  await app.play(await app.solution());
  assert.equal(await app.text(".win h2"), "Perfect");
});
