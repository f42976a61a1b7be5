// The card that follows a win.
import assert from "node:assert/strict";
import { test } from "node:test";
import { begin } from "../support/backend.js";
import { until } from "../support/driver.js";
import { open } from "../support/edition.js";
import { SIZES, keyNames, keyPlaces, misplaced } from "../support/layout.js";
import { PHONE } from "../support/page.js";
import { STILL, perfectLevels, slideGame, waterGame } from "../support/profile.js";
import { MENU, action, control } from "../support/selectors.js";
import { textFaults } from "../support/text-faults.js";

/** A player with 39 stars, one short of the first reward. A twist waits after level 15. */
const NEAR_A_REWARD = {
  progress: { level: 15 },
  finished: perfectLevels(13),
  settings: STILL,
};
const FINALE = 20;

test("Next takes the bar's place at once, and the winning tap's double does not press it", async (t) => {
  const games = [slideGame("0 1 2/4 5 3/7 8 6"), waterGame("AAAB/BBB/A")];
  const app = await open(t, "water", { games });
  await app.resize(...PHONE);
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

test("the win card leaves the board in view", async (t) => {
  const app = await open(t, "water", { games: [waterGame("AAAB/BBB/A")], settings: { animation: false } });
  await app.tubes(1, 2, 3, 1);
  await app.find(".win");
  for (const size of SIZES) {
    await app.resize(...size);
    await until(async () => (await app.run(misplaced)).length === 0, `the layout at ${size}`);
  }
});

/** Runs in the page. Those of `selectors` that are not wholly in view, in what they scroll in. */
function outOfView(scroller, selectors) {
  const frame = document.querySelector(scroller).getBoundingClientRect();
  return selectors.filter((selector) => {
    const { top, bottom } = document.querySelector(selector).getBoundingClientRect();
    return top < frame.top - 1 || bottom > frame.bottom + 1;
  });
}

test("a full win card shows the twist ahead whole, and Review its board with its buttons", async (t) => {
  // The stars of this win earn the chapter's reward.
  const finished = perfectLevels(13);
  const app = await open(t, "water", { settings: STILL, progress: { level: 18 }, finished });
  const [[from, to], ...rest] = await app.solution();
  const spare = (await app.count("[data-tube]")) === to ? to - 1 : to + 1;
  await app.play([[from, spare], [spare, to], ...rest]);
  await app.find(".earned-reward");
  for (const size of [[320, 548], ...SIZES.slice(0, 4)]) {
    await app.resize(...size);
    assert.deepEqual(await app.run(outOfView, ".result-body", [".twist-ahead"]), [], `at ${size}`);
  }
  await app.click('[data-open="review"]');
  await app.find(".sheet .scrubber");
  for (const size of [[320, 320], [360, 640], ...SIZES.slice(0, 4)]) {
    await app.resize(...size);
    assert.deepEqual(await app.run(outOfView, ".sheet-body", [".preview", ".scrubber"]), [], `at ${size}`);
  }
});

test("the win covers no tube on a small screen with large text, and is still when motion is reduced", async (t) => {
  const app = await open(t, "water", NEAR_A_REWARD);
  await app.play(await app.solution());
  await app.find(".twist-ahead");
  await app.find(".win [data-reward]");
  assert.deepEqual([await app.run(() => document.getAnimations().length), await app.count(".confetti")], [0, 0]);
  await app.setTextSize("200%");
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

test("a jump says what it is for, and winning it is a grand moment with a reward, which ends", async (t) => {
  const app = await open(t, "water", NEAR_A_REWARD);
  await begin(app, { type: "level", number: FINALE });
  assert.equal(await app.coachLine(), "Win without help to open the next chapter.");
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
