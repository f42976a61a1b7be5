// Pouring by taps and drags.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launch, open } from "../../support/edition.js";
import { waterGame } from "../../support/profile.js";
import { tube } from "../../support/selectors.js";

const held = (app) => app.run(() => document.querySelector('[data-tube][aria-pressed="true"]')?.dataset.tube ?? null);

test("a new player wins level 1 by clicking and goes on to level 2", async (t) => {
  const app = await launch(t);
  await app.open("water");
  const moves = await app.solution();
  assert.match(await app.text(".counters"), new RegExp(`Moves 0 / ${moves.length}`));
  await app.play(moves);
  const won = await app.state();
  assert.deepEqual([won.solved, won.moves], [true, moves.length]);
  assert.equal(await app.count("[data-helped]"), 0);
  await app.act("next");
  assert.equal(await app.text("h1"), "Level 2");
  assert.equal((await app.state()).moves, 0);
});

test("taps pick up, put down, switch and pour", async (t) => {
  const app = await open(t, "water", { games: [waterGame("AABB/BBA/A/")] });
  await app.tubes(4);
  assert.equal(await held(app), null);
  await app.tubes(1);
  assert.equal(await held(app), "1");
  await app.tubes(1);
  assert.equal(await held(app), null);
  await app.tubes(1, 2);
  assert.equal(await held(app), "2");
  await app.tubes(3);
  assert.deepEqual(await app.state(), { board: "AABB/BB/AA/", moves: 1, solved: false });
  assert.equal(await held(app), null);
});

test("a tube is dragged onto another, and shakes if it can't pour", async (t) => {
  const app = await open(t, "water", { games: [waterGame("AABB/BBA/A/")] });
  await app.run(() => {
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, ...rest) {
      if (frames[0]?.translate) window.shaken = this.closest("[data-tube]").dataset.tube;
      return animate.call(this, frames, ...rest);
    };
  });
  await app.mouse(tube(1), "down", [20, 0], tube(2), "up");
  assert.deepEqual([await app.run(() => window.shaken), (await app.state()).moves], ["1", 0]);
  await app.mouse(tube(2), "down", [20, 0], tube(3), "up");
  assert.deepEqual(await app.state(), { board: "AABB/BB/AA/", moves: 1, solved: false });
  await app.still();
});

test("a drag that ends outside the window ends cleanly", async (t) => {
  const app = await open(t, "water", { games: [waterGame("AABB/BBA/A/")] });
  for (const ending of ["pointerup", "pointermove", "pointercancel", "blur"]) {
    await app.mouse(tube(1), "down", [40, 0]);
    await app.find(".moving");
    await app.run(
      (type) =>
        dispatchEvent(
          new PointerEvent(type, { pointerId: 1, pointerType: "mouse", buttons: 0, clientX: -50, clientY: -50 }),
        ),
      ending,
    );
    await app.still();
    await app.mouse(tube(4), "up");
  }
  await app.tubes(2, 3);
  assert.deepEqual(await app.state(), { board: "AABB/BB/AA/", moves: 1, solved: false });
});
