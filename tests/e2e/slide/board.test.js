// Moving tiles by taps, drags and keys.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { USUAL_RENDERER } from "../../support/app.js";
import { until } from "../../support/driver.js";
import { launch, open } from "../../support/edition.js";
import { KEY, PHONE } from "../../support/page.js";
import { Profile, STILL, slideGame } from "../../support/profile.js";
import { tile } from "../../support/selectors.js";

const ROW = "1 2 3 4/5 6 7 8/0 9 10 11/13 14 15 12";

test("a new player wins a 3×3 by clicking and gets another, under WebKit's usual renderer", async (t) => {
  const app = await launch(t, new Profile(), USUAL_RENDERER);
  await app.open("slide");
  const moves = await app.solution();
  await app.play(moves);
  assert.deepEqual(await app.state(), { board: "1 2 3/4 5 6/7 8 0", moves: moves.length, solved: true });
  await app.act("next");
  const next = await app.state();
  assert.deepEqual([next.moves, next.solved], [0, false]);
});

test("a row is one gesture, one undo step and a move for each tile", async (t) => {
  const start = "1 2 3 4/5 6 7 8/0 9 10 11/13 14 15 12";
  const app = await open(t, "slide", { games: [slideGame(start)] });
  await app.tiles(6);
  assert.deepEqual(await app.state(), { board: start, moves: 0, solved: false });
  await app.tiles(11);
  assert.deepEqual(await app.state(), { board: "1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12", moves: 3, solved: false });
  await app.act("undo");
  assert.deepEqual(await app.state(), { board: start, moves: 0, solved: false });
  await app.act("redo", "restart");
  assert.equal((await app.state()).board, start);
});

test("an arrow key moves a tile that way, and nothing counts after the win", async (t) => {
  const app = await open(t, "slide", { games: [slideGame("1 2 3/4 0 5/7 8 6")] });
  await app.press(KEY.left, KEY.left, KEY.up);
  const [won, time] = [await app.state(), await app.clock()];
  assert.deepEqual(won, { board: "1 2 3/4 5 6/7 8 0", moves: 2, solved: true });
  await app.press(KEY.down, KEY.right);
  assert.deepEqual([await app.state(), await app.clock()], [won, time]);
});

test("a row follows the pointer, and slides only if taken far enough", async (t) => {
  const app = await open(t, "slide", { games: [slideGame(ROW)] });
  const lefts = () =>
    app.run(() =>
      [9, 10, 11].map((tile) =>
        Math.round(document.querySelector(`[data-tile="${tile}"]`).getBoundingClientRect().left),
      ),
    );
  const before = await lefts();
  await app.mouse(tile(10), "down", [-20, 0]);
  assert.deepEqual(await lefts(), [before[0] - 20, before[1] - 20, before[2]]);
  await sleep(300);
  await app.mouse("up");
  await app.still();
  assert.deepEqual([await lefts(), (await app.state()).moves], [before, 0]);
  await app.mouse(tile(10), "down", [-90, 5], "up");
  assert.deepEqual(await app.state(), { board: "1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12", moves: 2, solved: false });
});

test("a swipe moves a tile only towards the gap, and a tap may slip a little", async (t) => {
  const app = await open(t, "slide", { settings: STILL, games: [slideGame("1 2 3/4 0 5/7 8 6")] });
  await app.resize(...PHONE);
  function swipe(tile, dx, dy) {
    const { x, y, width, height } = tile.getBoundingClientRect();
    const at = (share) => ({ clientX: x + width / 2 + dx * share, clientY: y + height / 2 + dy * share });
    for (const [type, share] of Object.entries({ pointerdown: 0, pointermove: 1, pointerup: 1 }))
      tile.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerType: "touch", ...at(share) }));
  }
  for (const [dx, dy, moves] of [
    [0, 60, 0],
    [0, -20, 0],
    [-45, 150, 0],
    [20, 0, 0],
    [-20, 12, 1],
    [0, 11, 2],
  ]) {
    await app.run(swipe, await app.find('[data-tile="5"]'), dx, dy);
    await app.settled();
    assert.equal((await app.state()).moves, moves, `by ${dx}, ${dy}`);
  }
});

/** Runs in the page. Taps the middles of cells, each on whatever is drawn there just then. */
async function tapCells(cells, side, msApart) {
  const { left, top, width } = document.querySelector("[data-board]").getBoundingClientRect();
  for (const cell of cells) {
    const clientX = left + (((cell % side) + 0.5) * width) / side;
    const clientY = top + ((Math.floor(cell / side) + 0.5) * width) / side;
    const target = document.elementFromPoint(clientX, clientY);
    for (const type of ["pointerdown", "pointerup", "click"]) {
      target.dispatchEvent(
        new PointerEvent(type, { bubbles: true, pointerType: "touch", detail: 1, clientX, clientY }),
      );
    }
    if (msApart) await new Promise((resume) => setTimeout(resume, msApart));
  }
}

test("30 taps on tiles that are still sliding all count", async (t) => {
  const app = await open(t, "slide", { games: [slideGame("8 6 7/2 0 4/3 5 1")] });
  const circuit = [5, 8, 7, 4];
  const cells = Array.from({ length: 30 }, (_, index) => circuit[index % circuit.length]);
  for (const msApart of [20, 0]) {
    await app.run(tapCells, cells, 3, msApart);
    await app.settled();
    assert.equal((await app.state()).moves, 30, `${msApart} ms apart`);
    await app.act("restart");
  }
});

test("200 moves with no pause are all applied in order", async (t) => {
  const tiles = [...Array(100).keys()];
  [tiles[1], tiles[2]] = [2, 1];
  const rows = (tiles) => tiles.map((tile, cell) => (cell ? (cell % 10 ? " " : "/") : "") + tile).join("");
  const app = await open(t, "slide", { games: [slideGame(rows(tiles))] });
  const moved = [];
  for (let blank = 0, seed = 1; moved.length < 200;) {
    seed = (seed * 48_271) % 2_147_483_647;
    const cell = blank + [-10, 10, blank % 10 ? -1 : 100, blank % 10 < 9 ? 1 : 100][seed % 4];
    if (!(cell in tiles)) continue;
    moved.push(tiles[cell]);
    [tiles[blank], tiles[cell], blank] = [tiles[cell], 0, cell];
  }
  await app.run((moved) => moved.forEach((tile) => document.querySelector(`[data-tile="${tile}"]`).click()), moved);
  await app.settled();
  assert.deepEqual(await app.state(), { board: rows(tiles), moves: 200, solved: false });
  await until(
    async () => (await app.saved()).match(/(?<=\dt)\d+/g)?.join() === moved.join(),
    "the same moves in the save",
  );
});
