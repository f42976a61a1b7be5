import assert from "node:assert/strict";
import { test } from "node:test";
import { launch, relaunch } from "../../support/edition.js";
import { openEditor, openNarrowEditor } from "../../support/editor.js";
import { Profile, STILL } from "../../support/profile.js";
import { MIXED } from "../../support/rule-samples.js";
import { EDITOR_STATUS, OPTIONS, choice, slot } from "../../support/selectors.js";

test("a level is painted by hand, kept over a relaunch, and played", async (t) => {
  const app = await openEditor(t);
  await app.click(OPTIONS, ...Array(2).fill(choice("capacity", "less")));
  await app.act("close", ...Array(5).fill("remove-tube"), "add-tube");
  await app.click(
    slot("1,1"),
    slot("3,1"),
    '[data-colour="1"]',
    slot("1,2"),
    slot("2,1"),
    '[data-brush="erase"]',
    slot("3,1"),
  );
  assert.match(await app.text("[data-problem]"), /red has 1 layer/);
  await app.click('[data-colour="0"]', slot("2,2"));
  const again = await relaunch(t, app, "[[0,1],[1,0],[]]", "editor.json");
  await again.click('[data-open="editor"]', '[data-action="play"]');
  await again.play(await again.solution(2));
  assert.equal(await again.attribute(".win .stars", "data-stars"), "3");
});

test("the editor sets each sorting rule, and names a malformed key", async (t) => {
  const app = await launch(t, new Profile().with({ settings: STILL }));
  await app.transfer("paste", {
    text: JSON.stringify({ capacity: 4, tubes: [[0, 0, 1, 1], [1, 1, 0, 0], [], [], []] }),
  });
  await app.click(OPTIONS, choice("pour", "one"), '[data-action="close"]', '[data-brush="tube"]');
  const done = '[data-action="done"]';
  await app.click('[data-slot="3,1"]', choice("tube-capacity", "less"), choice("special", "fixed"), done);
  assert.equal(await app.count('[data-slot^="3,"]'), 3);
  await app.click('[data-slot="4,1"]', choice("special", "only"), '.sheet [data-colour="1"]', done);
  await app.click('[data-slot="5,1"]', choice("special", "locked"), done);
  await app.act("play");
  assert.deepEqual(
    [await app.tubeLabel(3), await app.tubeLabel(4), await app.tubeLabel(5), await app.count(".ball")],
    [
      "Tube 3, holds 3, fixed, never gives: empty",
      "Tube 4, holds 4, takes only blue: empty",
      "Tube 5, holds 4, locked until red is sorted: empty",
      8,
    ],
  );
  await app.transfer("paste", { text: JSON.stringify({ ...MIXED.start, pour: "two" }) });
  assert.match(await app.text(".notice"), /“pour”/);
});

test("a tube that is locked by a colour inside it is not called ready", async (t) => {
  const app = await openNarrowEditor(t);
  await app.transfer("paste", { text: '{"capacity": 2, "tubes": [[0, 1], [1, 0], []]}' });
  await app.click('[data-brush="tube"]', '[data-slot="1,1"]', choice("special", "locked"));
  await app.act("done");
  assert.match(await app.text(EDITOR_STATUS), /Tube 1 can never open/);
  assert.equal(await app.count('[data-action="solve"]:disabled'), 1);
});
