import assert from "node:assert/strict";
import { test } from "node:test";
import { launch, open } from "../support/app.js";
import { until } from "../support/driver.js";
import { Profile, STILL, waterGame } from "../support/profile.js";

const SIZES = [
  [320, 568],
  [568, 320],
  [360, 740],
  [1280, 800],
  [3840, 2160],
];

/** The pieces and buttons that stick out of the window, or lie under something else. */
function misplaced() {
  const scrolls =
    document.documentElement.scrollHeight > innerHeight || document.documentElement.scrollWidth > innerWidth;
  const bad = [...document.querySelectorAll("main button:not(.palette *)")].filter((node) => {
    const { left, top, right, bottom, width } = node.getBoundingClientRect();
    const outside = left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
    return width > 0 && (outside || !node.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2)));
  });
  return [...(scrolls ? ["the page scrolls"] : []), ...bad.map((node) => node.ariaLabel ?? node.textContent)];
}

test("home and the largest boards fit every screen without scrolling", async (t) => {
  const tubes = [..."ABCDEFGHIJKLMNOPQRST"].map((_, index, colours) =>
    (colours[index] + colours.at(index - 1)).repeat(4),
  );
  const largest = waterGame(`${tubes.join("/")}////`);
  largest.start.capacity = 8;
  const app = await launch(
    t,
    new Profile().with({ progress: { size: [10, 10] }, games: [largest], settings: { animation: false } }),
  );
  for (const size of SIZES) {
    await app.resize(...size);
    assert.deepEqual(await app.run(misplaced), [], `home at ${size}`);
    for (const [game, pieces] of [
      ["water", 24],
      ["slide", 99],
    ]) {
      await app.open(game);
      await app.resize(...size);
      assert.equal(await app.count("[data-tube], [data-tile]"), pieces);
      assert.deepEqual(await app.run(misplaced), [], `${game} at ${size}`);
      await app.act("home");
    }
    await app.click('[data-open="editor"]');
    await app.resize(...size);
    assert.deepEqual(await app.run(misplaced), [], `the editor at ${size}`);
    await app.act("home");
  }
});

test("the win card leaves the board in view", async (t) => {
  const app = await open(t, "water", { games: [waterGame("AAAB/BBB/A")], settings: { animation: false } });
  await app.tubes(1, 2, 3, 1);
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

test("a full win card shows its twist offer whole, and Review its board with its buttons", async (t) => {
  // The stars of this win earn the chapter's reward.
  const perfect = (_, index) => ({ mode: { type: "level", number: index + 1 }, par: 9, moves: 9, ms: 1 });
  const finished = Array.from({ length: 13 }, perfect);
  const app = await open(t, "water", { settings: STILL, progress: { level: 18 }, finished });
  const [[from, to], ...rest] = await app.solution();
  const spare = (await app.count("[data-tube]")) === to ? to - 1 : to + 1;
  await app.play([[from, spare], [spare, to], ...rest]);
  await app.find(".earned-reward");
  for (const size of [[320, 548], ...SIZES.slice(0, 4)]) {
    await app.resize(...size);
    assert.deepEqual(await app.run(outOfView, ".result-body", ['[data-action="twist"]']), [], `at ${size}`);
  }
  await app.click('[data-open="review"]');
  await app.find(".chart");
  for (const size of [[320, 320], [360, 640], ...SIZES.slice(0, 4)]) {
    await app.resize(...size);
    assert.deepEqual(await app.run(outOfView, ".sheet-body", [".preview", ".scrubber"]), [], `at ${size}`);
  }
});

test("the content security policy is on", async (t) => {
  const app = await launch(t);
  const blocked = await app.run(
    () =>
      new Promise((resolve) => {
        document.addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        document.body.setAttribute("style", "color: red");
      }),
  );
  assert.match(blocked, /^style-src/);
});
