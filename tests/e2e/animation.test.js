import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { configure } from "../support/backend.js";
import { until } from "../support/driver.js";
import { launch, open } from "../support/edition.js";
import { STILL, slideGame, waterGame } from "../support/profile.js";

const ONE_MOVE_LEFT = "1 2 3/4 5 6/7 0 8";

/** Clicks tubes, and describes each frame until all are at rest again. */
async function film({ settled }, numbers) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const angle = (node) =>
    Math.atan2(new DOMMatrix(getComputedStyle(node).transform).b, new DOMMatrix(getComputedStyle(node).transform).a);
  // Time advances by the frame, so that a slow machine sees the same film.
  let now = 0;
  performance.now = () => now;
  for (const number of numbers) document.querySelector(`[data-tube="${number}"]`).click();
  await settled();
  const frames = [];
  do {
    now += 20;
    await new Promise(requestAnimationFrame);
    const tilts = all(".moving .vessel").map((vessel) => [
      angle(vessel),
      angle(vessel) + angle(vessel.querySelector(".liquid")),
    ]);
    frames.push({
      tilts,
      streams: all(".stream:not([hidden])").length,
      wobbles: all(".body").filter((body) => body.getAnimations().length).length,
      corks: all(".corked").length,
      sparks: all(".spark").length,
    });
  } while (all(".moving").length);
  return frames;
}

test("pours tilt with a level surface, overlap, and cork a finished tube", async (t) => {
  const app = await open(t, "water", { games: [waterGame("BBA/BBA/AA/")] });
  const frames = await app.runWith("backend", film, [1, 3, 2, 3]);
  const tilts = frames.flatMap((frame) => frame.tilts);
  assert.ok(tilts.some(([tube]) => Math.abs(tube) > 0.8));
  assert.ok(tilts.every(([, surface]) => Math.abs(surface) < 0.001));
  assert.ok(frames.some(({ streams }) => streams === 2));
  assert.deepEqual([frames[0].corks, frames.at(-1).corks], [0, 1]);
  assert.ok(frames.some(({ wobbles }) => wobbles > 0));
  assert.ok(frames.some(({ sparks }) => sparks > 0));
  assert.equal((await app.state()).board, "BB/BB/AAAA/");
});

test("each step of the pour speed is quicker than the last", async (t) => {
  const app = await open(t, "water", { games: [waterGame("AAB/AAB/BB/")] });
  const lengths = [];
  for (const speed of ["slow", "normal", "fast"]) {
    await configure(app, { pour_speed: speed });
    lengths.push((await app.runWith("backend", film, [1, 4])).length);
    await configure(app, STILL);
    await app.act("undo");
    await configure(app, { animation: true });
  }
  const [slow, normal, fast] = lengths;
  assert.ok(slow > normal * 1.4 && normal > fast * 1.4, String(lengths));
});

test("with animation off, nothing moves", async (t) => {
  const app = await open(t, "water", { games: [waterGame("BBA/BBA/AA/")], settings: { animation: false } });
  assert.deepEqual(await app.runWith("backend", film, [1, 3, 2, 3]), [
    { tilts: [], streams: 0, wobbles: 0, corks: 1, sparks: 0 },
  ]);
});

test("a win is celebrated, a hard one more, and then all is still; with animation off nothing starts", async (t) => {
  const app = await open(t, "water", { games: [waterGame("AAAB/BBB/A")] });
  await app.run(() => {
    window.played = new Set();
    const note = ({ animationName, elapsedTime }) => elapsedTime > 0 && window.played.add(animationName);
    document.querySelector("[data-board]").addEventListener("animationend", note);
  });
  async function played() {
    await app.still();
    await app.run(() => new Promise(requestAnimationFrame));
    return app.run(() => {
      const names = [...window.played].sort();
      window.played.clear();
      return names;
    });
  }
  await app.tubes(1, 2, 3, 1);
  assert.deepEqual(await played(), ["confetti", "leap"]);
  await app.run(() => document.querySelector("[data-board]").setAttribute("data-grand", ""));
  await until(() => app.run(() => window.played.has("rays")), "the rays of a hard win");
  await played();

  await configure(app, STILL);
  await app.act("restart");
  await app.tubes(1, 2, 3, 1);
  assert.deepEqual([(await app.state()).solved, await played()], [true, []]);
});

/** Runs in the page. Makes the last move, and names what the board then animates. */
async function winAndWatch({ settled }, grand) {
  const board = document.querySelector("[data-board]");
  board.querySelector('[data-tile="8"]').click();
  await settled();
  board.toggleAttribute("data-grand", grand);
  return board.getAnimations({ subtree: true }).flatMap((animation) => animation.animationName ?? []);
}

test("a win fills the gap and celebrates, a hard one more so, and then all is still", async (t) => {
  const seen = [];
  for (const grand of [false, true]) {
    const app = await open(t, "slide", { games: [slideGame(ONE_MOVE_LEFT)] });
    assert.equal(await app.count(".keystone"), 0);
    seen.push(await app.runWith("backend", winAndWatch, grand));
    await app.still();
    assert.equal(await app.count(".keystone"), 1);
    await app.kill();
  }
  const [usual, grand] = seen;
  assert.ok(usual.includes("tile-hop") && grand.includes("tile-twirl"));
  assert.ok(grand.length > usual.length);
});

test("with animation off, a win moves nothing", async (t) => {
  const app = await open(t, "slide", { settings: STILL, games: [slideGame(ONE_MOVE_LEFT)] });
  assert.deepEqual(await app.runWith("backend", winAndWatch, true), []);
  assert.equal(await app.count(".keystone"), 1);
});

test("an untouched board runs no timer and no animation", async (t) => {
  const app = await launch(t);
  await app.run(() => {
    for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
      const schedule = window[name];
      window[name] = (work, ms) => {
        const counted = () => {
          window.calls?.push(name);
          work();
        };
        // The driver sets timers of its own.
        return schedule(new Error().stack.includes("/js/") ? counted : work, ms);
      };
    }
  });
  for (const game of ["water", "slide"]) {
    await app.open(game);
    await app.find("[data-hint]");
    await app.still();
    await app.run(() => (window.calls = []));
    await sleep(1500);
    assert.deepEqual(await app.run(() => [window.calls, document.getAnimations().length]), [[], 0]);
    await app.act("home");
  }
  await app.open("slide");
  await app.click("[data-tile][data-hint]");
  await until(() => app.run(() => window.calls.includes("setTimeout")), "the clock, which a move does start");
});
