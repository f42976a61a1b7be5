// The map, its twists and jumps, and rewards.
import assert from "node:assert/strict";
import { test } from "node:test";
import { begin, currentView } from "../support/backend.js";
import { until } from "../support/driver.js";
import { launch, open, relaunch } from "../support/edition.js";
import { Profile, STILL, perfectLevels } from "../support/profile.js";
import { CHOOSE, MENU, action, choice, control } from "../support/selectors.js";

const MAP = [CHOOSE, control("levels")];
const PICTURE_LEVEL = 6;
const world = (app) => app.attribute("html", "data-world");

const isInView = (app, selector) =>
  app.run((selector) => {
    const stop = document.querySelector(selector);
    const { x, y, width, height } = stop?.getBoundingClientRect() ?? {};
    return Boolean(stop?.contains(document.elementFromPoint(x + width / 2, y + height / 2)));
  }, selector);

test("the map opens at level 10,000 with only the chapters nearby, and reaches the first", async (t) => {
  const app = await open(t, "water", { settings: STILL, progress: { level: 10_000 }, finished: perfectLevels(3) });
  await app.click(...MAP);
  await until(() => isInView(app, '[data-level="10000"][data-stop="current"]'), "the level reached");
  await app.find('[data-chapter="501"] [data-level="10001"]:disabled');
  assert.ok((await app.count(".chapter")) <= 3);

  await app.click('[value="first"]');
  await app.find('[data-chapter="1"]');
  await until(() => isInView(app, '[data-level="1"]'), "the first level");
  assert.equal(await app.attribute('[data-level="2"] .stars', "data-stars"), "3");
  assert.equal(await app.attribute('[data-chapter="1"] .star-count', "data-stars"), "9");
  await app.click('[data-level="4"]');
  assert.match(await app.text(CHOOSE), /Level 4/);
  await until(async () => (await world(app)) === "dusk", "the first chapter's world");
});

test("a level played again from the map keeps its best stars", async (t) => {
  const finished = [{ mode: { type: "level", number: 1 }, par: 4, moves: 9, ms: 1 }];
  const app = await open(t, "water", { progress: { level: 2 }, finished, settings: STILL });
  await app.click(...MAP);
  assert.equal(await app.attribute('[data-level="1"] .stars', "data-stars"), "1");
  await app.click('[data-level="1"]');
  await app.play(await app.solution());
  await app.click(...MAP);
  assert.equal(await app.attribute('[data-level="1"] .stars', "data-stars"), "3");
});

test("a twist on the map teaches its rule by pointing, and leads back to the levels", async (t) => {
  const app = await open(t, "water", { settings: STILL, progress: { level: 6 }, finished: perfectLevels(5) });
  await app.click(...MAP);
  await app.find('[data-twist="3"]:disabled');
  await app.click('[data-twist="1"]');
  const pointer = async () => (await currentView(app)).game.pointer;
  while (!(await app.state()).solved) {
    const { from, to } = await until(pointer, "the pointer");
    await app.tubes(from + 1, to + 1);
  }
  await app.act("next");
  assert.match(await app.text(CHOOSE), /Level \d/);
  await app.click(...MAP);
  assert.equal(await app.attribute('[data-twist="1"] .stars', "data-stars"), "3");
});

/** Makes the move that the board points at. */
async function followPointer(app) {
  const tubeOf = (end) => app.attribute(`[data-hint="${end}"]`, "data-tube");
  await app.tubes(await tubeOf("from"), await tubeOf("to"));
}

test("Next leads to a twist, which says its rule for as long as it points, and can be skipped", async (t) => {
  const app = await open(t, "water", { settings: STILL });
  for (let level = 1; ; level++) {
    assert.ok(level <= 6, "a twist comes by level 6");
    await app.play(await app.solution());
    if (await app.count(".twist-ahead")) break;
    await app.act("next");
  }
  assert.match(await app.text(".twist-ahead"), /a twist: \w/);
  await app.act("next");
  assert.equal(await app.text("h1"), "Twist 1");
  await app.find("[data-hint]");
  const rule = await app.coachLine();
  assert.match(rule, /^[^.]+\.$/);
  await followPointer(app);
  await app.find("[data-hint]");
  assert.equal(await app.coachLine(), rule);
  await app.act("undo", "skip-twist");
  assert.equal(await app.text("h1"), "Level 4");
});

test("an expert jumps a chapter by its last level, into the next world", async (t) => {
  const app = await open(t, "water", { settings: STILL });
  await app.click(...MAP, '[data-level="20"][data-stop="jump"]');
  await app.play(await app.solution());
  await app.act("next");
  assert.match(await app.text(CHOOSE), /Level 21/);
  await until(async () => (await world(app)) === "laboratory", "the second world");
});

test("a jump says that help left the next chapter shut, and never that the chapter is complete", async (t) => {
  const app = await open(t, "water", { settings: STILL, progress: { level: 2 } });
  await app.click(...MAP, '[data-level="20"]');
  await app.act("hint");
  await app.play(await app.solution());
  assert.match(await app.text(".win .notes"), /chapter 2 stays shut/);
  await app.act("restart");
  await app.play(await app.solution());
  assert.match(await app.text(".win .result-body"), /^PerfectChapter 2 is open/);
});

test("a new player is told what help costs, and can use a stopper as soon as it is earned", async (t) => {
  const app = await open(t, "water", {
    settings: STILL,
    progress: { level: 15 },
    finished: perfectLevels(14).slice(1),
  });
  await app.click(...MAP, '[data-level="2"]');
  assert.match(await app.text(".coach p"), /Par is \d+ moves.+\nHelp is free, but leaves the stars hollow/);
  await app.click(...MAP, '[data-level="1"]');
  await app.play(await app.solution());
  await app.act("use-reward");
  assert.equal(await app.text(action("use-reward")), "In use");
  assert.equal(await app.attribute("body", "data-stopper"), "gem");
});

test("an old save has the worlds that its stars earned, and a chosen one outlasts a relaunch", async (t) => {
  const app = await launch(t, new Profile().with({ progress: { level: 45 }, finished: perfectLevels(44) }));
  assert.equal(await world(app), "beach");
  await app.click('[data-open="settings"]', control("looks"));
  await app.find('[value="beach"]:disabled');
  await app.click(choice("world", "laboratory"), choice("stopper", "gem"));
  const again = await relaunch(t, app, '"gem"');
  assert.deepEqual([await world(again), await again.attribute("body", "data-stopper")], ["laboratory", "gem"]);
  await again.click('[data-open="settings"]', control("looks"), choice("world", ""));
  await until(async () => (await world(again)) === "beach", "the journey's world");
});

test("earned looks mix with any world, and what is free says so", async (t) => {
  const app = await open(t, "water", { progress: { level: 81 }, finished: perfectLevels(80), settings: STILL });
  const art = () =>
    app.run(() => [".gloss", ".shelf"].map((part) => getComputedStyle(document.querySelector(part)).borderImageSource));
  await app.click(MENU, control("settings"), control("looks"));
  assert.match(await app.text(choice("world", "plain")), /Free/);
  await app.find(`${choice("vessel", "potion")}:disabled`);
  await app.click(choice("vessel", "milk"), choice("shelf", "marble"), choice("world", "beach"));
  assert.match((await art()).join(), /vessels\/milk.*shelves\/marble/);
  await app.click(choice("vessel", ""));
  assert.match((await art()).join(), /beach\/vessel.*shelves\/marble/);
});

test("the ladder says when a level has a picture or a new goal", async (t) => {
  const app = await open(t, "slide", { progress: { ladder: 120 }, settings: STILL });
  const unsaid = new Set(["Put the picture back together.", "A new goal: match the small board."]);
  for (let number = 2; unsaid.size > 0; number++) {
    assert.ok(number <= 120, `nothing said: ${[...unsaid]}`);
    await begin(app, { type: "ladder", number });
    unsaid.delete(await app.coachLine());
  }
});

test("a ladder level shows the picture that it brings", async (t) => {
  const app = await launch(t, new Profile().with({ progress: { ladder: PICTURE_LEVEL } }));
  await app.click('[data-entry="slide"] [data-open="map"]', `[data-level="${PICTURE_LEVEL}"]`);
  await app.find("[data-board].pictured");
});
