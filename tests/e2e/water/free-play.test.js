import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "../../support/edition.js";
import { Profile } from "../../support/profile.js";
import { CHOOSE, choice, control } from "../../support/selectors.js";

const FREE_PLAY = '[data-entry="water"] [data-open="free"]';

test("Free play deals a difficulty with the rules chosen, and remembers them", async (t) => {
  const app = await launch(t);
  await app.click(FREE_PLAY, choice("hardness", "easy"), '[data-rule="balls"]', '[data-rule="locked"]');
  assert.equal(await app.count(control("min_moves")), 0);
  await app.act("start");
  await app.find('[data-board][data-balls] [data-special="locked"]');
  await app.click(CHOOSE, control("free"));
  assert.equal(await app.count('.sheet [aria-pressed="true"]:is([data-rule], [value="easy"])'), 3);
  await app.click(control("custom"));
  await app.find(control("min_moves"));
  await app.find(control("loose"));
});

test("Mystery is there, at the level that was reached", async (t) => {
  const app = await launch(t, new Profile().with({ progress: { mystery: 12 } }));
  await app.click(FREE_PLAY);
  assert.match(await app.text(control("mystery")), /Mystery 12/);
  await app.click(control("mystery"), '[data-level="12"]');
  assert.equal(await app.text(CHOOSE), "Mystery 12");
});
