// A child learns the sliding puzzle on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, relaunch } from "../../support/edition.js";
import { PHONE } from "../../support/page.js";
import { STILL, slideGame } from "../../support/profile.js";
import { MENU, control } from "../../support/selectors.js";

const TEACH = [MENU, control("teach")];
/** Tile 1 is far from home, and the gap is far from it. */
const FAR = "0 2 3/4 5 6/8 7 1";

async function learning(t, rows, settings = {}) {
  const app = await open(t, "slide", { settings: { ...STILL, ...settings }, games: [slideGame(rows)] });
  await app.resize(...PHONE);
  await app.click(...TEACH);
  return app;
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

test("a lesson outlasts Home and a relaunch, praises a row, and ends in a celebration", async (t) => {
  const first = await learning(t, FAR);
  await first.tiles(2, 3, 6, 1);
  const { words } = await first.run(lessonOnScreen);
  await first.act("home");
  await first.open("slide");
  assert.equal((await first.run(lessonOnScreen)).words, words);
  const app = await relaunch(t, first, '"in_lesson":true');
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
  const settings = { language: "zh-Hans", picture: "harbour", picture_numbers: false };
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
