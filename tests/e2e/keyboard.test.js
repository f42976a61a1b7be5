import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "../support/edition.js";
import { KEY } from "../support/page.js";
import { STILL, slideGame, waterGame } from "../support/profile.js";
import { MENU, control } from "../support/selectors.js";

test("the arrows show where they are after the mouse was used, and the pause key also resumes", async (t) => {
  const app = await open(t, "water");
  await app.tubes(1, 1);
  await app.press(KEY.right);
  assert.equal(await app.run(() => getComputedStyle(document.activeElement).outlineStyle), "solid");
  await app.press("p");
  await app.find('[data-sheet="pause"]');
  await app.press("p");
  assert.equal(await app.count("dialog"), 0);
});

test("keys can be rebound and inverted", async (t) => {
  const app = await open(t, "slide", { games: [slideGame("1 2 3/4 0 5/7 8 6")] });
  await app.click(MENU, control("shortcuts"), '[data-shortcut="left"]');
  await app.press("z");
  await app.act("close");
  await app.press("z");
  assert.equal((await app.state()).board, "1 2 3/4 5 0/7 8 6");
  await app.press(KEY.left);
  assert.equal((await app.state()).moves, 0, "undo has taken the key that was given up");
  await app.click(MENU, control("settings"), control("invert_keys"));
  await app.act("close");
  await app.press(KEY.up);
  assert.equal((await app.state()).board, "1 0 3/4 2 5/7 8 6");
});

test("a key that is taken is swapped openly", async (t) => {
  const app = await open(t, "water", { settings: STILL });
  await app.click(MENU, control("shortcuts"), '[data-shortcut="down"]');
  await app.press("s");
  assert.match(await app.text("[data-swapped]"), /S was the key for “Solve”, which now has ↓/);
});

test("a digit stays with the tubes, and only the number pad's can be given away, openly", async (t) => {
  const app = await open(t, "water", { settings: STILL, games: [waterGame("ABAB/BABA//")] });
  await app.click(MENU, control("shortcuts"), '[data-shortcut="undo"]');
  await app.press("1");
  assert.equal(await app.text("[data-kept]"), "Water Sort needs the key 1. Choose another.");
  await app.click('[data-shortcut="up"]');
  await app.run(() =>
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "3", code: "Numpad3" })),
  );
  assert.match(await app.text("[data-taken]"), /^Pad 3 has lost its job in Water Sort/);
  await app.act("close");
  await app.press("1", "3");
  assert.equal((await app.state()).board, "ABA/BABA/B/");
});
