import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "../support/driver.js";
import { open } from "../support/edition.js";
import { KEY } from "../support/page.js";
import { STILL, slideGame } from "../support/profile.js";
import { MENU, action, control } from "../support/selectors.js";

test("the menu has the clock, Skip and the map, and gathers the tools", async (t) => {
  const app = await open(t, "water", { progress: { level: 8 }, settings: STILL });
  await app.click(MENU);
  assert.match(await app.text("dialog .figures"), /Moves0Par\d+Time0:00/);
  assert.match(await app.text("dialog .footnote"), /Difficulty \d\.\d of 10/);
  assert.deepEqual([await app.count(control("shortcuts")), await app.count(control("lab"))], [1, 0]);
  assert.equal(await app.count(action("new")), 0, "a level has no other deal");
  await app.click(control("tools"));
  for (const tool of ["lab", "edit", "share"]) await app.find(control(tool));
  await app.click(action("close"), MENU, control("skip"));
  assert.equal(await app.text("h1"), "Level 9");
  await app.click(MENU, '[data-open="map"]');
  await app.find('[data-sheet="map"]');
});

test("over a board the settings are that puzzle's, and from home those of both", async (t) => {
  const app = await open(t, "water");
  const shown = async () => [await app.count(control("symbols")), await app.count(control("hover"))];
  await app.click(MENU, control("settings"));
  assert.deepEqual(await shown(), [1, 0]);
  await app.click(action("close"), action("home"), '[data-open="settings"]');
  await app.find(control("symbols"));
  assert.deepEqual(await shown(), [1, 1]);
});

test("pausing stops the clock and hides the board", async (t) => {
  const app = await open(t, "slide", { games: [slideGame("1 2 3/4 0 5/7 8 6")] });
  const visibility = () => app.run(() => getComputedStyle(document.querySelector("[data-tile]")).visibility);
  await app.press(KEY.down, "p");
  const stopped = await app.clock();
  await sleep(1000);
  await app.press(KEY.up);
  assert.deepEqual([await visibility(), (await app.state()).moves], ["hidden", 1]);
  await app.act("resume");
  await until(async () => (await visibility()) === "visible", "the board");
  assert.equal(await app.clock(), stopped);
});
