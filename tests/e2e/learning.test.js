// A child learns the sliding puzzle on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launch, open } from "../support/app.js";
import { until } from "../support/driver.js";
import { STILL, slideGame } from "../support/profile.js";
import { drawTiles } from "../support/screenshot.js";

const PHONE = [360, 740];
const TEACH = ['[data-open="menu"]', '[data-control="teach"]'];
const CHOOSE = '[data-open="choose"]';
/** Tile 1 is far from home, and the gap is far from it. */
const FAR = "0 2 3/4 5 6/8 7 1";
const thumbnail = (name) => `.thumbnails [value="${name}"]`;

async function learning(t, rows, settings = {}) {
  const app = await open(t, "slide", { settings: { ...STILL, ...settings }, games: [slideGame(rows)] });
  await app.resize(...PHONE);
  await app.click(...TEACH);
  return app;
}

/** Runs in the page. */
function lessonOnScreen() {
  const data = (selector) => document.querySelector(selector)?.dataset ?? {};
  return {
    words: document.querySelector(".coach p").textContent,
    aim: data("[data-aim]").aim,
    remark: data(".lesson-heading").remark,
    arrow: data("[data-hint]").tile,
    ticks: document.querySelectorAll("[data-settled]").length,
    top: document.querySelector("[data-board]").offsetTop,
    won: data("[data-board]").state === "solved",
  };
}

/** Asks for each move that is not shown, and returns all that was on the screen on the way. */
async function followToTheWin(app) {
  const seen = [];
  for (let now = await app.run(lessonOnScreen); !now.won; now = await app.run(lessonOnScreen)) {
    seen.push(now);
    if (!now.arrow) await app.act("hint");
    await app.click("[data-hint]");
  }
  return seen;
}

test("a lesson draws where the tile is going, and shows an arrow only to one who asks or is lost", async (t) => {
  const app = await learning(t, FAR);
  assert.equal(await app.text("[data-aim]"), "Take 1 home to the star.");
  assert.equal(await app.attribute("[data-star]", "data-star"), "0");
  assert.deepEqual([await app.count("[data-vacate]"), await app.count("[data-hint]")], [1, 0]);
  await app.tiles(2, 2, 2, 2, 2);
  assert.equal(await app.count("[data-hint]"), 0);
  await app.tiles(2);
  assert.equal(await app.count("[data-hint]"), 1);

  await app.act("restart");
  assert.equal(await app.count("[data-hint]"), 0);
  await app.tiles(2, 3, 6);
  assert.equal(await app.text("[data-cue]"), "Slide 1 into the gap.");
  assert.equal(await app.text('[data-action="hint"]'), "Show me");
  await app.act("hint");
  assert.equal(await app.attribute("[data-hint]", "data-tile"), "1");
  await app.tiles(1);
  assert.equal(await app.count("[data-hint]"), 0);

  await app.act("stop-lesson");
  assert.equal(await app.count("[data-lesson], [data-star], [data-ring]"), 0);
  assert.match(await app.text("[data-standing]"), /With help/);
});

test("a tile that must wait keeps its ring, and each star is where its tile goes", async (t) => {
  const app = await learning(t, "1 2 3 4/5 6 0 8/13 12 10 9/15 14 7 11");
  assert.equal(await app.text("[data-aim]"), "Keep 7 still and take 8 to the star.");
  assert.equal(await app.attribute("[data-star]", "data-star"), "6");
  await app.tiles(8);
  assert.equal(await app.count("[data-tile][data-ring]"), 2);
  assert.equal(await app.text("[data-cue]"), "Empty the dotted box. 7 and 8 wait.");
  assert.equal(await app.attribute("[data-star]", "data-star"), "10");
});

test("a lesson outlasts Home and a relaunch, praises a row, and ends in a celebration", async (t) => {
  const first = await learning(t, FAR);
  await first.tiles(2, 3, 6, 1);
  const { words } = await first.run(lessonOnScreen);
  await first.act("home");
  await first.open("slide");
  assert.equal((await first.run(lessonOnScreen)).words, words);
  await until(() => first.profile.read().includes('"in_lesson":true'), "the save");
  await first.kill();

  const app = await launch(t, first.profile);
  await app.resize(...PHONE);
  await app.open("slide");
  const seen = await followToTheWin(app);
  assert.equal(seen.find(({ remark }) => remark === "milestone").ticks, 3);
  assert.equal(new Set(seen.map(({ top }) => top)).size, 1, "the board stays put");
  assert.equal(await app.text(".win[data-grand] h2"), "You did it!");
  assert.doesNotMatch(await app.text("main"), /With help|best/i);
  await app.act("another-lesson");
  await app.find("[data-lesson]");
});

test("in Chinese, a lesson on a picture with no numbers shows the tiles that it means", async (t) => {
  const settings = { language: "zh", picture: "harbour", picture_numbers: false };
  const app = await learning(t, "1 3 2/4 6 5/7 8 0", settings);
  const chips = () =>
    [...document.querySelectorAll(".tile-chip")].map((chip) => [
      getComputedStyle(chip).backgroundImage.includes("harbour"),
      getComputedStyle(chip.firstChild).opacity,
    ]);
  assert.deepEqual((await app.run(chips))[0], [true, "0"]);
  const seen = await followToTheWin(app);
  for (const aim of ["clear", "park", "turn"])
    assert.ok(
      seen.some((step) => step.aim === aim),
      aim,
    );
  for (const { words } of seen) assert.doesNotMatch(words, /[a-z]/i);
  assert.equal(await app.text(".win h2"), "你做到啦！");
});

test("a picture is chosen beside the size, and the finished one stands by the board", async (t) => {
  const app = await open(t, "slide", { settings: STILL, games: [slideGame(FAR)] });
  await app.resize(...PHONE);
  assert.equal(await app.count(".goal"), 0);
  await app.click(CHOOSE, thumbnail("bloom"), '[data-size="4"]');
  await app.find(".goal");
  const { picture, goal, tray, header } = await app.run(() => {
    const box = (selector) => document.querySelector(selector).getBoundingClientRect().toJSON();
    const picture = getComputedStyle(document.querySelector(".goal-cells")).backgroundImage;
    return { picture, goal: box(".goal-cells"), tray: box(".pictured"), header: box(".top") };
  });
  assert.match(picture, /bloom/);
  assert.ok(goal.width > 80 && goal.top >= header.bottom && goal.bottom <= tray.top);

  await app.click(CHOOSE);
  await app.choose(await drawTiles(app, "0"));
  await app.find(`${thumbnail("photo")}[aria-pressed="true"][data-filled]`);
  await app.click(thumbnail("none"), '[data-action="close"]');
  assert.equal(await app.count(".goal, .pictured"), 0);
});
