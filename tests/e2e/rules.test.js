import assert from "node:assert/strict";
import { test } from "node:test";
import { launch, open, solve } from "../support/app.js";
import { until } from "../support/driver.js";
import { Profile, STILL } from "../support/profile.js";
import { BOARDS, LEVELS, MIXED, profileWith, resume } from "../support/rules.js";

const control = (name, value) => `[data-control="${name}"]${value ? ` [value="${value}"]` : ""}`;
const [MENU, CHOOSE, OPTIONS] = ["menu", "choose", "options"].map((name) => `[data-open="${name}"]`);
const label = (app, tube) => app.attribute(`[data-tube="${tube}"]`, "aria-label");
const coach = (app) => app.text(".coach p");

test("a game of each rule and of each named goal is won by clicks, across a kill", async (t) => {
  const games = Object.entries({ ...BOARDS, ...LEVELS });
  const app = await launch(t, profileWith(Object.values({ ...BOARDS, ...LEVELS }), STILL));
  const left = {};
  for (const [name, game] of games) {
    await resume(app, game);
    await app.play(solve(game.start).slice(0, 2));
    left[name] = await app.state();
  }
  const pours = 2 * Object.keys(LEVELS).length;
  await until(() => app.profile.read().match(/p\d+-\d+/g)?.length === pours, "the save");
  await app.kill();

  const again = await launch(t, app.profile);
  for (const [name, game] of games) {
    await resume(again, game);
    assert.deepEqual(await again.state(), { board: left[name].board, moves: 2, solved: false }, name);
    const moves = solve(game.start);
    await again.play(moves.slice(2));
    const { solved, moves: made } = await again.state();
    assert.deepEqual([solved, made], [true, moves.length], name);
  }
});

test("special tubes are spoken, say why they refuse, and are explained", async (t) => {
  const app = await launch(t, profileWith(Object.values(LEVELS)));
  await resume(app, LEVELS.fixed);
  assert.equal(await label(app, 3), "Tube 3, fixed, never gives: from the top, red");
  await app.tubes(3);
  assert.equal(await coach(app), "Tube 3 is fixed: it takes, but never gives");

  await resume(app, LEVELS.only);
  assert.equal(await label(app, 3), "Tube 3, takes only blue: empty");
  await app.tubes(2, 3);
  assert.deepEqual([await coach(app), (await app.state()).moves], ["Tube 3 takes only blue", 0]);

  await resume(app, LEVELS.sizes);
  assert.equal(await label(app, 4), "Tube 4, holds 3: empty");
  const glasses = await app.run(() =>
    [...document.querySelectorAll(".vessel")].slice(0, 3).map((node) => node.getBoundingClientRect().toJSON()),
  );
  const [five, three, two] = glasses.map((glass) => glass.height);
  assert.ok(three > two && Math.abs(five - three - 2 * (three - two)) < 1, "one height of layer");
  assert.ok(Math.abs(glasses[0].bottom - glasses[2].bottom) < 1, "one baseline");

  await resume(app, LEVELS.locked);
  assert.match(await label(app, 3), /^Tube 3, locked until red is sorted: /);
  await app.tubes(3);
  assert.equal(await coach(app), "Tube 3 is locked until red is sorted");
  await app.click(MENU, control("rules"));
  assert.match(await app.text(".sheet-body"), /padlock/);
  assert.doesNotMatch(await app.text(".sheet-body"), /anchor|badge|ball/);
  await app.act("close");
  await app.tubes(1, 5, 2, 1);
  assert.match(await app.text("[data-announcement]"), /Tube 3 is unlocked$/);
  await app.still();
  assert.equal(await app.count(".shackle"), 0);
  await app.act("undo");
  assert.equal(await app.count('[data-tube="3"] .shackle'), 1);
});

test("Mystery's How to play explains hidden layers, and promises no par", async (t) => {
  const app = await open(t, "water", { settings: STILL });
  await app.click(MENU, control("rules"));
  assert.match(await app.text(".sheet-body"), /Par is/);
  assert.doesNotMatch(await app.text(".sheet-body"), /hidden/);
  await app.act("close");
  await app.click(CHOOSE, control("mystery"), '[data-level="1"]');
  await app.click(MENU, control("rules"));
  assert.match(await app.text(".sheet-body"), /question mark is hidden/);
  assert.doesNotMatch(await app.text(".sheet-body"), /Par|stars/);
});

test("balls are chosen in Custom, hop one at a time, and keep up with fast play", async (t) => {
  const app = await launch(t, profileWith([LEVELS.balls]));
  await resume(app, LEVELS.balls);
  await app.tubes(1, 3);
  assert.equal((await app.state()).board, "AAB/BBAA/B");
  assert.equal(await app.text("[data-announcement]"), "Moved one blue ball from tube 1 to tube 3");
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

  await app.click(CHOOSE, control("custom"), control("pour", "run"));
  await app.act("start");
  await until(async () => (await app.count(".ball")) === 0, "liquid");
  await app.click(CHOOSE, control("custom"), control("pour", "one"));
  await app.act("start");
  await until(async () => (await app.count(".ball")) === 28, "balls");
  assert.equal(await app.text(CHOOSE), "Ball Sort");
});

test("the editor sets each sorting rule, and names a malformed key", async (t) => {
  const app = await launch(t, new Profile().with({ settings: STILL }));
  await app.transfer("paste", {
    text: JSON.stringify({ capacity: 4, tubes: [[0, 0, 1, 1], [1, 1, 0, 0], [], [], []] }),
  });
  await app.click(OPTIONS, control("pour", "one"), '[data-action="close"]', '[data-brush="tube"]');
  const done = '[data-action="done"]';
  await app.click('[data-slot="3,1"]', control("tube-capacity", "less"), control("special", "fixed"), done);
  assert.equal(await app.count('[data-slot^="3,"]'), 3);
  await app.click('[data-slot="4,1"]', control("special", "only"), '.sheet [data-colour="1"]', done);
  await app.click('[data-slot="5,1"]', control("special", "locked"), done);
  await app.act("play");
  assert.deepEqual(
    [await label(app, 3), await label(app, 4), await label(app, 5), await app.count(".ball")],
    [
      "Tube 3, holds 3, fixed, never gives: empty",
      "Tube 4, holds 4, takes only blue: empty",
      "Tube 5, holds 4, locked until red is sorted: empty",
      8,
    ],
  );
  await app.transfer("paste", { text: JSON.stringify({ ...MIXED.start, pour: "two" }) });
  assert.match(await app.text(".notice"), /“pour”/);
});

test("a goal is chosen beside the size, and the picture, the tints and the records follow it", async (t) => {
  const app = await open(t, "slide", { settings: STILL, games: [BOARDS.spiral] });
  assert.equal(await app.attribute(".goal-cells", "aria-label"), "Goal, row by row: 1, 2, 3; 8, gap, 4; 7, 6, 5");
  const tint = (tile) => document.querySelector(`[data-tile="${tile}"]`).style.getPropertyValue("--tint");
  assert.equal(await app.run(tint, 8), await app.run(tint, 4));
  assert.notEqual(await app.run(tint, 8), await app.run(tint, 7));
  await app.click(MENU, control("teach"));
  await app.find('[data-advice="lesson"]');

  await app.click(CHOOSE, control("goal", "snake"), '[data-size="3"]');
  assert.equal(await app.attribute(".goal", "data-goal-tiles"), "1,2,3,6,5,4,7,8,0");
  await resume(app, BOARDS.spiral);
  await app.play(solve(BOARDS.spiral.start));
  await app.click(CHOOSE, control("goal", "usual"), '[data-size="3"]');
  assert.equal(await app.count(".goal"), 0);
  await app.click(MENU, control("records"), '.sizes [value="3,3,spiral"]');
  await until(async () => (await app.text("#sheet-title")) === "Records · 3 × 3 · Spiral", "the spiral's records");
});

test("the editor offers the goals that a board can reach, and takes any arrangement as one", async (t) => {
  const app = await launch(t, new Profile().with({ settings: STILL }));
  await app.transfer("paste", { text: "2 8 3/1 6 4/7 0 5" });
  await app.find('[data-problem="parity"]');
  assert.deepEqual([await app.count(".goal"), await app.count('[data-action="goal-blank_first"]')], [0, 0]);
  await app.act("goal-spiral");
  assert.equal(await app.attribute(".goal", "data-goal-tiles"), "1,2,3,8,0,4,7,6,5");
  assert.equal(await app.count("[data-problem], .goal-offers button"), 0);

  await app.click(OPTIONS, control("goal-from-tiles"), '[data-place="7"]', '[data-place="8"]');
  await app.act("play");
  await app.tiles(5);
  assert.deepEqual(await app.state(), { board: "2 8 3/1 6 4/7 0 5", moves: 1, solved: true });
});
