import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DOUBLE_TAP_MS, ROOT, launch, open } from "../support/app.js";
import { Profile, STILL, slideGame, waterGame } from "../support/profile.js";

const action = (name) => `[data-action="${name}"]`;
const control = (name) => `[data-control="${name}"]`;

test("a double tap acts once where something else appears, and twice on Step and Undo", async (t) => {
  const app = await open(t, "slide", { settings: STILL, games: [slideGame("8 6 7/2 5 4/3 0 1")] });
  await app.act("solve", "pause");
  const { moves } = await app.state();
  await app.doubleClick(action("step"));
  const stepped = await app.state();
  assert.ok(stepped.moves >= moves + 2, "Step");
  await app.doubleClick(action("stop"));
  assert.deepEqual(await app.state(), stepped, "Stop, and then what lies under it");
  await app.doubleClick(action("undo"));
  assert.equal((await app.state()).moves, moves, "Undo");

  await app.doubleClick('[data-open="menu"]');
  assert.equal(await app.count('dialog[data-sheet="menu"]'), 1, "Menu, and then the backdrop");

  await app.click(control("settings"), control("transfer"));
  await app.choose(join(ROOT, "src-tauri/crates/play/tests/fixtures/export-1.json"));
  await app.doubleClick(action("replace"), 0);
  await app.find('[data-sheet="imported"]');
  assert.notEqual(app.profile.read("backup-1.json"), "");
  assert.equal(app.profile.read("backup-2.json"), "", "Replace my progress");

  await app.transfer("paste", { text: "??G/??R/??B//" });
  await app.find('.editor [data-layers="?,?,0"]');
  await app.act("solve");
  await app.find(action("poured"));
  const repeatActs = await app.run(() => {
    const enter = (target, repeat) =>
      target.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", repeat, bubbles: true, cancelable: true }));
    const [held, next] = document.querySelectorAll("dialog button");
    return [enter(held, false), enter(held, true), enter(next, true)];
  });
  assert.deepEqual(repeatActs, [true, true, false], "a held Enter");
  await app.doubleClick(action("poured"));
  await app.find(".guide-controls .palette");
  await app.doubleClick('.guide-controls [data-colour="0"]');
  await app.act("back");
  await app.act("back");
  await app.find(`${action("back")}:disabled`);
});

/** Runs in the page. Taps one spot twice. The first is answered after `answerMs`, and the second comes after `gapMs`. */
async function tapTwice(node, { answerMs, gapMs }) {
  const { holdActions, settled } = await import("/js/core/backend.js");
  const sleep = (ms) => new Promise((resume) => setTimeout(resume, ms));
  const { x, y, width, height } = node.getBoundingClientRect();
  const touch = { bubbles: true, cancelable: true, pointerType: "touch", detail: 1 };
  const [clientX, clientY] = [x + width / 2, y + height / 2];
  function tap() {
    const target = document.elementFromPoint(clientX, clientY);
    for (const type of ["pointerdown", "pointerup", "click"])
      target.dispatchEvent(new PointerEvent(type, { ...touch, clientX, clientY }));
  }
  holdActions(sleep(answerMs));
  tap();
  await (gapMs < answerMs ? sleep(gapMs) : settled().then(() => sleep(gapMs - answerMs)));
  tap();
  await settled();
}

test("a second tap does nothing while the first is being answered, or just after", async (t) => {
  const app = await open(t, "water", { settings: STILL, progress: { level: 5 } });
  await app.resize(360, 740);
  await app.click('[data-open="menu"]');
  await app.run(tapTwice, await app.find(control("skip")), { answerMs: 200, gapMs: 113 });
  assert.equal(await app.text("h1"), "Level 6", "Skip");

  await app.play(await app.solution());
  await sleep(DOUBLE_TAP_MS);
  await app.run(tapTwice, await app.find(action("next")), { answerMs: 280, gapMs: 450 });
  assert.deepEqual([await app.text("h1"), await app.count("[data-advice]")], ["Level 7", 0], "Next, then Hint");

  await app.act("home");
  const board = await app.find('[data-entry="slide"] .own-board');
  await app.run(() => addEventListener("click", () => (window.clicks = (window.clicks ?? 0) + 1)));
  await app.run(tapTwice, board, { answerMs: 0, gapMs: 113 });
  assert.equal(await app.run(() => window.clicks), 1, "a board on Home, and then the board itself");
});

test("a swipe moves a tile only towards the gap, and a tap may slip a little", async (t) => {
  const app = await open(t, "slide", { settings: STILL, games: [slideGame("1 2 3/4 0 5/7 8 6")] });
  await app.resize(360, 740);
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

test("a digit stays with the tubes, and only the number pad's can be given away, openly", async (t) => {
  const app = await open(t, "water", { settings: STILL, games: [waterGame("ABAB/BABA//")] });
  await app.click('[data-open="menu"]', control("shortcuts"), '[data-shortcut="undo"]');
  await app.press("1");
  assert.equal(await app.text("[data-kept]"), "Water Sort needs the key 1. Choose another.");
  await app.click('[data-shortcut="up"]');
  await app.run(() =>
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "3", code: "Numpad3" })),
  );
  assert.match(await app.text("[data-taken]"), /^Numpad3 has lost its job in Water Sort/);
  await app.act("close");
  await app.press("1", "3");
  assert.equal((await app.state()).board, "ABA/BABA/B/");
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

test("the banner covers no control, and a key that is taken is swapped openly", async (t) => {
  const profile = new Profile().with({ settings: STILL, games: [waterGame("ABAB/BABA//")] });
  mkdirSync(join(profile.folder, "save.new.json"));
  const app = await launch(t, profile);
  await app.resize(320, 640);
  await app.open("water");
  await app.tubes(1, 3);
  await app.find(".notice");
  const covered = await app.run(() => {
    const banner = document.querySelector(".notice").getBoundingClientRect();
    const boxes = [...document.querySelectorAll("main button")].map((node) => node.getBoundingClientRect());
    return boxes.filter(({ top, bottom }) => (top < banner.bottom && bottom > banner.top) || bottom > innerHeight);
  });
  assert.deepEqual(covered, []);

  await app.click('[data-open="menu"]', control("shortcuts"), '[data-shortcut="down"]');
  await app.press("s");
  assert.match(await app.text("[data-swapped]"), /S was the key for “Solve”, which now has ↓/);
});

test("Mystery offers no list of steps, a replay owns up to its cuts, and a clear picture is not black", async (t) => {
  const games = [slideGame("1 2 3/4 0 5/7 8 6", { log: "0t5", played: 9000 })];
  const app = await open(t, "water", { settings: STILL, games });
  await app.click('[data-open="choose"]', control("mystery"), '[data-level="1"]');
  await app.act("solve", "pause");
  await app.find('[data-advice="move"]');
  assert.equal(await app.count('[data-open="steps"]'), 0);

  await app.act("home");
  await app.open("slide");
  await app.tiles(6);
  await app.click('[data-open="menu"]', control("records"), control("moves"));
  assert.match(await app.text('[data-sheet="replay"] .footnote'), /cut to 3 seconds/);

  const path = join(app.profile.root, "clear.png");
  writeFileSync(path, await app.run(() => document.createElement("canvas").toDataURL().split(",")[1]), "base64");
  await app.click(action("close"), '[data-open="menu"]', control("settings"));
  await app.choose(path);
  await app.find(".pictured");
  const [red, green, blue] = await app.run(async () => {
    const { pictureAddress } = await import("/js/games/slide/pictures.js");
    const image = Object.assign(new Image(), { src: await pictureAddress("photo") });
    await image.decode();
    const pen = document.createElement("canvas").getContext("2d");
    pen.drawImage(image, 0, 0);
    return [...pen.getImageData(9, 9, 1, 1).data];
  });
  assert.ok(Math.min(red, green, blue) > 128);
});
