import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "../support/driver.js";
import { open } from "../support/edition.js";
import { DOUBLE_TAP_MS, PHONE } from "../support/page.js";
import { EXPORT } from "../support/paths.js";
import { STILL, slideGame, waterGame } from "../support/profile.js";
import { MENU, action, control, tube } from "../support/selectors.js";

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

  await app.doubleClick(MENU);
  assert.equal(await app.count('dialog[data-sheet="menu"]'), 1, "Menu, and then the backdrop");

  await app.click(control("settings"), control("transfer"));
  await app.choose(EXPORT);
  await app.doubleClick(action("replace"), 0);
  await app.find('[data-sheet="imported"]');
  await until(() => app.saved("backup-1.json"), "the backup");
  assert.equal(await app.saved("backup-2.json"), "", "Replace my progress");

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
async function tapTwice({ holdActions, settled }, node, { answerMs, gapMs }) {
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
  await app.resize(...PHONE);
  await app.click(MENU);
  await app.runWith("backend", tapTwice, await app.find(control("skip")), { answerMs: 200, gapMs: 113 });
  assert.equal(await app.text("h1"), "Level 6", "Skip");

  await app.play(await app.solution());
  await sleep(DOUBLE_TAP_MS);
  await app.runWith("backend", tapTwice, await app.find(action("next")), { answerMs: 280, gapMs: 450 });
  assert.deepEqual([await app.text("h1"), await app.count("[data-advice]")], ["Twist 2", 0], "Next, then Hint");

  await app.act("home");
  const board = await app.find('[data-entry="slide"] .own-board');
  await app.run(() => addEventListener("click", () => (window.clicks = (window.clicks ?? 0) + 1)));
  await app.runWith("backend", tapTwice, board, { answerMs: 0, gapMs: 113 });
  assert.equal(await app.run(() => window.clicks), 1, "a board on Home, and then the board itself");
});

test("a touch and the click that follows it are one tap", async (t) => {
  const app = await open(t, "water", { games: [waterGame("AABB/BBA/A/")] });
  await app.run(
    (target) => {
      const { x, y } = target.getBoundingClientRect();
      const touch = { bubbles: true, pointerId: 7, pointerType: "touch", detail: 1, clientX: x + 9, clientY: y + 9 };
      for (const type of ["pointerdown", "pointerup", "click"]) {
        target.dispatchEvent(new PointerEvent(type, touch));
      }
    },
    await app.find(tube(1)),
  );
  await app.settled();
  assert.equal(await app.attribute(tube(1), "aria-pressed"), "true");
});
