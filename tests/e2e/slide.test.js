import assert from "node:assert/strict";
import { test } from "node:test";
import { KEY, USUAL_RENDERER, launch, open } from "../support/app.js";
import { Profile, STILL, slideGame } from "../support/profile.js";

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

test("following hints wins a 3×3 in the fewest moves", async (t) => {
  const app = await open(t, "slide", { settings: STILL });
  const shortest = (await app.solution()).length;
  for (let move = 0; move < shortest; move++) {
    await app.act("hint");
    await app.click("[data-tile][data-hint]");
  }
  assert.equal((await app.state()).solved, true);
});

test("where tiles show no numbers, nothing names one by its number alone", async (t) => {
  const settings = { ...STILL, picture: "harbour", picture_numbers: false };
  const app = await open(t, "slide", { settings, games: [slideGame("1 2 3/4 0 5/7 8 6")] });
  await app.act("hint");
  assert.match(await app.text('[data-advice="move"]'), /^Slide the marked tile left ·/);
  await app.tiles(4, 4, 5, 6);
  await app.click('[data-open="review"]');
  await app.find(".sheet .pictured:not(.unnumbered)");

  await app.act("close", "next", "solve", "pause");
  await app.click('[data-open="steps"]');
  await app.find('.step-list [data-face="picture"]');
});

test("a large picture's goal is not buried in numbers, and a press shows it at the size of the board", async (t) => {
  const app = await open(t, "slide", { settings: { ...STILL, picture: "harbour" }, progress: { size: [10, 10] } });
  await app.resize(360, 740);
  await app.click('[data-open="choose"]', '[data-control="goal"] [value="spiral"]', '[data-action="start"]');
  await app.find("[data-goal-tiles]");
  assert.deepEqual([await app.count("[data-tile]"), await app.count(".goal b")], [99, 0]);
  await app.click('[data-open="goal"]');
  await app.find('[data-sheet="goal"] .pictured');
  const { width, place } = await app.run(() => {
    const tile = [...document.querySelectorAll(".sheet .tile")].find((node) => node.textContent === "11");
    return { width: tile.offsetWidth, place: ["--x", "--y"].map((name) => tile.style.getPropertyValue(name)) };
  });
  assert.deepEqual(place, ["9", "1"]);
  assert.ok(width >= 28, `a tile is ${width} px wide`);
  assert.equal((await app.state()).moves, 0);
});

test("presets and any other size can be chosen", async (t) => {
  const app = await open(t, "slide");
  await app.click('[data-open="choose"]', '[data-size="5"]');
  assert.equal(await app.count("[data-tile]"), 24);
  await app.click(
    '[data-open="choose"]',
    '[data-control="width"] [value="more"]',
    '[data-control="height"] [value="less"]',
  );
  await app.act("start");
  assert.deepEqual(
    (await app.state()).board.split("/").map((row) => row.split(" ").length),
    [6, 6, 6, 6],
  );
});
