// What stands around the board: the keys, the header, the menu, the coach's first words and the win.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launch, open } from "../support/app.js";
import { until } from "../support/driver.js";
import { phone } from "../support/phone.js";
import { Profile, STILL, slideGame, waterGame } from "../support/profile.js";
import { textFaults } from "../support/text-faults.js";

const [MENU, CHOOSE] = ['[data-open="menu"]', '[data-open="choose"]'];
const action = (name) => `[data-action="${name}"]`;
const control = (name) => `[data-control="${name}"]`;

/** Runs in the page. Where each key of the bar is, by its action. */
function keyPlaces() {
  const keys = [...document.querySelectorAll(".play > .keys button")].filter((key) => key.getClientRects().length);
  return keys.map((key) => [
    key.dataset.action,
    key.offsetLeft + key.offsetParent.offsetLeft,
    key.offsetParent.offsetTop,
  ]);
}
const keyNames = async (app) => (await app.run(keyPlaces)).map(([name]) => name);
const doubleText = (app) => app.run(() => void (document.documentElement.style.fontSize = "200%"));
const coach = (app) => app.run(() => document.querySelector(".coach p").textContent);
const begin = (app, mode) =>
  app.run(async (mode) => void (await (await import("/js/widgets/begin.js")).begin({ type: "resume", mode })), mode);

const FINALE = 20;
/** A player with 39 stars, one short of the first reward. A twist waits after level 15. */
const NEAR_A_REWARD = {
  progress: { level: 15 },
  finished: Array.from({ length: 13 }, (_, index) => ({
    mode: { type: "level", number: index + 1 },
    par: 9,
    moves: 9,
    ms: 1,
  })),
  settings: STILL,
};

/** Makes the move that the board points at. */
async function followPointer(app) {
  const tubeOf = (end) => app.attribute(`[data-hint="${end}"]`, "data-tube");
  await app.tubes(await tubeOf("from"), await tubeOf("to"));
}

test("a level has four keys, Redo shifts none of them, and a hint does not move the board", async (t) => {
  const app = await open(t, "water", { progress: { level: 8 }, settings: STILL });
  const stageHeight = () => app.run(() => document.querySelector(".stage").offsetHeight);
  await app.resize(360, 740);
  assert.deepEqual(await keyNames(app), ["undo", "restart", "hint", "extra-tube"]);
  assert.deepEqual([await coach(app), await app.count("[role=timer]")], ["", 0]);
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

test("the menu has the clock, Skip and the map, and gathers the tools", async (t) => {
  const app = await open(t, "water", { progress: { level: 8 }, settings: STILL });
  await app.click(MENU);
  assert.match(await app.text("dialog .figures"), /Moves0Par\d+Time0:00/);
  assert.match(await app.text("dialog .footnote"), /Difficulty \d\.\d of 10/);
  assert.deepEqual([await app.count(control("shortcuts")), await app.count(control("lab"))], [1, 0]);
  await app.click(control("tools"));
  for (const tool of ["lab", "edit", "share"]) await app.find(control(tool));
  await app.click(action("close"), MENU, control("skip"));
  assert.equal(await app.text("h1"), "Level 9");
  await app.click(MENU, '[data-open="map"]');
  await app.find('[data-sheet="map"]');
});

test("a phone's menu has no Keyboard", async (t) => {
  const app = await phone(t);
  await app.open("water");
  await app.click(MENU);
  await app.find(control("settings"));
  assert.equal(await app.count(control("shortcuts")), 0);
});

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

test("the coach is silent until no useful move is left, and then offers the early warning", async (t) => {
  const games = [waterGame("ABAD/ACDB/CDCD/CBAB/")];
  const app = await open(t, "water", { games, settings: { ...STILL, early_warning: false } });
  await app.tubes(2, 5, 3, 2);
  assert.deepEqual([await coach(app), await app.count(".coach button")], ["", 0]);
  await app.tubes(4, 5);
  await app.find('[data-outlook="stuck"]');
  await app.resize(320, 640);
  await doubleText(app);
  assert.deepEqual(await app.run(textFaults), []);
  await app.act("warn");
  assert.equal(await app.count(action("warn")), 0);
  await app.act("undo");
  await app.find('[data-outlook="lost"]');
});

test("a win offers its twist, which says its rule for as long as it points", async (t) => {
  const app = await open(t, "water", { settings: STILL });
  for (let level = 1; ; level++) {
    assert.ok(level <= 6, "a twist comes by level 6");
    await app.play(await app.solution());
    if (await app.count(action("twist"))) break;
    await app.act("next");
  }
  assert.match(await app.text(action("twist")), /Try a twist\w/);
  await app.act("twist");
  assert.equal(await app.text("h1"), "Twist 1");
  await app.find("[data-hint]");
  const rule = await coach(app);
  assert.match(rule, /^[^.]+\.$/);
  await followPointer(app);
  await app.find("[data-hint]");
  assert.equal(await coach(app), rule);
});

test("the ladder says when a level has a picture or a new goal", async (t) => {
  const app = await open(t, "slide", { progress: { ladder: 120 }, settings: STILL });
  const unsaid = new Set(["Put the picture back together.", "A new goal: match the small board."]);
  for (let number = 2; unsaid.size > 0; number++) {
    assert.ok(number <= 120, `nothing said: ${[...unsaid]}`);
    await begin(app, { type: "ladder", number });
    unsaid.delete(await coach(app));
  }
});

test("a jump says what it is for, and winning it is a grand moment with a reward, which ends", async (t) => {
  const app = await open(t, "water", NEAR_A_REWARD);
  await begin(app, { type: "level", number: FINALE });
  assert.equal(await coach(app), "Win without help to open the next chapter.");
  const moves = await app.solution();
  await app.play(moves.slice(0, -1));
  await app.click(MENU, control("settings"), control("animation"), action("close"));
  await app.play(moves.slice(-1));
  await app.find(".confetti");
  await app.find("[data-board][data-grand]");
  await app.find(".win [data-reward]");
  await app.still();
  assert.equal(await app.count(".confetti"), 0);
});

test("Next takes the bar's place at once, and the winning tap's double does not press it", async (t) => {
  const games = [slideGame("0 1 2/4 5 3/7 8 6"), waterGame("AAAB/BBB/A")];
  const app = await open(t, "water", { games });
  await app.resize(360, 740);
  const [[, , barTop]] = await app.run(keyPlaces);
  await app.tubes(1, 2, 3, 1);
  const next = await app.run(() => {
    const button = document.querySelector('[data-action="next"]');
    const { x, y, width, height } = button.getBoundingClientRect();
    const isOnTop = button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    const isArriving = document.getAnimations().some(({ effect }) => effect.target.contains(button));
    return { y: Math.round(y), isOnTop, isArriving };
  });
  assert.deepEqual([next, await keyNames(app)], [{ y: barTop, isOnTop: true, isArriving: false }, []]);
  await app.act("restart");
  assert.deepEqual(await app.state(), { board: "AAAB/BBB/A", moves: 0, solved: false });

  // Step lies where Next appears.
  await app.act("home");
  await app.open("slide");
  await app.act("solve", "pause");
  while (!/ 1 to go/.test(await app.text('[data-advice="move"]'))) await app.act("step");
  await app.doubleClick(action("step"));
  assert.equal((await app.state()).solved, true);
});

test("the win covers no tube on a small screen with large text, and is still when motion is reduced", async (t) => {
  const app = await open(t, "water", NEAR_A_REWARD);
  await app.play(await app.solution());
  await app.find(action("twist"));
  await app.find(".win [data-reward]");
  assert.deepEqual([await app.run(() => document.getAnimations().length), await app.count(".confetti")], [0, 0]);
  await doubleText(app);
  const isClear = () => {
    const panel = document.querySelector(".win").getBoundingClientRect();
    const tubes = [...document.querySelectorAll("[data-tube]")].map((tube) => tube.getBoundingClientRect());
    const isBeside = ({ right, bottom, height }) => height > 20 && (bottom <= panel.top + 1 || right <= panel.left + 1);
    return tubes.every(isBeside) && panel.bottom <= innerHeight;
  };
  for (const size of [
    [320, 568],
    [568, 320],
    [1280, 800],
  ]) {
    await app.resize(...size);
    await until(() => app.run(isClear), `a clear board at ${size}`);
    assert.deepEqual(await app.run(textFaults), [], `the text at ${size}`);
  }
});

test("a daily's win offers its result", async (t) => {
  const app = await launch(t, new Profile().with({ settings: STILL }));
  const day = await app.run(async () => (await (await import("/js/core/backend.js")).refresh()).home.today);
  await begin(app, { type: "daily", game: "water", day });
  await app.play(await app.solution());
  await app.act("share-result");
  assert.match(await app.text("dialog textarea"), new RegExp(`\\b${(await app.state()).moves}\\b`));
});
