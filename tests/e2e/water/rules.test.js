// Special tubes, and balls.
import assert from "node:assert/strict";
import { test } from "node:test";
import { resume } from "../../support/backend.js";
import { until } from "../../support/driver.js";
import { launch } from "../../support/edition.js";
import { LEVELS, profileWith } from "../../support/rule-samples.js";
import { CHOOSE, MENU, choice, control } from "../../support/selectors.js";

const coach = (app) => app.text(".coach p");

test("special tubes are spoken, say why they refuse, and are explained", async (t) => {
  const app = await launch(t, profileWith(Object.values(LEVELS)));
  await resume(app, LEVELS.fixed);
  assert.equal(await app.tubeLabel(3), "Tube 3, fixed, never gives: from the top, red");
  await app.tubes(3);
  assert.equal(await coach(app), "Tube 3 is fixed: it takes, but never gives");

  await resume(app, LEVELS.only);
  assert.equal(await app.tubeLabel(3), "Tube 3, takes only blue: empty");
  await app.tubes(2, 3);
  assert.deepEqual([await coach(app), (await app.state()).moves], ["Tube 3 takes only blue", 0]);

  await resume(app, LEVELS.sizes);
  assert.equal(await app.tubeLabel(4), "Tube 4, holds 3: empty");
  const glasses = await app.run(() =>
    [...document.querySelectorAll(".vessel")].slice(0, 3).map((node) => node.getBoundingClientRect().toJSON()),
  );
  const [five, three, two] = glasses.map((glass) => glass.height);
  assert.ok(three > two && Math.abs(five - three - 2 * (three - two)) < 1, "one height of layer");
  assert.ok(Math.abs(glasses[0].bottom - glasses[2].bottom) < 1, "one baseline");

  await resume(app, LEVELS.locked);
  assert.match(await app.tubeLabel(3), /^Tube 3, locked until red is sorted: /);
  await app.tubes(3);
  assert.equal(await coach(app), "Tube 3 is locked until red is sorted");
  await app.click(MENU, control("rules"));
  assert.match(await app.text(".sheet-body"), /padlock/);
  assert.doesNotMatch(await app.text(".sheet-body"), /anchor|badge|ball/);
  await app.act("close");
  await app.tubes(1, 5, 2, 1);
  assert.match(await app.text("[data-announcement]"), /Tube 3 is unlocked\.$/);
  await app.still();
  assert.equal(await app.count(".shackle"), 0);
  await app.act("undo");
  assert.equal(await app.count('[data-tube="3"] .shackle'), 1);
});

test("balls are chosen in Custom, hop one at a time, and keep up with fast play", async (t) => {
  const app = await launch(t, profileWith([LEVELS.balls]));
  await resume(app, LEVELS.balls);
  await app.tubes(1, 3);
  assert.equal((await app.state()).board, "AAB/BBAA/B");
  assert.equal(await app.text("[data-announcement]"), "Moved one blue ball from tube 1 to tube 3.");
  await app.press("1", "3", "2", "1", "z", "2", "1");
  await app.still();
  const drawn = () =>
    [...document.querySelectorAll("[data-tube]")].map((tube) => tube.querySelectorAll(".ball").length);
  assert.deepEqual([await app.run(drawn), await app.count(".ball")], [[3, 3, 2], 8]);
  await app.mouse('[data-tube="1"]', "down", [20, 0], '[data-tube="2"]', "up");
  await app.still();
  assert.deepEqual([(await app.state()).board, await app.run(drawn)], ["AA/BBAA/BB", [2, 4, 2]]);
  await app.act("hint");
  await app.find('[data-advice="move"]');
  assert.match(await coach(app), /^Move a ball from tube/);

  await app.click(CHOOSE, control("free"), control("custom"), choice("pour", "run"));
  await app.act("start");
  await until(async () => (await app.count(".ball")) === 0, "liquid");
  await app.click(CHOOSE, control("free"), control("custom"), choice("pour", "one"));
  await app.act("start");
  await until(async () => (await app.count(".ball")) === 28, "balls");
  assert.equal(await app.text(CHOOSE), "Ball Sort");
});
