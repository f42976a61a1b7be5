// The map, twists, rewards and the calendar.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launch, open } from "../support/app.js";
import { until } from "../support/driver.js";
import { Profile, STILL } from "../support/profile.js";

const CHOOSE = '[data-open="choose"]';
const MAP = [CHOOSE, '[data-control="levels"]'];
const TODAY = Math.floor((Date.now() - new Date().getTimezoneOffset() * 60_000) / 86_400_000);

/** Three stars on each of the first levels, as release af0c210 saved them. */
const perfect = (levels) =>
  Array.from({ length: levels }, (_, index) => ({
    mode: { type: "level", number: index + 1 },
    par: 9,
    moves: 9,
    ms: 1,
  }));

const isInView = (app, selector) =>
  app.run((selector) => {
    const stop = document.querySelector(selector);
    const { x, y, width, height } = stop?.getBoundingClientRect() ?? {};
    return Boolean(stop?.contains(document.elementFromPoint(x + width / 2, y + height / 2)));
  }, selector);

const world = (app) => app.attribute("html", "data-world");

test("the map opens at level 10,000 with only the chapters nearby, and reaches the first", async (t) => {
  const app = await open(t, "water", { settings: STILL, progress: { level: 10_000 }, finished: perfect(3) });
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
  const app = await open(t, "water", { settings: STILL, progress: { level: 6 }, finished: perfect(5) });
  await app.click(...MAP);
  await app.find('[data-twist="3"]:disabled');
  await app.click('[data-twist="1"]');
  const pointer = () => app.run(async () => (await (await import("/js/core/backend.js")).act(() => null)).game.pointer);
  while (!(await app.state()).solved) {
    const { from, to } = await until(pointer, "the pointer");
    await app.tubes(from + 1, to + 1);
  }
  await app.act("next");
  assert.match(await app.text(CHOOSE), /Level \d/);
  await app.click(...MAP);
  assert.equal(await app.attribute('[data-twist="1"] .stars', "data-stars"), "3");
});

test("an expert jumps a chapter by its last level, into the next world", async (t) => {
  const app = await open(t, "water", { settings: STILL });
  await app.click(...MAP, '[data-level="20"][data-stop="jump"]');
  await app.play(await app.solution());
  await app.act("next");
  assert.match(await app.text(CHOOSE), /Level 21/);
  await until(async () => (await world(app)) === "laboratory", "the second world");
});

test("a new player is told what help costs, and can use a stopper as soon as it is earned", async (t) => {
  const app = await open(t, "water", { settings: STILL, progress: { level: 15 }, finished: perfect(14).slice(1) });
  await app.click(...MAP, '[data-level="2"]');
  assert.match(await app.text(".coach p"), /Par is \d+ moves.+\nHelp is free, but leaves the stars hollow/);
  await app.click(...MAP, '[data-level="1"]');
  await app.play(await app.solution());
  await app.act("use-reward");
  assert.equal(await app.attribute("html", "data-stopper"), "gem");
});

test("an old save has the worlds that its stars earned, and a chosen one outlasts a relaunch", async (t) => {
  const app = await launch(t, new Profile().with({ progress: { level: 45 }, finished: perfect(44) }));
  assert.equal(await world(app), "beach");
  await app.click('[data-open="settings"]', '[data-control="looks"]');
  await app.find('[value="beach"]:disabled');
  await app.click('[data-control="world"] [value="laboratory"]', '[data-control="stopper"] [value="gem"]');
  await until(() => app.profile.read().includes('"gem"'), "the save");
  await app.kill();

  const again = await launch(t, app.profile);
  assert.deepEqual([await world(again), await again.attribute("html", "data-stopper")], ["laboratory", "gem"]);
  await again.click('[data-open="settings"]', '[data-control="looks"]', '[data-control="world"] [value=""]');
  await until(async () => (await world(again)) === "beach", "the journey's world");
});

test("a missed day is played from the calendar, mends no streak, and has a result to copy", async (t) => {
  const app = await launch(t, new Profile().with({ settings: STILL, progress: { days: [["water", TODAY - 2]] } }));
  const yesterday = `[data-day="${TODAY - 1}"]`;
  async function pickYesterday() {
    await app.click('[data-open="daily"]');
    await app.find("[data-day]");
    if (!(await app.count(yesterday))) await app.click('[value="earlier"]');
    const state = await app.attribute(yesterday, "data-day-state");
    const today = await app.text('[data-control="daily-water"]');
    await app.click(yesterday);
    return { state, today };
  }
  assert.equal((await pickYesterday()).state, "waiting");
  await app.find("[data-board]");
  const moves = await app.solution();
  await app.play(moves);
  await app.act("home");

  const { state, today } = await pickYesterday();
  assert.equal(state, "won_late");
  assert.doesNotMatch(today, /streak/);
  const result = await app.text('[data-text="result"]');
  assert.match(
    result,
    new RegExp(`Water Sort\\n.+\\n★★★ · ${moves.length} moves \\(par ${moves.length}\\).+\\nPlayed late`),
  );
  assert.match(await app.text("dialog"), /Your first win.*again doesn't change/s);
  await app.click('[data-copy="result"]');
  assert.equal(await app.text('[data-copy="result"]'), "Copied");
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
