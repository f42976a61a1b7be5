// What help and restarts do to a result.
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../support/driver.js";
import { open } from "../support/edition.js";
import { STILL, slideGame, waterGame } from "../support/profile.js";
import { CHOOSE, action, control } from "../support/selectors.js";

test("a star drops away when it is out of reach, comes back with Undo, and is hollow after help", async (t) => {
  const app = await open(t, "water");
  const starsShown = async () => Number(await app.attribute(".top [data-stars]", "data-stars"));
  await app.run(() => addEventListener("animationstart", (event) => (window.started ??= []).push(event.animationName)));
  const par = (await app.solution()).length;
  assert.deepEqual([await starsShown(), await app.text("[data-until]")], [3, ` / ${par}`]);
  await app.tubes(1, 3);
  for (let moves = 1; (await starsShown()) === 3; moves++) {
    assert.ok(moves <= par, "three stars are gone once par is passed");
    await (moves % 2 ? app.tubes(3, 4) : app.tubes(4, 3));
  }
  assert.equal(await starsShown(), 2);
  await until(() => app.run(() => window.started?.includes("star-falls")), "the star to fall");
  await app.act("undo");
  assert.deepEqual([await starsShown(), await app.count(".top .hollow")], [3, 0]);
  await app.act("hint");
  assert.equal(await app.count(".top .hollow"), 3);
});

test("a restarted scramble says that it sets no time, unaided stars stand, and a review owns to its tube", async (t) => {
  const level = { mode: { type: "level", number: 1 }, par: 10, ms: 1 };
  const finished = [
    { ...level, moves: 12 },
    { ...level, moves: 10, helped: true },
  ];
  const games = [slideGame("1 2 3/4 0 5/7 8 6"), waterGame("AAAB/BBB/A")];
  const app = await open(t, "slide", { settings: STILL, games, finished, progress: { level: 2 } });
  await app.tiles(5);
  assert.equal(await app.count("[data-standing]"), 0);
  await app.act("restart");
  assert.equal(await app.text("[data-standing]"), "Sets no time");
  await app.tiles(5, 6);
  assert.match(await app.text(".win"), /No time set/);

  await app.act("home");
  await app.open("water");
  await app.act("extra-tube");
  await app.tubes(1, 2, 3, 1);
  await app.click('[data-open="review"]');
  await app.find(".sheet .scrubber");
  assert.match(await app.text("dialog"), /You added a tube/);

  await app.click(action("close"), CHOOSE, control("levels"));
  assert.equal(await app.attribute('[data-level="1"] .stars', "aria-label"), "2 stars, 3 stars with help");
  assert.equal(await app.count('[data-level="1"] .earned:not(.hollow)'), 2);
  assert.equal(await app.count('[data-level="1"] .hollow'), 1);
});
