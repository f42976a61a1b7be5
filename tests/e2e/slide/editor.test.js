import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "../../support/edition.js";
import { followToTheEnd, openEditor } from "../../support/editor.js";
import { KEY } from "../../support/page.js";
import { Profile, STILL } from "../../support/profile.js";
import { OPTIONS, choice, control } from "../../support/selectors.js";

test("tiles are swapped and typed, and a wrong parity is explained", async (t) => {
  const app = await openEditor(t);
  await app.click(OPTIONS, choice("kind", "slide"));
  await app.find(control("width"));
  await app.click('[data-action="close"]', '[data-place="0"]', '[data-place="1"]');
  assert.match(await app.text('[data-problem="parity"]'), /Swapping two tiles/);
  await app.click('[data-action="undo"]', choice("way", "type"));
  await app.type('[data-place="15"] input', "15");
  await app.find('[data-problem="doubled_tile"]');
  await app.click('[data-place="13"] input');
  await app.press(KEY.enter);
  await app.press("0");
  await app.act("solve");
  await followToTheEnd(app);
});

test("the editor offers the goals that a board can reach, and takes any arrangement as one", async (t) => {
  const app = await launch(t, new Profile().with({ settings: STILL }));
  await app.transfer("paste", { text: "2 8 3/1 6 4/7 0 5" });
  await app.find('[data-problem="parity"]');
  assert.deepEqual([await app.count(".goal"), await app.count('[data-action="goal-blank_first"]')], [0, 0]);
  await app.act("goal-spiral");
  assert.equal(await app.attribute(".goal", "data-goal-tiles"), "1,2,3,8,0,4,7,6,5");
  assert.equal(await app.count("[data-problem], .goal-offers button"), 0);

  await app.click(OPTIONS, control("goal-from-tiles"), '[data-place="7"]', '[data-place="8"]');
  await app.act("play");
  await app.tiles(5);
  assert.deepEqual(await app.state(), { board: "2 8 3/1 6 4/7 0 5", moves: 1, solved: true });
});
